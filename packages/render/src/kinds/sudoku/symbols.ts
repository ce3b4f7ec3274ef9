import type { Symbols } from "../../look.ts";
import { numerals } from "../numerals.ts";

/** 10 to 16 are the letters A to G. */
export function symbols(): Symbols {
  return numerals((value) => value.toString(17).toUpperCase());
}
