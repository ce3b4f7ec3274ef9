import type { Symbols } from "../../look.ts";
import { numerals } from "../numerals.ts";

export function symbols(): Symbols {
  return numerals();
}
