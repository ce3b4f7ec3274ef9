// For Gridwright's own apps. Any release may change what is exported here.
export { createDistinctFilter } from "./distinct.ts";
export { sizesWith, toOrder } from "./order.ts";
export { type Random, seededRandom, seedFrom } from "./random.ts";
export { readReprintCode, writeReprintCode } from "./reprint-code.ts";
