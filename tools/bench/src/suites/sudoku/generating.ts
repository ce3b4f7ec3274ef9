import { type Difficulty, grade, solve } from "@gridwright/core";
import { generate } from "@gridwright/generator";
import { ensure, isInstalled, printRaces, type Race, type Suite, timed } from "../../harness.ts";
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

function timeOurs(difficulty: Difficulty, round: number): number {
  const request = { kind: "sudoku", size: 9, difficulty, seed: `bench ${round}` } as const;
  const { result, ms } = timed(() =>
    Array.from({ length: OUR_BOARDS }, (_, index) => generate({ ...request, index })),
  );
  const isAsOrdered = result.every(
    (board) => grade(board) === difficulty && solve(board).count === 1,
  );
  ensure(isAsOrdered, `our ${difficulty} boards`);
  return ms / OUR_BOARDS;
}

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
        ours: (round) => timeOurs(difficulty, round),
        theirs: (round) => timeTheirs(maker, level, round),
      }),
    );
    printRaces(races);
  },
};
