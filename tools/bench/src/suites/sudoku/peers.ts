import { readPuzzle, type SudokuPuzzle } from "@gridwright/core";
import { readCorpus } from "@gridwright/testing";
import { ensure, runPeer } from "../../harness.ts";

export const CORPUS_SETS = ["17-clue", "top95", "forum-hardest-1106"];

function classic(grid: string): SudokuPuzzle {
  return { kind: "sudoku", size: 9, grid };
}

export function corpusSet(name: string): { puzzle: SudokuPuzzle; solution: string }[] {
  return readCorpus<{ source: string; grid: string; solution: string }>("sudoku.jsonl")
    .filter(({ source }) => source === name)
    .map(({ grid, solution }) => ({ puzzle: classic(grid), solution }));
}

interface Batch {
  readonly puzzles: readonly SudokuPuzzle[];
  readonly ms: number;
}

/** A program that makes 9×9 boards whose givens look the same upside down. */
export interface Maker {
  readonly program: string;
  /** Easiest first. */
  readonly levels: readonly string[];
  make(level: string, count: number, seed: number): Batch;
}

function batch(
  program: string,
  args: string[],
  count: number,
  read: (line: string) => SudokuPuzzle,
): Batch {
  const { stdout, ms } = runPeer(program, args);
  const puzzles = stdout.trim().split("\n").map(read);
  ensure(puzzles.length === count, `${program} made ${puzzles.length} boards of ${count}`);
  return { puzzles, ms };
}

function fromGameId(id: string): SudokuPuzzle {
  const { puzzle } = readPuzzle(id);
  ensure(puzzle.kind === "sudoku", `${id} is not a Sudoku`);
  return puzzle;
}

export const SOLO: Maker = {
  program: "sgt-solo",
  levels: ["trivial", "basic", "intermediate", "advanced", "extreme", "unreasonable"],
  make: (level, count, seed) =>
    batch("sgt-solo", ["--generate", `${count}`, `3x3d${level[0]}#${seed}`], count, fromGameId),
};

/** It takes no seed. */
export const QQWING: Maker = {
  program: "qqwing",
  levels: ["simple", "easy", "intermediate", "expert"],
  make(level, count) {
    const args = `--generate ${count} --difficulty ${level} --symmetry rotate180 --one-line`;
    return batch("qqwing", args.split(" "), count, classic);
  },
};
