import { bitsOf, lowestBit } from "../../grid/bits.ts";
import type { Cell, Move, Position } from "../../grid/board.ts";
import { TechniqueLoop } from "../../reasoning/loop.ts";
import { createReasoner } from "../../reasoning/reasoner.ts";
import type { Strategy } from "../../reasoning/strategy.ts";
import { easiestFirst, type Follow, whatIf } from "../../reasoning/what-if.ts";
import { type Fault, type Links, SIDE_COUNT } from "./links.ts";
import { nameOf, pathOf, type ZipPuzzle } from "./puzzle.ts";
import { findCrossing, findCutOff, findFault } from "./routes.ts";
import { faultCells, faultText } from "./rules.ts";
import { ZipState } from "./state.ts";

/** Fills a forced cell, and follows the path from it both ways for as long as the cells are forced. */
function runFrom(
  { links, isPlaced }: ZipState,
  start: Cell,
  isForced: (cell: Cell) => boolean,
): Move[] {
  const run: Move[] = [];
  const fill = (cell: Cell) => {
    run.push({ cell, value: links.open[cell] });
    isPlaced[cell] = true;
    links.fill(cell, links.open[cell]);
  };
  fill(start);
  for (let way of bitsOf(links.linked[start])) {
    run.reverse();
    for (
      let cell = start + links.strides[way];
      !links.fault && isForced(cell);
      cell += links.strides[way]
    ) {
      if (!isPlaced[cell]) fill(cell);
      if (links.needed[cell] === 1) break;
      way = lowestBit(links.open[cell] & ~(1 << (way ^ 2)));
    }
  }
  return run;
}

const twoSides: Strategy<ZipState> = {
  name: "two-sides",
  title: "Corners and corridors",
  grade: "easy",
  scope: "house",
  lesson:
    "The path goes into every cell and out again, so a cell with only two open sides uses both. Start with corners and cells between walls. A cell that has both its links is closed to its other neighbours, which makes new corners.",
  apply(state, cell) {
    const { links } = state;
    if (state.isPlaced[cell] || !links.isForced(cell)) return false;
    const run = runFrom(state, cell, (next) => links.isForced(next));
    if (!state.observer) return true;
    const cells = run.map((move) => move.cell);
    state.tell(cells, () => {
      const name = nameOf(links, cell);
      const room =
        links.needed[cell] === 1
          ? "is an end of the path with only one open side"
          : "has only two open sides";
      const more =
        run.length > 1
          ? `, and the ${run.length > 2 ? "cells beyond it have" : "next cell has"} no choice either`
          : "";
      return {
        focus: name,
        reason: `${name} ${room}${more}`,
        aside: "no other way",
        cells: [cell],
      };
    });
    for (const move of run) state.observer.placed(move.cell, move.value);
    return true;
  },
};

/** Closes a side between two ends that must not meet. */
function keepApart(
  state: ZipState,
  cell: Cell,
  isWrong: (other: Cell) => boolean,
  why: (other: Cell) => string,
): boolean {
  const { links } = state;
  for (let rest = links.undecided(cell); rest !== 0; rest &= rest - 1) {
    const other = cell + links.strides[lowestBit(rest)];
    if (!isWrong(other)) continue;
    if (state.observer) {
      const cells = [...state.pieceFrom(cell), ...state.pieceFrom(other)];
      state.tell(cells, () => ({
        focus: `${nameOf(links, cell)} and ${nameOf(links, other)}`,
        reason: why(other),
        cells,
      }));
    }
    return state.decide(cell, lowestBit(rest), false);
  }
  return false;
}

const numberOrder: Strategy<ZipState> = {
  name: "number-order",
  title: "Numbers in order",
  grade: "easy",
  scope: "house",
  lesson:
    "Along the path, each number lies between the one below it and the one above it. So two numbers that do not follow each other cannot be linked, and neither can the pieces of path that lead from them. Treat that side as a wall.",
  apply(state, cell) {
    const { links } = state;
    const told = (end: Cell) =>
      `${nameOf(links, end)} ${links.numbers.includes(end) ? "is" : "leads to"} ${links.nearest[end]}`;
    return (
      links.nearest[cell] !== 0 &&
      keepApart(
        state,
        cell,
        (other) => links.isOutOfOrder(cell, other),
        (other) =>
          links.nearest[cell] === links.nearest[other]
            ? `${told(cell)} and ${told(other)}, and the path cannot return to a number`
            : `${told(cell)} and ${told(other)}, and those numbers do not follow each other`,
      )
    );
  },
};

const noLoop: Strategy<ZipState> = {
  name: "no-loop",
  title: "No loops",
  grade: "easy",
  scope: "house",
  lesson:
    "There is one path, and it never returns to a cell. When the two ends of a piece of path lie side by side, linking them would close a loop. Each must go another way.",
  apply(state, cell) {
    const { links } = state;
    return (
      links.farEnd[cell] !== cell &&
      keepApart(
        state,
        cell,
        (other) => links.farEnd[cell] === other,
        (other) =>
          `${nameOf(links, cell)} and ${nameOf(links, other)} are the ends of one piece, which must not close into a loop`,
      )
    );
  },
};

/** Whether a link would neither use a cell up nor extend a number's piece, and so block nothing. */
function isHarmless(links: Links, a: Cell, b: Cell): boolean {
  return links.lacking(a) + links.lacking(b) === 4 && links.nearest[a] + links.nearest[b] === 0;
}

/** The `apply` that tries a side linked, or closed, and decides it the other way at such a fault. */
function tryingSides(
  asLinked: boolean,
  find: (links: Links) => Fault | null,
  rule?: Fault["rule"],
) {
  return (state: ZipState, cell: Cell): boolean => {
    const { links } = state;
    let restore: (() => void) | undefined;
    // Each side is tried from the cell above it or to its left.
    for (let rest = links.undecided(cell) & 6; rest !== 0; rest &= rest - 1) {
      const way = lowestBit(rest);
      const other = cell + links.strides[way];
      if (asLinked && isHarmless(links, cell, other)) continue;
      restore ??= links.checkpoint();
      if (asLinked) links.join(cell, way);
      else links.closeAll(cell, 1 << way);
      const fault = links.fault ? null : find(links);
      restore();
      if (!fault || fault.rule !== (rule ?? fault.rule)) continue;
      state.tell(null, () => {
        const focus = `${nameOf(links, cell)} and ${nameOf(links, other)}`;
        const reason = `${asLinked ? "with" : "without"} a link between ${focus}, ${faultText(links, fault, true)}`;
        return { focus, reason, cells: [cell, other, ...faultCells(links, fault)] };
      });
      return state.decide(cell, way, !asLinked);
    }
    return false;
  };
}

const keepRoute: Strategy<ZipState> = {
  name: "keep-a-route",
  title: "Leave a way for later numbers",
  grade: "medium",
  scope: "house",
  lesson:
    "A piece of path is a barrier to the rest of the path. Before you make a link, check that every number can still reach the next one. If the link would cut two such numbers off from each other, it is wrong.",
  apply: tryingSides(true, findCutOff, "route"),
};

const noPocket: Strategy<ZipState> = {
  name: "no-pocket",
  title: "No sealed pockets",
  grade: "medium",
  scope: "house",
  lesson:
    "The path must pass through every group of empty cells, on its way from some number to the next. A link is wrong if it seals a group off, or leaves it open only to numbers that do not follow each other.",
  apply: tryingSides(true, findCutOff, "pocket"),
};

const bottleneck: Strategy<ZipState> = {
  name: "bottleneck",
  title: "Bottlenecks",
  grade: "hard",
  scope: "house",
  lesson:
    "Look for a narrow gap between walls and pieces of path. If it is the only way from a number to the next, or a group of cells cannot be filled without it, the path goes through it.",
  apply: tryingSides(false, findCutOff),
};

const noCrossing: Strategy<ZipState> = {
  name: "no-crossing",
  title: "The path cannot cross itself",
  grade: "hard",
  scope: "house",
  lesson:
    "Go once round the edge of the board, or round a wall, and read the numbers of the pieces that touch it. They can rise once and fall once. If they went low, high, low, high, the early part of the path would have to cross the late part.",
  apply: tryingSides(true, findCrossing),
};

/** Each way on from the end of a piece, and then each way through a cell with three open sides. */
function* suppositions({ links }: ZipState): Iterable<Move[]> {
  const cells = [...links.open.keys()].filter((cell) => !links.isForced(cell));
  const each = (cell: Cell, from: number) =>
    bitsOf(links.undecided(cell)).map((way) => ({ cell, value: from ^ (1 << way) }));
  yield cells.flatMap((cell) => (links.lacking(cell) === 1 ? each(cell, links.linked[cell]) : []));
  yield cells.flatMap((cell) =>
    links.lacking(cell) === 2 && SIDE_COUNT[links.open[cell]] === 3
      ? each(cell, links.open[cell])
      : [],
  );
}

function takeEasySteps(state: ZipState): boolean {
  const { links, isPlaced } = state;
  if (!links.settle(true)) return false;
  for (let cell = 0; cell < isPlaced.length; cell++) isPlaced[cell] = links.lacking(cell) === 0;
  return true;
}

/** A forced move of a what-if. It runs on like `twoSides`, but past loops and wrong orders too. */
const onlyWay: Strategy<ZipState> = {
  ...twoSides,
  apply(state, cell) {
    const { links } = state;
    if (state.isPlaced[cell]) return false;
    const pieces: Cell[] = [];
    const isForced = (next: Cell) => {
      const wrong = links.wrongSides(next);
      if (SIDE_COUNT[links.open[next] & ~wrong] !== links.needed[next]) return false;
      if (wrong === 0) return true;
      for (const end of [next, ...bitsOf(wrong).map((way) => next + links.strides[way])])
        pieces.push(...state.pieceFrom(end));
      links.closeAll(next, wrong);
      return true;
    };
    if (!isForced(cell)) return false;
    const run = runFrom(state, cell, isForced);
    state.tell([...pieces, ...run.map((move) => move.cell)], () => {
      const why = pieces.length > 0 ? " that makes no loop and keeps the numbers in order" : "";
      const focus = nameOf(links, cell);
      return {
        focus,
        reason: `there is only one way on from ${focus}${why}`,
        isRun: true,
        aside: "no other way",
        cells: [cell],
      };
    });
    for (const move of run) state.observer?.placed(move.cell, move.value);
    return true;
  },
};

const followInSteps = easiestFirst([onlyWay, numberOrder, noLoop]);

/** Most suppositions lead to no fault, which is quicker to see without counting the moves. */
const follow: Follow<ZipState> = (state, supposition, trial) => {
  // A trial that is repeated for its words is already known to fail.
  if (trial.recorded) return followInSteps(state, supposition, trial);
  const { links } = state;
  const restore = links.checkpoint();
  links.fill(supposition.cell, supposition.value);
  const isWrong = !links.settle() || findFault(links) !== null;
  restore();
  return isWrong && followInSteps(state, supposition, trial);
};

export const loop = new TechniqueLoop<ZipState>(
  [
    twoSides,
    numberOrder,
    noLoop,
    keepRoute,
    noPocket,
    bottleneck,
    noCrossing,
    whatIf({ suppositions, follow, shortEnough: 1 }),
  ],
  { liftAt: { medium: 5 }, takeEasySteps },
);

const load = (puzzle: ZipPuzzle, position?: Position) => new ZipState(puzzle, position);

export const reasoner = createReasoner({ loop, load, loadGivens: load, sequence: pathOf });
