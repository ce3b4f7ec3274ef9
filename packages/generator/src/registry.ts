import { binary, tango } from "./kinds/binary/recipe.ts";
import { queens } from "./kinds/queens/recipe.ts";
import { skyscrapers } from "./kinds/skyscrapers/recipe.ts";
import { sudoku } from "./kinds/sudoku/recipe.ts";
import type { Offer } from "./recipe.ts";

export const RECIPES = { queens, binary, tango, skyscrapers, sudoku };

export type RecipeName = keyof typeof RECIPES;

/** Everything that can be generated, in the order in which to list it. */
export const OFFERS: Readonly<Record<RecipeName, Offer>> = RECIPES;
