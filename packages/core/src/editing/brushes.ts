import type { Brush } from "./editor.ts";

export const ERASER: Brush = { key: ".", name: "empty" };

/** One character for any value: 10 is A. */
export function keyOf(value: number): string {
  return value.toString(36).toUpperCase();
}

export function valueBrushes(values: readonly { value: number; name: string }[]): Brush[] {
  return [...values.map(({ value, name }) => ({ key: keyOf(value), name, value })), ERASER];
}

export function sizesIn({ min, max }: { min: number; max: number }, stride = 1): number[] {
  return Array.from({ length: (max - min) / stride + 1 }, (_, index) => min + index * stride);
}

/** Rows of one character a cell, with one cell replaced. */
export function withCharacter(rows: readonly string[], cell: number, key: string): string[] {
  const [row, column] = [Math.floor(cell / rows[0].length), cell % rows[0].length];
  return rows.with(row, rows[row].slice(0, column) + key + rows[row].slice(column + 1));
}
