export const DIFFICULTIES = ["easy", "medium", "hard", "expert"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Technique {
  /** Stable, in kebab case: programs may depend on it. */
  readonly name: string;
  readonly title: string;
  /** The lowest grade of a board that needs it. */
  readonly grade: Difficulty;
}

export interface Ladder {
  /** Easiest first. */
  readonly techniques: readonly Technique[];
  /** How many steps of a board's hardest grade lift it to the next grade. */
  readonly liftAt: Readonly<Partial<Record<Difficulty, number>>>;
}

/**
 * The one definition of a grade: that of the hardest technique needed, or the next one up when
 * techniques of that grade are needed `liftAt` times. `uses[i]` counts the steps of technique `i`.
 */
export function gradeFromUses({ techniques, liftAt }: Ladder, uses: ArrayLike<number>): Difficulty {
  let hardest: Difficulty = "easy";
  let steps = 0;
  for (let index = 0; index < techniques.length; index++) {
    if (uses[index] === 0) continue;
    const { grade } = techniques[index];
    steps = grade === hardest ? steps + uses[index] : uses[index];
    hardest = grade;
  }
  if (steps < (liftAt[hardest] ?? Number.POSITIVE_INFINITY)) return hardest;
  return DIFFICULTIES[DIFFICULTIES.indexOf(hardest) + 1] ?? hardest;
}
