import { digitName } from "@gridwright/core/internal/sudoku";
import type { Symbols } from "../../look.ts";
import { numerals } from "../numerals.ts";

export function symbols(): Symbols {
  return numerals(digitName);
}
