import { DIFFICULTIES, grade, type QueensPuzzle } from "@gridwright/core";
import { orientations } from "@gridwright/core/internal";
import { filledFrom, inOrderOfAppearance } from "@gridwright/core/internal/queens";
import type { Random } from "../../random.ts";
import type { Board, Order, Recipe } from "../../recipe.ts";
import type { Collage } from "./collage.ts";
import { Designer } from "./designer.ts";
import { randomLayout } from "./layout.ts";
import { spoil } from "./spoil.ts";
import { randomStyle, type Style } from "./style.ts";

/**
 * The layouts that one style may try, and the drafts to choose among. The lower grades come quickly
 * enough to be patient with awkward styles, and choosy.
 */
const CARE = {
  easy: { layouts: 12, drafts: 3 },
  medium: { layouts: 10, drafts: 2 },
  hard: { layouts: 2, drafts: 1 },
  expert: { layouts: 2, drafts: 1 },
};

/** On a smaller board, choosing would cost variety. */
const LEAST_SIZE_FOR_DRAFTS = 7;

/** The orientations that keep rows as rows. The eye sees a mirror best from left to right. */
const UPRIGHT_WAYS = 4;

/** The finished board, turned or mirrored at random. */
function boardOf(collage: Collage, { symmetry }: Style, random: Random): Board<QueensPuzzle> {
  const { size, columns } = collage;
  const regionOf = new Uint8Array(size * size);
  collage.paint(regionOf);
  const filled = filledFrom(columns, size);

  const ways = orientations({ rows: size, columns: size });
  const { sources } = random.pick(symmetry === "mirror" ? ways.slice(0, UPRIGHT_WAYS) : ways);
  const letters = inOrderOfAppearance(sources.map((cell) => regionOf[cell]));
  const regions = Array.from(columns, (_, row) => letters.slice(row * size, (row + 1) * size));
  return {
    puzzle: { kind: "queens", size, regions },
    solution: sources.map((cell) => filled[cell]),
  };
}

/** The best looking of a few drafts in one style. */
function attempt({ size, difficulty }: Order, random: Random): Board<QueensPuzzle> | null {
  const style = randomStyle(size, difficulty, random);
  const wanted = size >= LEAST_SIZE_FOR_DRAFTS ? CARE[difficulty].drafts : 1;
  const drafts: { board: Board<QueensPuzzle>; look: number }[] = [];
  for (let tries = CARE[difficulty].layouts; tries > 0 && drafts.length < wanted; tries--) {
    const collage = randomLayout(size, style, random);
    const look = collage && new Designer(collage, style, difficulty, random).run();
    if (collage === null || look === null) continue;
    const board = boardOf(collage, style, random);
    // Equally easy steps are taken in reading order, so turning a board can change its grade.
    if (grade(board.puzzle) === difficulty) drafts.push({ board, look });
  }
  return drafts.sort((a, b) => b.look - a.look)[0]?.board ?? null;
}

const SIZES = [5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];

export const queens: Recipe<QueensPuzzle> = {
  title: "Queens",
  grades: Object.fromEntries(
    SIZES.map((size) => [size, size < 6 ? DIFFICULTIES.slice(0, 3) : DIFFICULTIES]),
  ),
  defaultSize: 8,
  practiceSizes: SIZES.filter((size) => size <= 11),
  daily: {
    easy: { size: 7, difficulty: "easy" },
    medium: { size: 8, difficulty: "medium" },
    hard: { size: 9, difficulty: "hard" },
    expert: { size: 9, difficulty: "expert" },
  },
  variations: {},
  attempt,
  spoil: (board, solutions, _order, random) => spoil(board, solutions, random),
};
