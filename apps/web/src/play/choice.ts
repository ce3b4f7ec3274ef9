// What to ask the generator for. It imports the generator, so the first page must not import it.
import { type Difficulty, describePuzzle, type Puzzle } from "@gridwright/core";
import { OFFERS, type RecipeName, randomSeed } from "@gridwright/generator";

export interface Choice {
  readonly kind: RecipeName;
  readonly size: number;
  readonly difficulty: Difficulty;
}

export const KINDS = Object.keys(OFFERS) as RecipeName[];

/** The nearest thing on offer. */
export function offered(wish: { kind?: RecipeName; size?: number; difficulty?: string }): Choice {
  const { kind = KINDS[0] } = wish;
  const { grades, defaultSize } = OFFERS[kind];
  const distance = (size: number) => Math.abs(size - (wish.size ?? defaultSize));
  const [size] = Object.keys(grades)
    .map(Number)
    .sort((a, b) => distance(a) - distance(b));
  const nearest =
    wish.difficulty === "easy" ? grades[size][0] : grades[size][grades[size].length - 1];
  return {
    kind,
    size,
    difficulty: grades[size].find((grade) => grade === wish.difficulty) ?? nearest,
  };
}

/** The choice that gives another board like this one; without one, a gentle first board. */
export function choiceLike(board?: { puzzle: Puzzle; difficulty?: Difficulty }): Choice {
  if (!board) return offered({ difficulty: "easy" });
  const { puzzle, difficulty = "medium" } = board;
  const { title, rows } = describePuzzle(puzzle);
  const kind =
    KINDS.find((name) => OFFERS[name].title === title) ??
    KINDS.find((name) => name === puzzle.kind);
  return offered({ kind, size: rows, difficulty });
}

export function addressOfNewGame({ kind, size, difficulty }: Choice): string {
  return `#kind=${kind}&size=${size}&difficulty=${difficulty}&designed&seed=${randomSeed(Math.random)}`;
}
