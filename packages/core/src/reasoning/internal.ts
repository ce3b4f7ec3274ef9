export { positionAfter } from "./progress.ts";
