// The techniques that try the ways to fill one house, or two neighbouring lines.
import type { Cell } from "../../grid/board.ts";
import { cellList, counted } from "../../grid/wording.ts";
import { ANY_VALUE, type Strategy, type Words } from "../../reasoning/strategy.ts";
import { STAR } from "./puzzle.ts";
import type { StarsState } from "./state.ts";
import { agreement } from "./ways.ts";

export type Technique = Omit<Strategy<StarsState>, "scope" | "apply">;

/** A person sees every way to fill this many cells at a glance. */
const SMALL_SHAPE = 5;

/** With more room than this, the ways to fit some stars have nothing in common. */
export function isTight(cells: number, stars: number): boolean {
  return cells <= 4 * stars + 2;
}

/** "r2c2 or r4c2". A longer list is left to the move, which names the cells again. */
function anyOf({ size }: StarsState, cells: readonly Cell[]): string {
  if (cells.length > 4) return `any of ${cells.length} cells`;
  return cellList({ rows: size, columns: size }, cells, "or");
}

/** Tells the observer, and then places one star or crosses out some cells. */
export function take(
  state: StarsState,
  houses: readonly number[],
  star: Cell | undefined,
  crosses: readonly Cell[],
  words: () => Words,
): boolean {
  if (star === undefined && crosses.length === 0) return false;
  state.observer?.because(state.premise(houses), ANY_VALUE, () => ({
    cells: houses.flatMap((house) => state.houses[house].cells),
    ...words(),
  }));
  if (star !== undefined) state.place(star);
  else for (const cell of crosses) state.ruleOut(cell, STAR);
  return true;
}

export const lastCells: Strategy<StarsState> = {
  name: "last-cells",
  title: "Last cells",
  grade: "easy",
  lesson:
    "When a row, column or region has only as many open cells as it needs stars, they all hold one. Each star rules out the eight cells that touch it, and a house that has all its stars rules out the rest of itself.",
  scope: "house",
  apply(state, house) {
    const need = state.need[house];
    if (need <= 0 || need !== state.room[house]) return false;
    return take(state, [house], state.openIn(house)[0], [], () => ({
      focus: state.nameOf(house),
      reason: `${state.nameOf(house)} has only ${counted(need, "cell")} left for ${state.wantOf(house)}`,
      aside: `no other room in ${state.nameOf(house)}`,
    }));
  },
};

/** Tries every way to fill one house whose number of open cells `fits`. */
function fitting(
  technique: Technique,
  fits: (room: number, need: number) => boolean,
): Strategy<StarsState> {
  return {
    ...technique,
    scope: "house",
    apply(state, house) {
      const need = state.need[house];
      if (need <= 0 || !fits(state.room[house], need)) return false;
      const { star, crosses } = agreement(state, state.openIn(house), need);
      return take(state, [house], star, crosses, () => {
        const [focus, want] = [state.nameOf(house), state.wantOf(house)];
        return star === undefined
          ? {
              focus,
              reason: `a star at ${anyOf(state, crosses)} would leave ${focus} no room for ${want}`,
              aside: `to leave room in ${focus}`,
              summary: "they are all crossed out",
            }
          : {
              focus,
              reason: `every way to fit ${want} into ${focus} uses the same cell`.replace(
                "its ",
                "the ",
              ),
              aside: `the only fit in ${focus}`,
            };
      });
    },
  };
}

export const smallShape = fitting(
  {
    name: "small-shape",
    title: "Small shape",
    grade: "easy",
    lesson:
      "Stars cannot touch, so a few open cells hold them in only a few ways. Three cells in a line take a star at each end. A cell that every way uses is a star, and a cell that every way touches is crossed out.",
  },
  (room) => room <= SMALL_SHAPE,
);

export const crowding = fitting(
  {
    name: "crowding",
    title: "Crowding",
    grade: "medium",
    lesson:
      "A block of 2×2 cells holds at most one star, so cover a house with such blocks to see how much room it has. Cross out any cell, inside it or beside it, whose star would leave too little.",
  },
  (room, need) => room > SMALL_SHAPE && isTight(room, need),
);

export const squeeze: Strategy<StarsState> = {
  name: "squeeze",
  title: "Squeeze",
  grade: "hard",
  lesson:
    "Two neighbouring lines share their 2×2 blocks, and each block holds at most one star. When the blocks are only just enough for both lines, a block with one open cell has a star, and a cell that touches all of a block is out.",
  scope: "board",
  apply(state) {
    const { size, need, room } = state;
    for (let line = 0; line < 2 * size - 1; line++) {
      const stars = need[line] + need[line + 1];
      if (
        line === size - 1 ||
        need[line] * need[line + 1] === 0 ||
        room[line] + room[line + 1] > 4 * stars
      )
        continue;
      const { star, crosses } = agreement(
        state,
        [...state.openIn(line), ...state.openIn(line + 1)],
        stars,
      );
      const words = () => {
        const focus = state.nameOf(line, line + 1);
        const agreed =
          star === undefined
            ? `leaves no room for a star at ${anyOf(state, crosses)}`
            : "uses the same cell";
        return {
          focus,
          reason: `every way to fit ${stars} more stars into ${focus} ${agreed}`,
          summary: "they are crossed out",
        };
      };
      if (take(state, [line, line + 1], star, crosses, words)) return true;
    }
    return false;
  },
};
