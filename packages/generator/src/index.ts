// The public surface: every later release keeps what is exported here working.
export { type BatchRequest, generateBatch } from "./batch.ts";
export { GENERATOR_VERSION, type Generated, generate } from "./generate.ts";
export type { GenerateRequest } from "./order.ts";
export type { Offer } from "./recipe.ts";
export { OFFERS, type RecipeName } from "./registry.ts";
