// For Gridwright's own apps. Any release may change what is exported here.
import type { BatchRequest } from "./batch.ts";
import { readReprintCode as read } from "./reprint-code.ts";

export { batchesOf, byRating, createDistinctFilter, isRange } from "./batch.ts";
export { batchesOfBook, inRisingOrder } from "./book.ts";
export { type Random, randomSeed as seedFrom, seededRandom } from "./random.ts";
export { writeReprintCode } from "./reprint-code.ts";
export const readReprintCode = (code: string) => read(code).request as BatchRequest;
