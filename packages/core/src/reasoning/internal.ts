export { positionAfter } from "./progress.ts";
export { type Pass, ratedSolve } from "./rating.ts";
