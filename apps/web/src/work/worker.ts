// All that may take a while. It runs in a worker, so what goes in and comes out is plain data.
import { readPicture, serveTasks } from "@gridwright/browser";
import {
  decodeText,
  diagnose,
  grade,
  LIMITS,
  nextHint,
  type Puzzle,
  PuzzleError,
  positionOf,
  type ReadOptions,
  readPuzzle,
  solve,
  validated,
  walkthrough,
} from "@gridwright/core";
import {
  type GenerateRequest,
  generate,
  generatePractice,
  type RecipeName,
  randomSeed,
  WEEKDAYS,
} from "@gridwright/generator";
import { readTextLink } from "../open/text-link.ts";
import { boardsFor, printedAlone } from "../print/sheets.ts";
import { measure, record } from "../watch/recording.ts";

/** Enough for a setter to see whether an edit has helped. */
const SOLUTIONS_COUNTED = 1000;

function generated(request: GenerateRequest) {
  const board = generate({ ...request, seed: request.seed ?? randomSeed(Math.random) });
  const { difficulty, seed } = board;
  return { puzzle: validated<Puzzle>(board), difficulty: difficulty ?? undefined, seed };
}

const tasks = {
  boardsFor,
  generate: generated,
  generatePractice,
  measure,
  nextHint,
  printedAlone,
  read: readPuzzle,
  readPicture,
  readTextLink,
  record,
  walkthrough,

  generateDaily(day: string, kind: string) {
    const weekday = WEEKDAYS[(new Date(day).getUTCDay() + 6) % 7];
    if (!weekday) throw new PuzzleError("invalid-request", "A day looks like 2026-12-25.");
    return generated({ kind: kind as RecipeName, seed: `studio ${day}`, weekday });
  },

  async readFile(file: Blob, options: ReadOptions) {
    return readPuzzle(decodeText(new Uint8Array(await file.arrayBuffer())), options);
  },

  solve(puzzle: Puzzle) {
    const startedAt = performance.now();
    const { count, solutions, gaveUp } = solve(puzzle);
    const tookMs = performance.now() - startedAt;
    return { count, gaveUp, tookMs, solution: count > 0 ? positionOf(puzzle, solutions[0]) : null };
  },

  /** `count` is the number of solutions, or a lower bound on it if it is not `isExact`. */
  assess(puzzle: Puzzle) {
    const diagnosis = diagnose(puzzle);
    const difficulty = diagnosis.status === "unique" ? grade(puzzle) : null;
    if (diagnosis.status !== "several") return { diagnosis, difficulty };
    const options = { limit: SOLUTIONS_COUNTED, maxSteps: LIMITS.trialSteps };
    const { count, gaveUp } = solve(puzzle, options);
    const isExact = !gaveUp && count < SOLUTIONS_COUNTED;
    return { diagnosis, difficulty, several: { count: Math.max(count, 2), isExact } };
  },
};

export type Tasks = typeof tasks;

serveTasks(tasks);
