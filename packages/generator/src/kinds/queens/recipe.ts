import { grade, type QueensPuzzle } from "@gridwright/core";
import { regionAreas, regionRows } from "@gridwright/core/internal/queens";
import type { Random } from "../../random.ts";
import { dailySizes, everyGradeIn, type Order, type Recipe } from "../../recipe.ts";
import { spoilRegions } from "../spoil-regions.ts";
import { mappingsOf } from "../symmetry.ts";
import { randomLayout } from "./layout.ts";
import { LocalSearch } from "./local-search.ts";
import { type Picture, randomPicture } from "./pictures.ts";
import { areaOf, type Shape, type Symmetry } from "./shapes.ts";
import { randomStyle } from "./style.ts";
import { subdivide } from "./subdivision.ts";

/**
 * The layouts that one style may try, and the drafts to choose among. The lower grades come quickly
 * enough to allow more of both.
 */
const EFFORT = {
  easy: { layouts: 12, drafts: 3 },
  medium: { layouts: 10, drafts: 2 },
  hard: { layouts: 2, drafts: 1 },
  expert: { layouts: 2, drafts: 1 },
};

/** On a smaller board, choosing would cost variety. */
const LEAST_SIZE_FOR_DRAFTS = 7;

/** The finished board, turned or mirrored at random. */
function boardOf(
  shapes: readonly Shape[],
  symmetry: Symmetry | null,
  random: Random,
): QueensPuzzle {
  const size = shapes.length;
  const regionAt = (cell: number) =>
    shapes.findIndex((shape) => (shape[Math.floor(cell / size)] >> (cell % size)) & 1);
  // A mirror symmetry is easiest to see from left to right, so its rows stay rows.
  const sources = random.pick(mappingsOf(size, symmetry === "mirror" ? "bothMirrors" : "all"));
  return { kind: "queens", size, regions: regionRows(size, sources.map(regionAt)) };
}

/** The best looking of a few drafts in one style. */
function attempt({ size, difficulty }: Order, random: Random): QueensPuzzle | null {
  const style = randomStyle(size, difficulty, random);
  const wanted = size >= LEAST_SIZE_FOR_DRAFTS ? EFFORT[difficulty].drafts : 1;
  const drafts: { board: QueensPuzzle; look: number }[] = [];
  for (let tries = EFFORT[difficulty].layouts; tries > 0 && drafts.length < wanted; tries--) {
    const layout = randomLayout(size, style, random);
    const look = layout && new LocalSearch(layout, style, difficulty, random).run();
    if (layout === null || look === null) continue;
    const board = boardOf(layout.regions, style.symmetry, random);
    // Equally easy steps are taken in reading order, so turning a board can change its grade.
    if (grade(board) === difficulty) drafts.push({ board, look });
  }
  return drafts.sort((a, b) => b.look - a.look)[0]?.board ?? null;
}

/** The share of designed boards that start from a whole-board picture. */
const PICTURE_SHARE = 0.8;

/** A picture that has given no board after so many tries is exchanged for another. */
const TRIES_FOR_A_PICTURE = 40;

/** About a quarter of a second's work, after which a layered board is taken instead. */
const pictureTries = ({ size }: Order) => Math.floor(10_000 / (size * size));

/** The candidates for one board share a picture, so that the choice among them costs no variety. */
function designedAttempts(order: Order, random: Random): () => QueensPuzzle | null {
  const { size, difficulty } = order;
  let budget = random.fraction() < PICTURE_SHARE ? pictureTries(order) : 0;
  let picture: Picture | null = null;
  let triesLeft = 0;
  return () => {
    if (budget-- <= 0) return attempt(order, random);
    if (!picture || triesLeft-- === 0) {
      picture = randomPicture(size, random);
      triesLeft = TRIES_FOR_A_PICTURE;
    }
    const regions = picture && subdivide(picture, size, difficulty, random);
    if (!picture || !regions || regions.some((region) => areaOf(region) === 1)) return null;
    triesLeft = TRIES_FOR_A_PICTURE;
    return boardOf(regions, picture.symmetry, random);
  };
}

/** Published boards seldom have a region of one or two cells, or one that dwarfs the rest. */
function looks(puzzle: QueensPuzzle): number {
  const { size } = puzzle;
  const areas = regionAreas(puzzle);
  const tiny = areas.filter((area) => area <= 2).length;
  const excess = Math.max(Math.max(...areas) / (size * size) - 1 / 3, 0);
  return 1 / (1 + tiny + 5 * excess);
}

const SIZES = [5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];

export const queens: Recipe<QueensPuzzle> = {
  title: "Queens",
  version: 1,
  grades: { ...everyGradeIn(SIZES), 5: ["easy", "medium", "hard"] },
  defaultSize: 8,
  practiceSizes: SIZES.filter((size) => size <= 11),
  daily: dailySizes({ easy: 7, medium: 8, hard: 9, expert: 9 }),
  weekRatings: [11.1, 15, 21.6, 30, 53.3, 64.9],
  variations: {},
  design: {
    candidates: ({ size }) => (size > 11 ? 3 : size > 9 ? 5 : 10),
    tries: pictureTries,
    attempts: designedAttempts,
    looks,
  },
  attempt,
  spoil: spoilRegions,
};
