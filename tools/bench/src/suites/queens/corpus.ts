import type { QueensPuzzle } from "@gridwright/core";
import { readCorpus } from "@gridwright/testing";

interface Line extends Omit<QueensPuzzle, "kind"> {
  readonly source: string;
  readonly solutions: number;
}

/** The published boards of one source that have one solution; none if the corpus is absent. */
export function publishedBoards(source: string): QueensPuzzle[] {
  return readCorpus<Line>("queens.jsonl")
    .filter((line) => line.source === source && line.solutions === 1)
    .map(({ size, regions }) => ({ kind: "queens", size, regions }));
}
