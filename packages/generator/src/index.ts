// The public surface: every later release keeps what is exported here working.
export {
  type BatchRequest,
  type DifficultyRange,
  generateBatch,
  type PackRequest,
} from "./batch.ts";
export { type BookPart, type BookPlan, type BookSection, makeBook, readBookPlan } from "./book.ts";
export { GENERATOR_VERSION, type Generated, generate } from "./generate.ts";
export {
  OFFERS,
  type Offer,
  type PuzzleFrom,
  type RecipeName,
  type RecipeTypes,
  type VariationName,
  type Variations,
} from "./kinds/registry.ts";
export { type GenerateRequest, sizesWith } from "./order.ts";
export { generatePractice, type PracticeRequest } from "./practice.ts";
export { randomSeed } from "./random.ts";
export type { RecipeSizes, Variation } from "./recipe.ts";
export { type Reprint, readReprintCode, writeReprintCode } from "./reprint-code.ts";
export { WEEKDAYS, type Weekday } from "./week.ts";
