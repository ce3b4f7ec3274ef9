import { bitsOf } from "../grid/bits.ts";
import type { Cell, Move } from "../grid/board.ts";
import { cellList, cellName, listOf } from "../grid/wording.ts";
import type { Layout } from "./layout.ts";

/** The values of a mask: "2, 5 and 7". */
export function valueList({ nameOf }: Layout, values: number, conjunction = "and"): string {
  const names = bitsOf(values).map((bit) => nameOf(bit + 1));
  return listOf(names, conjunction);
}

/** The cells of a house that a mask of slots picks. */
export function cellsAt({ houses }: Layout, house: number, slots: number): Cell[] {
  return bitsOf(slots).map((slot) => houses[house].cells[slot]);
}

/** "r2c5 is 7". */
export function placement({ shape, nameOf }: Layout, { cell, value }: Move): string {
  return `${cellName(shape, cell)} is ${nameOf(value)}`;
}

/** "r1c2 and r1c3 cannot be 4, and r1c7 cannot be 4 or 5". */
export function eliminations(layout: Layout, moves: readonly Move[]): string {
  const lostBy = new Map<Cell, number>();
  for (const { cell, value } of moves)
    lostBy.set(cell, (lostBy.get(cell) ?? 0) | (1 << (value - 1)));
  const clauses = [...new Set(lostBy.values())].map((values) => {
    const cells = [...lostBy.keys()].filter((cell) => lostBy.get(cell) === values);
    return `${cellList(layout.shape, cells)} cannot be ${valueList(layout, values, "or")}`;
  });
  return clauseList(clauses);
}

/** Like `listOf`, with a comma before the "and", since a clause may hold an "and" of its own. */
export function clauseList(clauses: readonly string[]): string {
  if (clauses.length <= 1) return clauses.join("");
  return `${clauses.slice(0, -1).join(", ")}, and ${clauses.at(-1)}`;
}
