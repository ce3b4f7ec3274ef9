import type { Difficulty } from "@gridwright/core";
import { isInstalled, printRaces, type Race, type Suite } from "../../harness.ts";
import { timeMaking } from "../../making.ts";
import { TOWERS, type TowersLevel, towersMs } from "./peers.ts";

/**
 * Our grade, the level whose boards often get it (`skyscrapers-quality` shows that), and how many
 * boards each side makes in a round.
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
  [8, "expert", "extreme", 15, 3],
  [9, "easy", "easy", 600, 20],
  [9, "hard", "hard", 12, 2],
  [9, "expert", "extreme", 12, 2],
];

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
        ours: (round) => timeMaking({ kind: "skyscrapers", size, difficulty }, ourCount, round),
        theirs: (seed) => towersMs({ size, level, count, seed }),
      }),
    );
    printRaces(races);
  },
};
