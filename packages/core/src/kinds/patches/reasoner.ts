import type { Cell, Move, Position } from "../../grid/board.ts";
import { cellName } from "../../grid/wording.ts";
import { TechniqueLoop } from "../../reasoning/loop.ts";
import { createReasoner } from "../../reasoning/reasoner.ts";
import { ANY_VALUE, type Strategy } from "../../reasoning/strategy.ts";
import { easiestFirst, whatIf } from "../../reasoning/what-if.ts";
import { cellOfClue, clueName, type PatchesPuzzle } from "./puzzle.ts";
import { areaOf, cellsIn, rectangleAt, union } from "./rectangles.ts";
import { PatchesState } from "./state.ts";

/** A person would not go through more fits than this. */
const MOST_FITS_TRIED = 40;

/** Tells a step that gives a clue the cells which its own fits leave no doubt about. */
function tellFits(state: PatchesState, clue: number, reason: string, aside: string): void {
  const { shape: puzzle } = state;
  state.observer?.because(
    state.surroundings(rectangleAt(puzzle, cellOfClue(puzzle, clue))),
    ANY_VALUE,
    () => ({
      focus: clueName(puzzle, clue),
      reason: `${reason} ${cellName(puzzle, cellOfClue(puzzle, clue))}`,
      aside,
      cells: cellsIn(puzzle, state.clues[clue].patch),
    }),
  );
}

function fillGaps(state: PatchesState, clue: number): boolean {
  const own = state.gaps.filter(({ value }) => value === clue);
  if (own.length === 0) return false;
  tellFits(state, clue, "there can be no gap in the rectangle of", "between its cells");
  state.gaps = state.gaps.filter(({ value }) => value !== clue);
  for (const { cell } of own) state.observer?.placed(cell, clue);
  return true;
}

const onlyFit: Strategy<PatchesState> = {
  name: "only-fit",
  title: "Only one fit",
  grade: "easy",
  scope: "house",
  lesson:
    "A rectangle holds one clue and overlaps no other rectangle, so some clues fit in only one way. Try prime numbers first, since they make a straight line, then large numbers, and clues near an edge.",
  apply(state, clue) {
    if (state.gaps.length > 0 && fillGaps(state, clue)) return true;
    if (state.clues[clue].fits.length !== 1 || state.clues[clue].core === state.clues[clue].patch)
      return false;
    if (state.observer) tellFits(state, clue, "only one rectangle fits around", "its only fit");
    return state.cover(clue, state.clues[clue].core);
  },
};

const onlyClue: Strategy<PatchesState> = {
  name: "only-clue",
  title: "Only one clue reaches",
  grade: "easy",
  scope: "house",
  lesson:
    "Every cell belongs to some rectangle. Look at corners and other cells far from the clues, and ask which clues could stretch that far. If only one can, it covers that cell and all those between.",
  apply(state, clue) {
    const patch = state.clues[clue].patch;
    if (patch === state.clues[clue].hull) return false;
    const grown = state.reachedAlone(clue);
    if (grown === patch) return false;
    if (!state.observer) return state.cover(clue, grown);

    // A hint names one cell: the one that gives the most.
    const { shape: puzzle } = state;
    const gain = (cell: Cell) => areaOf(union(patch, rectangleAt(puzzle, cell)));
    const cell = state.openCells(clue, true).reduce((a, b) => (gain(b) > gain(a) ? b : a));
    state.observer.because(state.surroundings(rectangleAt(puzzle, cell)), ANY_VALUE, () => ({
      focus: cellName(puzzle, cell),
      reason: `only one clue can reach ${cellName(puzzle, cell)}`,
      aside: `no other clue reaches ${cellName(puzzle, cell)}`,
      cells: [cell],
    }));
    return state.cover(clue, rectangleAt(puzzle, cell));
  },
};

const commonCells: Strategy<PatchesState> = {
  name: "common-cells",
  title: "Cells common to all fits",
  grade: "medium",
  scope: "house",
  lesson:
    "A clue may fit in several ways that all share some cells. Those cells are its own, whichever way is right. Mark them, since any other rectangle that covered one would leave this clue no room.",
  apply(state, clue) {
    if (state.clues[clue].fits.length < 2 || state.clues[clue].core === state.clues[clue].patch)
      return false;
    if (state.observer) {
      tellFits(
        state,
        clue,
        "some cells lie in every rectangle that fits around",
        "common to all its fits",
      );
    }
    return state.cover(clue, state.clues[clue].core);
  },
};

function hasFewFits(state: PatchesState, clue: number): boolean {
  return state.clues[clue].fits.length > 1 && state.clues[clue].fits.length <= MOST_FITS_TRIED;
}

const strandedCell: Strategy<PatchesState> = {
  name: "stranded-cell",
  title: "A stranded cell",
  grade: "hard",
  scope: "house",
  lesson:
    "A rectangle can shut a cell off from every clue that could reach it, often in a corner or along an edge. Every cell must be covered, so such a rectangle is wrong.",
  apply(state, clue) {
    if (!hasFewFits(state, clue)) return false;
    const { shape: puzzle } = state;
    const restore = state.checkpoint();
    for (const cell of state.openCells(clue)) {
      state.claim(clue, rectangleAt(puzzle, cell));
      state.claim(clue, state.clues[clue].core);
      const covered = state.clues[clue].patch;
      const stranded = state.strandedCell();
      restore();
      if (stranded < 0) continue;
      const [from, over, left] = [cellOfClue(puzzle, clue), cell, stranded].map((one) =>
        cellName(puzzle, one),
      );
      state.observer?.because(
        state.surroundings(union(covered, rectangleAt(puzzle, stranded))),
        ANY_VALUE,
        () => ({
          focus: `${clueName(puzzle, clue)}, and ${left}`,
          reason: `a rectangle from ${from} over ${over} would leave ${left} out of every clue's reach`,
          cells: [...cellsIn(puzzle, covered), stranded],
        }),
      );
      state.ruleOut(cell, clue);
      return true;
    }
    return false;
  },
};

/** The clues with the fewest fits first, since theirs are the easiest to follow. */
function* suppositions(state: PatchesState): Iterable<Move[]> {
  const clues = [...state.shape.clues.keys()].filter((clue) => hasFewFits(state, clue));
  for (const isTight of [true, false]) {
    yield clues
      .filter((clue) => state.clues[clue].fits.length <= 3 === isTight)
      .flatMap((value) => state.openCells(value).map((cell) => ({ cell, value })));
  }
}

const FORCING = [onlyFit, onlyClue, commonCells];

export const loop = new TechniqueLoop<PatchesState>(
  [
    ...FORCING,
    strandedCell,
    whatIf({ suppositions, follow: easiestFirst(FORCING), shortEnough: 1 }),
  ],
  { liftAt: { hard: 4 }, takeEasySteps: (state) => state.settle() },
);

const load = (puzzle: PatchesPuzzle, position?: Position) => new PatchesState(puzzle, position);

export const reasoner = createReasoner({ loop, load, loadGivens: load });
