import { type Difficulty, solve } from "@gridwright/core";
import { ensure, isInstalled, printRaces, type Race, type Suite } from "../../harness.ts";
import { timeMaking } from "../../making.ts";
import { UNRULY, unrulyBoards } from "./peers.ts";

/** For each size, how many boards a side makes in a round. */
const COUNTS = [
  { size: 10, ours: 1500, theirs: 200 },
  { size: 14, ours: 400, theirs: 50 },
];

/** Each of our grades, with the level whose boards often get it; `binary-quality` shows that. */
const MATCHES: readonly (readonly [Difficulty, string])[] = [
  ["easy", "trivial"],
  ["medium", "easy"],
  ["medium", "normal"],
  ["hard", "normal"],
];

function timeTheirs(size: number, level: string, count: number, seed: number): number {
  const { puzzles, ms } = unrulyBoards({ size, level, uniqueLines: true, count, seed });
  ensure(
    puzzles.every((puzzle) => solve(puzzle).count === 1),
    `${UNRULY}'s ${level} boards`,
  );
  return ms / count;
}

export const binaryGenerating: Suite = {
  name: "binary-generate",
  about: "Making graded binary boards with distinct lines, against sgt-unruly",
  run() {
    if (!isInstalled(UNRULY)) return;
    const races = COUNTS.flatMap(({ size, ours, theirs }) =>
      MATCHES.map(
        ([difficulty, level]): Race => ({
          work: `Make binary ${size}×${size}, ${difficulty}`,
          peer: `${UNRULY}, ${level}`,
          target: 2,
          ours: (round) => timeMaking({ kind: "binary", size, difficulty }, ours, round),
          theirs: (round) => timeTheirs(size, level, theirs, round),
        }),
      ),
    );
    printRaces(races);
  },
};
