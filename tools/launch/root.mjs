import { fileURLToPath } from "node:url";

/** The checkout, or the folder that npm installed the package into. */
export const root = fileURLToPath(new URL("../..", import.meta.url));
