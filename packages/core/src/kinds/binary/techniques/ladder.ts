import { forcedTriple, gapCounting, quota } from "./counting.ts";
import { pair, sandwich } from "./neighbours.ts";
import { equalPair, equalQuota, oppositePair, sign } from "./signs.ts";
import type { LineTechnique } from "./technique.ts";
import { lineCompletion, twinLine } from "./whole-lines.ts";

/** Easiest first. */
export const LINE_TECHNIQUES: readonly LineTechnique[] = [
  sign,
  pair,
  sandwich,
  quota,
  equalPair,
  equalQuota,
  oppositePair,
  forcedTriple,
  twinLine,
  gapCounting,
  lineCompletion,
];
