// Only tests, which run from source, start this file. A bundle has its own `worker.mjs`.
import { register } from "tsx/esm/api";

register();

export default (await import("./worker-entry.ts")).default;
