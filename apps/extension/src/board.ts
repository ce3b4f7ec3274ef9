import {
  counted,
  inRows,
  LIMITS,
  type Position,
  type Puzzle,
  PuzzleError,
  validated,
} from "@gridwright/core";
import type { Sighting } from "./page/sighting.ts";

export interface PageBoard {
  readonly puzzle: Puzzle;
  readonly position: Position;
  readonly source: "page" | "picture";
}

function refuseStars(stars: number | null): never {
  const count = stars === null ? "seems to have several stars" : `has ${stars} stars`;
  const message = `This Star Battle ${count} in each row. Gridwright helps with one-star boards only.`;
  throw new PuzzleError("invalid-puzzle", message);
}

function sizeOf(cellCount: number): number {
  const size = Math.sqrt(cellCount);
  const { min, max } = LIMITS.boardSize.queens;
  if (Number.isInteger(size) && size >= min && size <= max) return size;
  const message = `The board on this page has ${counted(cellCount, "cell")}, but a Queens board is a square of ${min} to ${max} rows. If it is still loading, read again.`;
  throw new PuzzleError("invalid-puzzle", message);
}

function hexOf(fill = ""): string | undefined {
  const channels = fill.match(/^rgb\((\d+), (\d+), (\d+)\)$/)?.slice(1);
  return channels && `#${channels.map((it) => Number(it).toString(16).padStart(2, "0")).join("")}`;
}

/** The page's own colours make the popup's board easy to match, if they tell the regions apart. */
function coloursOf(regions: readonly number[], fills: readonly string[], size: number) {
  const colours = Array.from({ length: size }, (_, region) =>
    hexOf(fills[regions.indexOf(region)]),
  );
  const known = [...new Set(colours)].filter((colour) => colour !== undefined);
  return known.length === size ? Object.fromEntries(known.entries()) : undefined;
}

/** A refusal has the code `unreadable` when a picture of the board might do better. */
export function boardFrom({ namings, fills, position, stars }: Sighting): PageBoard {
  if (stars !== 1) refuseStars(stars);
  const size = sizeOf(position.length);
  const naming = namings.find((names) => !names.includes("") && new Set(names).size === size);
  if (!naming) {
    const message = `The board on this page has ${size} rows, but its cells do not make ${size} regions.`;
    throw new PuzzleError("unreadable", message);
  }
  const names = [...new Set(naming)];
  const regions = naming.map((name) => names.indexOf(name));
  const colours = coloursOf(regions, fills, size);
  const rows = inRows(regions, size).map((row) => row.join(" "));
  const puzzle = validated<Puzzle>({ kind: "queens", size, regions: rows, colours });
  return { puzzle, position, source: "page" };
}
