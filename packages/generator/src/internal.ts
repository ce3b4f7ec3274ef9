// For Gridwright's own apps. Any release may change what is exported here.
export { batchesOf, byRating, createDistinctFilter, isRange } from "./batch.ts";
export { batchesOfBook, inRisingOrder } from "./book.ts";
export { type Random, seededRandom } from "./random.ts";
