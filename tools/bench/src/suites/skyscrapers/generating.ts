import { type Difficulty, grade, solve } from "@gridwright/core";
import { generate } from "@gridwright/generator";
import { ensure, isInstalled, printRaces, type Race, type Suite, timed } from "../../harness.ts";
import { TOWERS, type TowersLevel, towersMs } from "./peers.ts";

/**
 * Our grade, the level whose boards often get it (`skyscrapers-quality` shows that), and how many
 * boards each side makes in a round. The peer is too slow to race at extreme above 7×7.
 */
const MATCHES: readonly (readonly [number, Difficulty, TowersLevel, number, number])[] = [
  [6, "easy", "easy", 3000, 150],
  [6, "medium", "hard", 600, 50],
  [6, "hard", "hard", 300, 50],
  [6, "expert", "extreme", 100, 25],
  [7, "easy", "easy", 1000, 60],
  [7, "hard", "hard", 80, 15],
  [7, "expert", "extreme", 25, 8],
  [8, "easy", "easy", 600, 30],
  [8, "hard", "hard", 25, 4],
  [9, "easy", "easy", 600, 20],
  [9, "hard", "hard", 12, 2],
];

function timeOurs(size: number, difficulty: Difficulty, count: number, round: number): number {
  const request = { kind: "skyscrapers", size, difficulty, seed: `bench ${round}` } as const;
  const { result, ms } = timed(() =>
    Array.from({ length: count }, (_, index) => generate({ ...request, index })),
  );
  const isAsOrdered = result.every(
    (board) => grade(board) === difficulty && solve(board).count === 1,
  );
  ensure(isAsOrdered, `our ${difficulty} ${size}×${size} boards`);
  return ms / count;
}

export const skyscrapersGenerating: Suite = {
  name: "skyscrapers-generate",
  about: "Making graded skyscrapers, against sgt-towers",
  run() {
    if (!isInstalled(TOWERS)) return;
    const races = MATCHES.map(
      ([size, difficulty, level, ourCount, count]): Race => ({
        work: `Make skyscrapers, ${size}×${size} ${difficulty}`,
        peer: `${TOWERS}, ${level}`,
        target: size === 9 ? 10 : 3,
        ours: (round) => timeOurs(size, difficulty, ourCount, round),
        theirs: (seed) => towersMs({ size, level, count, seed }),
      }),
    );
    printRaces(races);
  },
};
