import type { SkyscrapersPuzzle } from "@gridwright/core";
import type { Features } from "../../look.ts";

export function features({ top, bottom, left, right }: SkyscrapersPuzzle): Features {
  return { clues: { top, bottom, left, right } };
}
