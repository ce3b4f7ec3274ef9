import { type Cell, coordinatesOf, type Shape } from "./board.ts";

/** "r2c5": row 2, column 5, numbered from 1 as every drawn board numbers them. */
export function cellName(shape: Shape, cell: Cell): string {
  const [row, column] = coordinatesOf(shape, cell);
  return `r${row + 1}c${column + 1}`;
}

/** "A", "A and B", "A, B and C". */
export function listOf(items: readonly (string | number)[], conjunction = "and"): string {
  if (items.length <= 1) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

export function cellList(shape: Shape, cells: readonly Cell[], conjunction = "and"): string {
  const names = cells.map((cell) => cellName(shape, cell));
  return listOf(names, conjunction);
}

/** "1 tower", "3 towers". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

/** Makes a sentence of a clause. A cell's name keeps its small "r". */
export function sentence(clause: string): string {
  const opening = /^r\d/.test(clause) ? "r" : clause.charAt(0).toUpperCase();
  return `${opening}${clause.slice(1)}.`;
}

/** "0:07", "12:34", "1:02:03". */
export function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(parts[0] > 0 ? 0 : 1)
    .map((part, index) => String(part).padStart(index ? 2 : 1, "0"))
    .join(":");
}
