export { positionAfter } from "./explain.ts";
