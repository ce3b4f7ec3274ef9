// Without this file, vitest would take the site's own vite.config.mjs.
export { default } from "../../vitest.config.mjs";
