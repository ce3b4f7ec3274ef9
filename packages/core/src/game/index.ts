export { check, type Verdict } from "./check.ts";
export { positionOf } from "./position.ts";
