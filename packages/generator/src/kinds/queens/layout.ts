import type { Random } from "../../random.ts";
import { randomQueens } from "./arrangement.ts";
import { type Backdrop, Collage, type Figure } from "./collage.ts";
import { equals, holds, type Shape } from "./shapes.ts";
import type { Style } from "./style.ts";
import { reflect } from "./symmetry.ts";

/** Nested sheets, the smallest first, whose edges are edges of bands. The last is the board. */
function randomSheets(size: number, { bands, backdrops }: Style, random: Random): Shape[] {
  const edges = random.shuffle([...bands.keys()].slice(0, -1)).slice(0, backdrops - 1);
  return [...edges.sort((a, b) => a - b), bands.length - 1].map((edge) => {
    const sheet = new Int32Array(size);
    for (const band of bands.slice(0, edge + 1)) {
      for (let row = 0; row < size; row++) sheet[row] |= band[row];
    }
    return sheet;
  });
}

/** Whether a figure's reflection would be itself. */
function isOnAxis({ cells }: Figure, { symmetry }: Style): boolean {
  const image = new Int32Array(cells.length);
  if (symmetry) reflect(symmetry, cells, image);
  return equals(image, cells);
}

/** The bare start of a board: one queen for each backdrop, and a one-cell figure for each other. */
export function randomLayout(size: number, style: Style, random: Random): Collage | null {
  const { emblem, symmetry } = style;
  const suitsEmblem = (columns: readonly number[]) =>
    !emblem || columns.filter((column, row) => holds(emblem, { row, column })).length === 1;
  const queens = randomQueens(size, symmetry, suitsEmblem, random);
  if (!queens) return null;
  let figures = queens.map((column, row): Figure => {
    const cells = new Int32Array(size);
    cells[row] = 1 << column;
    return { row, column, cells, worth: 0 };
  });
  const fixed = figures.flatMap(({ row, column }) =>
    emblem && holds(emblem, { row, column }) ? [{ row, column, cells: emblem }] : [],
  );
  figures = figures.filter(({ row }) => row !== fixed[0]?.row);

  const backdrops: Backdrop[] = [];
  for (const sheet of randomSheets(size, style, random)) {
    const above = backdrops.at(-1)?.sheet;
    const showing = figures.filter(
      (queen) => holds(sheet, queen) && !(above && holds(above, queen)),
    );
    if (showing.length === 0) return null;
    // A backdrop is symmetric, so a queen without a twin suits it best.
    const owner = showing.find((queen) => isOnAxis(queen, style)) ?? random.pick(showing);
    backdrops.push({ row: owner.row, column: owner.column, cells: owner.cells, sheet });
    figures = figures.filter((figure) => figure !== owner);
  }
  const collage = new Collage(backdrops, figures, fixed);
  return collage.settle() ? collage : null;
}
