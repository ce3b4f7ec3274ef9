import { type Difficulty, solve } from "@gridwright/core";
import { ensure, isInstalled, printRaces, type Race, type Suite } from "../../harness.ts";
import { timeMaking } from "../../making.ts";
import { type Maker, QQWING, SOLO } from "./peers.ts";

const OUR_BOARDS = 200;
const THEIR_BOARDS = 40;

/** Each of our grades, with the levels whose boards often get it; `sudoku-quality` shows that. */
const MATCHES: readonly (readonly [Difficulty, Maker, string])[] = [
  ["medium", SOLO, "intermediate"],
  ["medium", QQWING, "intermediate"],
  ["hard", SOLO, "extreme"],
  ["hard", QQWING, "expert"],
  ["expert", SOLO, "extreme"],
  ["expert", QQWING, "expert"],
];

function timeTheirs(maker: Maker, level: string, round: number): number {
  const { puzzles, ms } = maker.make(level, THEIR_BOARDS, round);
  ensure(
    puzzles.every((puzzle) => solve(puzzle).count === 1),
    `${maker.program}'s ${level} boards`,
  );
  return ms / THEIR_BOARDS;
}

export const sudokuGenerating: Suite = {
  name: "sudoku-generate",
  about: "Making graded, symmetric 9×9 Sudokus, against sgt-solo and qqwing",
  run() {
    const makers = [SOLO, QQWING].filter(({ program }) => isInstalled(program));
    const races = MATCHES.filter(([, maker]) => makers.includes(maker)).map(
      ([difficulty, maker, level]): Race => ({
        work: `Make a 9×9 Sudoku, ${difficulty}`,
        peer: `${maker.program}, ${level}`,
        target: 3,
        ours: (round) => timeMaking({ kind: "sudoku", size: 9, difficulty }, OUR_BOARDS, round),
        theirs: (round) => timeTheirs(maker, level, round),
      }),
    );
    printRaces(races);
  },
};
