import type { Suite } from "../harness.ts";
import { activity } from "./activity.ts";
import { binaryGenerating } from "./binary/generating.ts";
import { binaryQuality } from "./binary/quality.ts";
import { binaryNasty, binarySolving } from "./binary/solving.ts";
import { botLoad } from "./bot-load/index.ts";
import { botLive } from "./bot-load/live.ts";
import { botYear } from "./bot-year/index.ts";
import { bytecode } from "./bytecode.ts";
import { colouring } from "./colouring.ts";
import { commandLine } from "./command-line.ts";
import { csp } from "./csp.ts";
import { dailies, designed, weekRatings } from "./designed.ts";
import { nqueens } from "./nqueens.ts";
import { patchesGenerating, patchesSolving } from "./patches.ts";
import { pictures } from "./pictures.ts";
import { queensNasty } from "./queens/nasty.ts";
import { queensQuality } from "./queens/quality.ts";
import { queensSpeed } from "./queens/speed.ts";
import { screenshots } from "./screenshots.ts";
import { skyscrapersGenerating } from "./skyscrapers/generating.ts";
import { skyscrapersNasty } from "./skyscrapers/nasty.ts";
import { skyscrapersQuality } from "./skyscrapers/quality.ts";
import { skyscrapersSolving } from "./skyscrapers/solving.ts";
import { stars } from "./stars.ts";
import { studio } from "./studio.ts";
import { sudokuGenerating } from "./sudoku/generating.ts";
import { sudokuNasty } from "./sudoku/nasty.ts";
import { sudokuQuality } from "./sudoku/quality.ts";
import { sudokuSolving } from "./sudoku/solving.ts";
import { tails } from "./tails.ts";
import { zip } from "./zip.ts";

export const SUITES: readonly Suite[] = [
  queensSpeed,
  queensNasty,
  queensQuality,
  binaryGenerating,
  binarySolving,
  binaryNasty,
  binaryQuality,
  skyscrapersGenerating,
  skyscrapersSolving,
  skyscrapersNasty,
  skyscrapersQuality,
  sudokuGenerating,
  sudokuSolving,
  sudokuNasty,
  sudokuQuality,
  patchesGenerating,
  patchesSolving,
  csp,
  colouring,
  nqueens,
  stars,
  zip,
  screenshots,
  pictures,
  commandLine,
  bytecode,
  studio,
  activity,
  tails,
  designed,
  dailies,
  weekRatings,
  botLoad,
  botYear,
  botLive,
];
