import {
  checkSize,
  checkStatedSize,
  type Fields,
  invalidField,
  listField,
  quoted,
} from "../../validation/fields.ts";
import { LIMITS } from "../../validation/limits.ts";
import { solutionLine } from "../../validation/solution-fields.ts";
import type { Form } from "../kind.ts";
import { isLettered, type Lettering, letterRegions } from "./labels.ts";

export interface QueensPuzzle {
  readonly kind: "queens";
  readonly size: number;
  /** One string a row and one letter, A to Z, a cell. A region may be in several pieces. */
  readonly regions: readonly string[];
  /** For pictures only: a CSS colour name or `#rrggbb` for a region's letter. */
  readonly colours?: Readonly<Record<string, string>>;
}

export const CROSS = 0;
export const QUEEN = 1;

/** Colours are written into SVG, so nothing but a bare name or hex digits may pass. */
const COLOUR = /^(?:[a-z]{3,24}|#[0-9a-f]{3}|#[0-9a-f]{6})$/i;

/** The colours of the regions that are on the board, by letter. */
function readColours(value: unknown, { letterOf }: Lettering): Record<string, string> {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw invalidField("colours", `Expected a colour for each region, found ${quoted(value)}.`);
  }
  const colours: Record<string, string> = {};
  for (const [label, colour] of Object.entries(value)) {
    const letter = letterOf(label);
    if (letter === undefined) continue;
    if (typeof colour !== "string" || !COLOUR.test(colour)) {
      const message = `Expected a CSS colour name or #rrggbb, found ${quoted(colour)}.`;
      throw invalidField(`colours.${label}`, message);
    }
    colours[letter] = colour;
  }
  return colours;
}

function fromJson(fields: Fields): QueensPuzzle {
  const rows = listField(fields.regions, "regions");
  const size = rows.length;
  checkSize("Queens", size, LIMITS.boardSize.queens);
  checkStatedSize(fields, size);
  const hasColours = fields.colours !== undefined && fields.colours !== null;
  if (!hasColours && isLettered(rows)) return { kind: "queens", size, regions: [...rows] };

  const lettering = letterRegions(rows);
  const colours = hasColours ? readColours(fields.colours, lettering) : {};
  const puzzle = { kind: "queens", size, regions: lettering.regions } as const;
  return Object.keys(colours).length > 0 ? { ...puzzle, colours } : puzzle;
}

/** The board with a queen in the given column of each row, and crosses elsewhere. */
export function filledFrom(columns: ArrayLike<number>, size: number): number[] {
  const filled = new Array<number>(size * size).fill(CROSS);
  for (let row = 0; row < size; row++) filled[row * size + columns[row]] = QUEEN;
  return filled;
}

export const form: Form<QueensPuzzle> = {
  fromJson,
  shape: ({ size }) => ({ rows: size, columns: size }),
  givens: ({ size }) => new Array<null>(size * size).fill(null),
  toSolution: ({ size, regions }, filled) =>
    regions.map((_, row) => filled.indexOf(QUEEN, row * size) - row * size),
  fromSolution: ({ size }, solution) =>
    filledFrom(solutionLine(solution, size, [0, size - 1]), size),
};
