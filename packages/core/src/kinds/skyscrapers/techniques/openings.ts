import type { Cell } from "../../../grid/board.ts";
import { cellName, listOf } from "../../../grid/wording.ts";
import { maskOf, type Strategy, type Words } from "../../../reasoning/strategy.ts";
import { type CluedGrid, clueStrategy, clueWords, mustShow, type View } from "./clued-grid.ts";

// What a clue says at a glance, before any counting.

function isOpenTo(grid: CluedGrid, cell: Cell, height: number): boolean {
  return grid.values[cell] === 0 && (grid.candidates[cell] & maskOf(height)) !== 0;
}

function mustShowWords(views: readonly View[], remark: string): () => Words {
  return () => clueWords(views, `${mustShow(...views)}, ${remark}`);
}

export const clueOne = clueStrategy(
  {
    name: "clue-one",
    title: "A clue of 1",
    grade: "easy",
    lesson:
      "A clue of 1 sees a single tower. Only the tallest tower hides all the others, so it stands right next to the clue.",
  },
  (grid, view) => {
    const { size } = grid.layout;
    const nearest = view.cells[0];
    if (view.count !== 1 || !isOpenTo(grid, nearest, size)) return false;
    grid.observer?.because(
      [nearest],
      0,
      mustShowWords([view], "and only the tallest hides all the rest"),
    );
    grid.place(nearest, size);
    return true;
  },
);

export const staircase = clueStrategy(
  {
    name: "staircase",
    title: "Staircase",
    grade: "easy",
    lesson:
      "A clue as large as the board sees every tower. None may hide another, so they rise in order from the clue: 1, 2, 3 and so on.",
  },
  (grid, view) => {
    const { cells, count } = view;
    if (count !== cells.length) return false;
    for (let place = 0; place < count; place++) {
      if (!isOpenTo(grid, cells[place], place + 1)) continue;
      grid.observer?.because(cells, 0, mustShowWords([view], "each taller than the one before"));
      grid.place(cells[place], place + 1);
      return true;
    }
    return false;
  },
);

export const facingClues: Strategy<CluedGrid> = {
  name: "facing-clues",
  title: "Facing clues",
  grade: "easy",
  lesson:
    "When the two clues of a line add up to one more than its length, every tower is seen from one end or the other. The heights rise from both ends to the tallest. Count in from either clue by its number to find the tallest.",
  scope: "house",
  apply(grid, house) {
    const { size } = grid.layout;
    const ends = grid.views[house];
    const { cells, count } = ends[0];
    if (count + ends[1].count !== size + 1 || !isOpenTo(grid, cells[count - 1], size)) return false;
    grid.observer?.because(cells, 0, mustShowWords(ends, "rising from both ends to the tallest"));
    grid.place(cells[count - 1], size);
    return true;
  },
};

/** The tallest tower that leaves enough taller ones for the clue, `place` cells in from it. */
function limitAt({ cells, count }: View, place: number): number {
  return cells.length - count + 1 + place;
}

function edgeLimitWords({ candidates, layout }: CluedGrid, view: View): () => Words {
  return () => {
    const limits = view.cells.flatMap((cell, place) => {
      const limit = limitAt(view, place);
      return candidates[cell] >> limit
        ? [`${cellName(layout.shape, cell)} is at most ${limit}`]
        : [];
    });
    const remark = "and a tall tower too near that end would hide too many";
    return { ...mustShowWords([view], remark)(), summary: listOf(limits) };
  };
}

export const edgeLimit = clueStrategy(
  {
    name: "edge-limit",
    title: "Edge limit",
    grade: "easy",
    lesson:
      "A large clue needs room to rise, so tall towers cannot stand close to it. A clue of 3 keeps the two tallest out of the first cell, and the tallest out of the second. A larger clue pushes them further back.",
  },
  (grid, view) => {
    const { cells, count } = view;
    let excess = 0;
    for (let place = 0; place < count - 1; place++) {
      excess |= grid.candidates[cells[place]] >> limitAt(view, place);
    }
    if (excess === 0) return false;
    grid.observer?.because(cells.slice(0, count - 1), 0, edgeLimitWords(grid, view));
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
  grid.observer?.because(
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
  grid.observer?.because(
    view.cells.slice(0, 2),
    0,
    mustShowWords([view], `but would show 3 with the ${size - 1} second and the ${size} behind it`),
  );
  return grid.remove(second, maskOf(size - 1));
}

export const clueTwo = clueStrategy(
  {
    name: "clue-two",
    title: "A clue of 2",
    grade: "easy",
    lesson:
      "A clue of 2 sees the first tower and the tallest, and no other. So the second tallest is never in the second cell. If the tallest is at the far end, the second tallest must come first to hide the rest.",
  },
  (grid, view) =>
    view.count === 2 && (hideAllButTheTallest(grid, view) || barSecondTallest(grid, view)),
);
