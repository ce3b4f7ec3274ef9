import type { SudokuPuzzle } from "@gridwright/core";
import type { Look } from "../../look.ts";
import { features } from "./features.ts";
import { symbols } from "./symbols.ts";

export const sudoku: Look<SudokuPuzzle> = { features, symbols };
