import type { Cell } from "../../../grid/board.ts";
import { cellName, listOf } from "../../../grid/wording.ts";
import { maskOf } from "../../../latin/candidate-grid.ts";
import type { Rung } from "../../../latin/rung.ts";
import type { Words } from "../../../latin/witness.ts";
import { type CluedGrid, clueRung, type View } from "./clued-grid.ts";
import { clueWords, mustShow } from "./phrases.ts";

// What a clue says at a glance, before any counting.

function isOpenTo(grid: CluedGrid, cell: Cell, height: number): boolean {
  return grid.values[cell] === 0 && (grid.candidates[cell] & maskOf(height)) !== 0;
}

function mustShowWords(views: readonly View[], remark: string): () => Words {
  return () => clueWords(views, `${mustShow(...views)}, ${remark}`);
}

export const clueOne = clueRung(
  { name: "clue-one", title: "A clue of 1", grade: "easy" },
  (grid, view) => {
    const { size } = grid.layout;
    const nearest = view.cells[0];
    if (view.count !== 1 || !isOpenTo(grid, nearest, size)) return false;
    grid.witness?.because(
      [nearest],
      0,
      mustShowWords([view], "and only the tallest hides all the rest"),
    );
    grid.place(nearest, size);
    return true;
  },
);

export const staircase = clueRung(
  { name: "staircase", title: "Staircase", grade: "easy" },
  (grid, view) => {
    const { cells, count } = view;
    if (count !== cells.length) return false;
    for (let place = 0; place < count; place++) {
      if (!isOpenTo(grid, cells[place], place + 1)) continue;
      grid.witness?.because(cells, 0, mustShowWords([view], "each taller than the one before"));
      grid.place(cells[place], place + 1);
      return true;
    }
    return false;
  },
);

export const facingClues: Rung<CluedGrid> = {
  name: "facing-clues",
  title: "Facing clues",
  grade: "easy",
  scope: "house",
  apply(grid, house) {
    const { size } = grid.layout;
    const ends = grid.views[house];
    const { cells, count } = ends[0];
    if (count + ends[1].count !== size + 1 || !isOpenTo(grid, cells[count - 1], size)) return false;
    grid.witness?.because(cells, 0, mustShowWords(ends, "rising from both ends to the tallest"));
    grid.place(cells[count - 1], size);
    return true;
  },
};

/** The tallest tower that leaves enough taller ones for the clue, `place` cells in from it. */
function limitAt({ cells, count }: View, place: number): number {
  return cells.length - count + 1 + place;
}

function edgeLimitWords({ candidates, layout }: CluedGrid, view: View): () => Words {
  const excesses = view.cells.flatMap((cell, place) => {
    const limit = limitAt(view, place);
    return candidates[cell] >> limit ? [`over ${limit} in ${cellName(layout.shape, cell)}`] : [];
  });
  const remark = `but a tower ${listOf(excesses, "or")} would leave too few taller ones to see`;
  return mustShowWords([view], remark);
}

export const edgeLimit = clueRung(
  { name: "edge-limit", title: "Edge limit", grade: "easy" },
  (grid, view) => {
    const { cells, count } = view;
    let excess = 0;
    for (let place = 0; place < count - 1; place++) {
      excess |= grid.candidates[cells[place]] >> limitAt(view, place);
    }
    if (excess === 0) return false;
    grid.witness?.because(cells.slice(0, count - 1), 0, edgeLimitWords(grid, view));
    for (let place = 0; place < count - 1; place++) {
      grid.remove(cells[place], -1 << limitAt(view, place));
    }
    return true;
  },
);

function hideAllButTheTallest(grid: CluedGrid, view: View): boolean {
  const { size } = grid.layout;
  const nearest = view.cells[0];
  const farthest = view.cells[size - 1];
  if (grid.values[farthest] !== size || !isOpenTo(grid, nearest, size - 1)) return false;
  grid.witness?.because(
    [nearest, farthest],
    ~maskOf(size),
    mustShowWords([view], `and with the ${size} at the far end the first must hide all the others`),
  );
  grid.place(nearest, size - 1);
  return true;
}

function barSecondTallest(grid: CluedGrid, view: View): boolean {
  const { size } = grid.layout;
  const second = view.cells[1];
  if (!isOpenTo(grid, second, size - 1)) return false;
  grid.witness?.because(
    view.cells.slice(0, 2),
    0,
    mustShowWords([view], `but would show 3 with the ${size - 1} second and the ${size} behind it`),
  );
  return grid.remove(second, maskOf(size - 1));
}

export const clueTwo = clueRung(
  { name: "clue-two", title: "A clue of 2", grade: "easy" },
  (grid, view) =>
    view.count === 2 && (hideAllButTheTallest(grid, view) || barSecondTallest(grid, view)),
);
