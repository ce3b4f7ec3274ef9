// For Gridwright's own apps. Any release may change what is exported here.
export { createDistinctFilter } from "./distinct.ts";
export { toOrder } from "./order.ts";
export { type Random, seededRandom } from "./random.ts";
export { readReprintCode, writeReprintCode } from "./reprint-code.ts";
