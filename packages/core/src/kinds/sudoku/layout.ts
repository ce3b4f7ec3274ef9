import type { Cell, Shape } from "../../grid/board.ts";
import { cellName } from "../../grid/wording.ts";
import { type House, type Layout, latinLayout } from "../../latin/layout.ts";
import { digitName } from "./digits.ts";

/** The rows and columns of one box. */
export function boxShape(size: number): Shape {
  const rows = Math.floor(Math.sqrt(size));
  return { rows, columns: size / rows };
}

const BOX_NAMES_BY_HEIGHT: Record<number, readonly string[]> = {
  2: ["top", "bottom"],
  3: ["top", "middle", "bottom"],
};
const BOX_NAMES_BY_WIDTH: Record<number, readonly string[]> = {
  2: ["left", "right"],
  3: ["left", "middle", "right"],
};

/** "r5c9–r8c12". */
function spanOf(size: number, cells: readonly Cell[]): string {
  const shape = { rows: size, columns: size };
  return `${cellName(shape, cells[0])}–${cellName(shape, cells[size - 1])}`;
}

/** No board shows numbers on its boxes, so a box is named by where it lies. */
function boxName(size: number, band: number, stack: number, cells: readonly Cell[]): string {
  const { rows, columns } = boxShape(size);
  if (size > 9) return `the ${spanOf(size, cells)} box`;
  const [down, across] = [BOX_NAMES_BY_HEIGHT[columns][band], BOX_NAMES_BY_WIDTH[rows][stack]];
  return down === across ? "the centre box" : `the ${down}-${across} box`;
}

function boxes(size: number): House[] {
  const { rows, columns } = boxShape(size);
  return Array.from({ length: size }, (_, box) => {
    const [band, stack] = [Math.floor(box / rows), box % rows];
    const corner = band * rows * size + stack * columns;
    const cells = Array.from(
      { length: size },
      (_, slot) => corner + Math.floor(slot / columns) * size + (slot % columns),
    );
    return { name: boxName(size, band, stack, cells), kind: "box", cells };
  });
}

function diagonals(size: number): House[] {
  const from = (corner: number, stride: number) => {
    const cells = Array.from({ length: size }, (_, row) => corner + row * stride);
    return { name: `the ${spanOf(size, cells)} diagonal`, kind: "diagonal", cells };
  };
  return [from(0, size + 1), from(size - 1, size - 1)];
}

export interface Variant {
  readonly size: number;
  readonly diagonal?: boolean;
}

/** Makes `build` run once for each size and rule set, on first use. */
export function perVariant<T>(build: (variant: Variant) => T): (variant: Variant) => T {
  const built: T[] = [];
  return (variant) => {
    const key = 2 * variant.size + (variant.diagonal ? 1 : 0);
    built[key] ??= build(variant);
    return built[key];
  };
}

/** Rows, columns, boxes in reading order, and then any diagonals. */
export const layoutOf: (variant: Variant) => Layout = perVariant(({ size, diagonal }) =>
  latinLayout(size, { noun: "digit", nameOf: digitName }, [
    ...boxes(size),
    ...(diagonal ? diagonals(size) : []),
  ]),
);
