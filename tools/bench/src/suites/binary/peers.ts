import { type BinaryPuzzle, readPuzzle } from "@gridwright/core";
import { readCorpus } from "@gridwright/testing";
import { ensure, runPeer } from "../../harness.ts";

export const UNRULY = "sgt-unruly";
/** Easiest first. */
export const UNRULY_LEVELS = ["trivial", "easy", "normal"];

interface CorpusLine extends Omit<BinaryPuzzle, "kind"> {
  readonly source: string;
  readonly difficulty?: string;
}

/** Every binary and Tango board of the corpus, with its source and its publisher's label. */
export function corpusBoards(): { puzzle: BinaryPuzzle; source: string; label: string }[] {
  const lines = ["binary.jsonl", "tango.jsonl"].flatMap((file) => readCorpus<CorpusLine>(file));
  return lines.map(({ size, grid, uniqueLines, equal, opposite, source, difficulty = "" }) => ({
    puzzle: { kind: "binary", size, grid, uniqueLines, ...(equal && { equal, opposite }) },
    source,
    label: difficulty,
  }));
}

export const CORPUS_SOURCES = ["binarypuzzle.com", "puzzlekit", "linkedin"];

export function corpusSet(name: string): BinaryPuzzle[] {
  return corpusBoards().flatMap(({ puzzle, source }) => (source === name ? [puzzle] : []));
}

interface UnrulyOrder {
  readonly size: number;
  readonly level: string;
  readonly uniqueLines: boolean;
  readonly count: number;
  readonly seed: number;
}

export function unrulyBoards({ size, level, uniqueLines, count, seed }: UnrulyOrder): {
  puzzles: BinaryPuzzle[];
  ms: number;
} {
  const parameters = `${size}x${size}${uniqueLines ? "u" : ""}d${level[0]}#${seed}`;
  // It times each board itself, which leaves out its start; the same seed then gives the boards.
  const timings = runPeer(UNRULY, ["--time-generation", "--generate", `${count}`, parameters]);
  const seconds = Array.from(timings.stdout.matchAll(/: ([\d.]+)$/gm), ([, time]) => Number(time));
  const ids = runPeer(UNRULY, ["--generate", `${count}`, parameters])
    .stdout.trim()
    .split("\n");
  const puzzles = ids.map((id) => readPuzzle(id).puzzle).filter((one) => one.kind === "binary");
  ensure(puzzles.length === count && seconds.length === count, `${UNRULY} ${parameters}`);
  return { puzzles, ms: 1000 * seconds.reduce((sum, time) => sum + time, 0) };
}
