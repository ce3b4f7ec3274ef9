import { PuzzleError } from "../validation/errors.ts";
import { quoted } from "../validation/fields.ts";
import { LIMITS } from "../validation/limits.ts";
import { checkOptions, oneOf } from "../validation/options.ts";
import type { Backtracker } from "./backtracker.ts";
import { constructedSolution } from "./construction.ts";
import { allowedBy, type Frame, framesOf } from "./frames.ts";
import { iterative } from "./iterative.ts";
import { recursive } from "./recursive.ts";

export const NQUEENS_METHODS: readonly NQueensMethod[] = ["iterative", "recursive"];

export type NQueensMethod = "iterative" | "recursive";

export interface NQueensOptions {
  /** `iterative` by default. The answers are the same. */
  readonly method?: NQueensMethod;
}

export interface FirstNQueens {
  /** The queen's column in each row, from 0. Sizes 2 and 3 have no solution. */
  readonly solution: number[] | null;
  /** A search gives the first solution of `nQueensSolutions`; a construction gives another. */
  readonly foundBy: "search" | "construction";
}

/** A share of a count, as plain data for a worker. */
export interface NQueensPart {
  readonly size: number;
  readonly frames: readonly Frame[];
}

/** Search places 3 million queens at most up to here, and 56 million for the next size. */
const LARGEST_SEARCHED = 29;
const MAX_PARTS = 128;

const TASKS = {
  first: "One solution can be found",
  all: "Solutions can be listed",
  count: "Solutions can be counted",
};

export function checkQueens(size: number, task: keyof typeof TASKS): void {
  if (!Number.isInteger(size) || size < 1) {
    const message = `N must be a whole number of at least 1, not ${quoted(size)}.`;
    throw new PuzzleError("invalid-request", message);
  }
  if (size > LIMITS.nQueens[task]) {
    const message = `${TASKS[task]} for at most ${LIMITS.nQueens[task]} queens, not ${size}.`;
    throw new PuzzleError("too-large", message);
  }
}

function backtrackerFor(method: NQueensMethod = "iterative"): Backtracker {
  return { iterative, recursive }[oneOf(method, NQUEENS_METHODS, "method")];
}

/** Every solution, lazily and in dictionary order, as the queen's column in each row, from 0. */
export function nQueensSolutions(
  size: number,
  options?: NQueensOptions,
): Generator<number[], void> {
  checkOptions(options, ["method"]);
  checkQueens(size, "all");
  return backtrackerFor(options?.method).solutions(size);
}

export function firstNQueens(size: number, options?: NQueensOptions): FirstNQueens {
  checkOptions(options, ["method"]);
  checkQueens(size, "first");
  const { solutions } = backtrackerFor(options?.method);
  if (size > LARGEST_SEARCHED) {
    return { solution: constructedSolution(size), foundBy: "construction" };
  }
  const [solution = null] = solutions(size);
  return { solution, foundBy: "search" };
}

/** How many solutions there are, counting turned and mirrored ones apart. */
export function countNQueens(size: number, options?: NQueensOptions): number {
  checkOptions(options, ["method"]);
  checkQueens(size, "count");
  return countNQueensPart({ size, frames: framesOf(size) }, options?.method);
}

/** Parts of about equal work, whose counts add up to `countNQueens`. There may be none. */
export function nQueensParts(size: number): NQueensPart[] {
  checkQueens(size, "count");
  const frames = framesOf(size);
  const length = Math.min(MAX_PARTS, frames.length);
  return Array.from({ length }, (_, part) => ({
    size,
    frames: frames.filter((_frame, index) => index % length === part),
  }));
}

export function countNQueensPart({ size, frames }: NQueensPart, method?: NQueensMethod): number {
  const { count } = backtrackerFor(method);
  return frames.reduce((sum, frame) => sum + frame.copies * count(allowedBy(size, frame)), 0);
}
