import { bitsOf, countBits } from "../../grid/bits.ts";
import type { Cell, Position } from "../../grid/board.ts";
import { counted, listOf } from "../../grid/wording.ts";
import type { Rules, Violation } from "../kind.ts";
import { type Fault, Links } from "./links.ts";
import {
  directionTo,
  linksNeeded,
  linksOf,
  nameOf,
  numberCells,
  pathOf,
  trace,
  VALUES,
  wallSides,
  type ZipPuzzle,
} from "./puzzle.ts";

const SIDE_NAMES = ["top", "right", "bottom", "left"];
/** A pocket of more cells is not listed. */
const CELLS_LISTED = 3;

function valueName(value: number): string {
  const [first, second] = bitsOf(value).sort((a, b) => (a & 1) - (b & 1));
  if (second === undefined) return `link to the ${SIDE_NAMES[first]}`;
  if ((first ^ 2) === second) return `${first & 1 ? "horizontal" : "vertical"} line`;
  return `turn between ${SIDE_NAMES[first]} and ${SIDE_NAMES[second]}`;
}

/** The cells to show for a fault. */
export function faultCells(links: Links, fault: Fault): Cell[] {
  if ("numbers" in fault) return fault.numbers.map((number) => links.numbers[number - 1]);
  return fault.rule === "loop" ? trace(links, links.linked, fault.cells[0]) : [...fault.cells];
}

/** A fault as a clause. With `would`, it is one that a move has yet to cause. */
export function faultText(links: Links, fault: Fault, would = false): string {
  const [has, is] = would ? ["would have", "would be"] : ["has", "is"];
  if ("numbers" in fault) {
    const [a, b] = fault.numbers.slice(0, 2).sort((one, other) => one - other);
    if (fault.rule === "route") return `${a} ${has} no way left to ${b}`;
    if (fault.rule === "order") return `${a} ${is} joined to ${b} without ${a + 1} between them`;
    const [c, d] = fault.numbers.slice(2).sort((one, other) => one - other);
    return `the path from ${a} to ${b} ${has} to cross the path from ${c} to ${d}`;
  }
  const { rule, cells } = fault;
  const name = nameOf(links, cells[0]);
  if (rule === "loop") return `there ${is} a loop through ${name}`;
  if (rule === "branch") return `the links at ${name} do not make one path`;
  if (rule === "dead-end")
    return `${name} ${is} ${links.open[cells[0]] ? "a dead end" : "shut in"}`;
  const names =
    cells.length > CELLS_LISTED
      ? `the ${cells.length} cells around ${name}`
      : listOf(
          cells.toSorted((a, b) => a - b).map((cell) => nameOf(links, cell)),
          "or",
        );
  return `the path ${has} no way through ${names} from one number to the next`;
}

function violations(puzzle: ZipPuzzle, position: Position): Violation[] {
  const drawn = linksOf(puzzle, position);
  const crossed = wallSides(puzzle).filter(([a, b]) => drawn[a] & (1 << directionTo(puzzle, a, b)));
  if (crossed.length > 0) {
    return crossed.map((side) => {
      const text = `the path crosses the wall between ${listOf(side.map((cell) => nameOf(puzzle, cell)))}`;
      return { rule: "wall", text, cells: side, sides: [side] };
    });
  }
  const path = pathOf(puzzle, position);
  const numbers = numberCells(puzzle);
  const met = path.filter((cell) => numbers.includes(cell));
  const skipped = met.findIndex((cell, index) => cell !== numbers[index]);
  if (skipped >= 0) {
    const text = `the path reaches ${numbers.indexOf(met[skipped]) + 1} before ${skipped + 1}`;
    return [{ rule: "order", text, cells: [met[skipped]] }];
  }
  const links = new Links(puzzle).load(position);
  const { fault } = links;
  // A dead end breaks no rule yet.
  if (fault && fault.rule !== "dead-end") {
    return [{ rule: fault.rule, text: faultText(links, fault), cells: faultCells(links, fault) }];
  }
  const missed = [...position.keys()].filter((cell) => !path.includes(cell));
  if (met.length < numbers.length || missed.length === 0) return [];
  const text = `the path ends at ${numbers.length}, but has missed ${counted(missed.length, "cell")}`;
  return [{ rule: "missed", text, cells: missed }];
}

/** The links still to draw. Each one serves two cells. */
function remaining(puzzle: ZipPuzzle, position: Position): number {
  const links = linksOf(puzzle, position);
  const lacking = linksNeeded(puzzle).map((needed, cell) =>
    Math.abs(needed - countBits(links[cell])),
  );
  return Math.ceil(lacking.reduce((sum, count) => sum + count, 0) / 2);
}

export const rules: Rules<ZipPuzzle> = {
  title: () => "Zip",
  describe: ({ walls }) => [
    "Draw one path that passes through every cell exactly once.",
    "It starts on 1, meets the numbers in order and ends on the highest.",
    `It moves up, down, left or right${walls.length > 0 ? ", and never crosses a wall" : ""}.`,
  ],
  values: () => VALUES.map((value) => ({ value, name: valueName(value) })),
  violations,
  remaining,
  rivals: () => [],
};
