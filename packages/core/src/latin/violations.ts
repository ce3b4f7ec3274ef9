import type { Position } from "../grid/board.ts";
import { cellList } from "../grid/wording.ts";
import type { Violation } from "../kinds/kind.ts";
import type { Layout } from "./layout.ts";

/** One violation, under the rule `repeat-in-row` or the like, for each value that a house repeats. */
export function repeatedValues({ houses, shape, nameOf }: Layout, position: Position): Violation[] {
  const violations: Violation[] = [];
  for (const house of houses) {
    const values = house.cells.map((cell) => position[cell]);
    for (const [index, value] of values.entries()) {
      if (value === null || values.indexOf(value) < index) continue;
      if (values.lastIndexOf(value) === index) continue;
      const cells = house.cells.filter((cell) => position[cell] === value);
      violations.push({
        rule: `repeat-in-${house.kind}`,
        text: `${house.name} has more than one ${nameOf(value)}, at ${cellList(shape, cells)}`,
        cells,
      });
    }
  }
  return violations;
}

export function emptyCells(position: Position): number {
  return position.filter((value) => value === null).length;
}
