import {
  counted,
  inRows,
  LIMITS,
  type Position,
  type Puzzle,
  PuzzleError,
  type Spot,
  validated,
} from "@gridwright/core";
import type { PageCells } from "./page/elements.ts";

export interface PageBoard {
  readonly puzzle: Puzzle;
  readonly position: Position;
  readonly source: "page" | "picture";
  /** Why the reading of a picture is not to be trusted, and the parts that may be wrong. */
  readonly doubt?: { readonly text: string; readonly spot?: Spot };
}

const unreadable = (message: string) => new PuzzleError("unreadable", message);

function sizeOf(cellCount: number): number {
  const size = Math.sqrt(cellCount);
  const { min, max } = LIMITS.boardSize.queens;
  if (Number.isInteger(size) && size >= min && size <= max) return size;
  throw unreadable(
    `The board on this page has ${counted(cellCount, "cell")}, but a Queens board is a square of ${min} to ${max} rows. If it is still loading, read again.`,
  );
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

/** Throws a `PuzzleError` if the cells make no board. */
export function boardFrom({ namings, fills, position, stars }: PageCells): PageBoard {
  if (stars === null) throw unreadable("This Star Battle does not say how many stars a row has.");
  const size = sizeOf(position.length);
  const naming = namings.find((names) => !names.includes("") && new Set(names).size === size);
  if (!naming)
    throw unreadable(
      `The board on this page has ${size} rows, but its cells do not make ${size} regions.`,
    );
  const names = [...new Set(naming)];
  const regions = naming.map((name) => names.indexOf(name));
  const colours = coloursOf(regions, fills, size);
  const rows = inRows(regions, size).map((row) => row.join(" "));
  const board = { size, regions: rows };
  const puzzle = validated<Puzzle>(
    stars === 1 ? { kind: "queens", ...board, colours } : { kind: "stars", ...board, stars },
  );
  return { puzzle, position, source: "page" };
}
