import type {
  BinaryPuzzle,
  PatchesPuzzle,
  QueensPuzzle,
  SkyscrapersPuzzle,
  StarsPuzzle,
  SudokuPuzzle,
  ZipPuzzle,
} from "@gridwright/core";
import type { Recipe, RecipeSizes, Variation } from "../recipe.ts";
import { binary, tango } from "./binary/recipe.ts";
import { patches } from "./patches/recipe.ts";
import { queens } from "./queens/recipe.ts";
import { skyscrapers } from "./skyscrapers/recipe.ts";
import { stars } from "./stars/recipe.ts";
import { sudoku } from "./sudoku/recipe.ts";
import { zip } from "./zip/recipe.ts";

/** The puzzle that each recipe makes, and the names of its variations. Later releases add to it. */
export interface RecipeTypes {
  queens: { puzzle: QueensPuzzle; variation: never };
  binary: { puzzle: BinaryPuzzle; variation: "symmetric" | "uniqueLines" };
  tango: { puzzle: BinaryPuzzle; variation: "symmetric" };
  skyscrapers: { puzzle: SkyscrapersPuzzle; variation: "allClues" };
  sudoku: { puzzle: SudokuPuzzle; variation: "symmetric" | "diagonal" };
  patches: { puzzle: PatchesPuzzle; variation: "shapes" };
  zip: { puzzle: ZipPuzzle; variation: "walled" };
  stars: { puzzle: StarsPuzzle; variation: never };
}

export const RECIPES: {
  readonly [Name in RecipeName]: Recipe<PuzzleFrom<Name>, RecipeTypes[Name]["variation"]>;
} = { queens, binary, tango, skyscrapers, sudoku, patches, zip, stars };

/** What `generate` takes as `kind`. */
export type RecipeName = keyof RecipeTypes;
export type PuzzleFrom<Name extends RecipeName> = RecipeTypes[Name]["puzzle"];
export type VariationName = RecipeTypes[RecipeName]["variation"];

/** Switches that only some recipes have. `OFFERS[kind].switches` describes them. */
export type Variations = { readonly [Name in VariationName]?: boolean };

/** What an app needs to offer a recipe to people. */
export interface Offer extends RecipeSizes {
  /** The variations that it has, with their defaults. */
  readonly variations: Variations;
  /** The same variations, with the words for a flag or a form. */
  readonly switches: readonly (Variation & { readonly name: VariationName })[];
}

function offerOf(recipe: (typeof RECIPES)[RecipeName]): Offer {
  const { title, version, grades, defaultSize, practiceSizes, daily } = recipe;
  const switches = Object.entries<Variation>(recipe.variations).map(([name, variation]) => ({
    name: name as VariationName,
    ...variation,
  }));
  const variations = Object.fromEntries(switches.map(({ name, byDefault }) => [name, byDefault]));
  return { title, version, grades, defaultSize, practiceSizes, daily, variations, switches };
}

/** Everything that can be generated, in the order in which to list it. */
export const OFFERS = Object.fromEntries(
  Object.entries(RECIPES).map(([name, recipe]) => [name, offerOf(recipe)]),
) as Readonly<Record<RecipeName, Offer>>;

export const VARIATION_NAMES = [
  ...new Set(Object.values(OFFERS).flatMap(({ switches }) => switches.map(({ name }) => name))),
];
