// Counting the stars that regions put into a band of neighbouring rows or columns.
import type { Cell } from "../../grid/board.ts";
import { counted } from "../../grid/wording.ts";
import type { Strategy, Words } from "../../reasoning/strategy.ts";
import { isTight, type Technique, take } from "./fitting.ts";
import { SORTS } from "./puzzle.ts";
import type { StarsState } from "./state.ts";
import { agreement, capacity } from "./ways.ts";

/** One region's open cells, by the rows or by the columns that they lie in. */
class Spread {
  readonly region: number;
  readonly need: number;
  /** A mask of the lines. */
  readonly lines: number = 0;
  private readonly state: StarsState;
  private readonly open: readonly Cell[];
  private readonly bits: readonly number[];
  private readonly capacities = new Map<number, number>();

  constructor(state: StarsState, region: number, sort: number) {
    this.state = state;
    this.region = region;
    this.need = state.need[region];
    this.open = state.openIn(region);
    this.bits = this.open.map(
      (cell) => 1 << (state.housesAt[SORTS * cell + sort] - sort * state.size),
    );
    for (const bit of this.bits) this.lines |= bit;
  }

  cellsIn(lines: number): Cell[] {
    return this.open.filter((_, index) => this.bits[index] & lines);
  }

  /** The most of its stars that fit in some lines. */
  capacityIn(lines: number): number {
    const own = lines & this.lines;
    if (own === 0 || own === this.lines) return own === 0 ? 0 : this.need;
    const most = this.capacities.get(own) ?? capacity(this.state, this.cellsIn(own), this.need);
    this.capacities.set(own, most);
    return most;
  }
}

interface Band {
  /** As houses, and as a mask. */
  readonly lines: readonly number[];
  readonly mask: number;
  readonly need: number;
  /** The regions that reach into it. */
  readonly spreads: readonly Spread[];
}

function totalOf(spreads: readonly Spread[], amount: (spread: Spread) => number): number {
  let total = 0;
  for (const spread of spreads) total += amount(spread);
  return total;
}

const regionsOf = (spreads: readonly Spread[]) => spreads.map(({ region }) => region);

/** Tries a rule on every band of `least` to `most` rows or columns, the narrowest first. */
function onBands(
  technique: Technique,
  least: number,
  most: number,
  rule: (state: StarsState, band: Band) => boolean,
): Strategy<StarsState> {
  return {
    ...technique,
    scope: "board",
    apply(state) {
      const { size, need } = state;
      const bySort: Spread[][] = [[], []];
      for (let region = 2 * size; region < state.houseCount; region++) {
        if (need[region] > 0)
          for (const sort of [0, 1]) bySort[sort].push(new Spread(state, region, sort));
      }
      for (let width = least; width <= Math.min(most, size - 1); width++) {
        for (let first = 0; first + width <= 2 * size; first++) {
          if ((first % size) + width > size || need[first] === 0 || need[first + width - 1] === 0)
            continue;
          const mask = ((1 << width) - 1) << (first % size);
          const spreads = bySort[first < size ? 0 : 1].filter(({ lines }) => lines & mask);
          const band = { lines: [] as number[], mask, need: 0, spreads };
          for (let line = first; line < first + width; line++) {
            band.lines.push(line);
            band.need += need[line];
          }
          if (rule(state, band)) return true;
        }
      }
      return false;
    },
  };
}

/** Regions within a band use up its stars, or a band within regions uses up theirs. */
function count(state: StarsState, { lines, mask, need, spreads }: Band): boolean {
  const cross = (inner: readonly number[], outer: readonly number[], cells: readonly Cell[]) =>
    take(state, [...inner, ...outer], undefined, cells, (): Words => {
      const [inside, around] = [state.nameOf(...inner), state.nameOf(...outer)];
      const [lie, needs] = inner.length > 1 ? ["lie", "need"] : ["lies", "needs"];
      const stars = ["the last star", "both stars left"][need - 1] ?? `all ${need} stars left`;
      return {
        focus: `${inside} and ${around}`,
        reason: `${inside} ${lie} within ${around} and ${needs} ${stars} there`,
        aside: `${inside} ${lie} within ${around}`,
        summary: `the rest of ${around} is crossed out`,
        cells: inner.flatMap((house) => state.openIn(house)),
      };
    });
  const isWithin = (spread: Spread) => (spread.lines & ~mask) === 0;
  if (spreads.every(isWithin)) return false;
  if (totalOf(spreads, (spread) => (isWithin(spread) ? spread.need : 0)) === need) {
    const rest = spreads.flatMap((spread) => (isWithin(spread) ? [] : spread.cellsIn(mask)));
    return cross(regionsOf(spreads.filter(isWithin)), lines, rest);
  }
  if (totalOf(spreads, (spread) => spread.need) !== need) return false;
  return cross(
    lines,
    regionsOf(spreads),
    spreads.flatMap((spread) => spread.cellsIn(~mask)),
  );
}

/** When the least, or the most, that the regions can put in a band is its need, each puts just that. */
function countLimits(state: StarsState, { lines, mask, need, spreads }: Band): boolean {
  const leastOf = (spread: Spread) => spread.need - spread.capacityIn(~mask);
  const isLeast = totalOf(spreads, leastOf) === need;
  const amountOf = isLeast ? leastOf : (spread: Spread) => spread.capacityIn(mask);
  if (!isLeast && totalOf(spreads, amountOf) !== need) return false;
  const givers = regionsOf(spreads.filter((spread) => amountOf(spread) > 0));

  function settle(spread: Spread, isInside: boolean): boolean {
    const cells = spread.cellsIn(isInside ? mask : ~mask);
    const stars = isInside ? amountOf(spread) : spread.need - amountOf(spread);
    if (stars > 0 && !isTight(cells.length, stars)) return false;
    const { star, crosses } =
      stars === 0 ? { star: undefined, crosses: cells } : agreement(state, cells, stars);
    return take(state, [...lines, ...givers, spread.region], star, crosses, () => {
      const focus = state.nameOf(...lines);
      const limit = isLeast
        ? `must put at least ${need} more in ${focus}, all that fit`
        : `can put at most ${need} more in ${focus}, all of them needed`;
      const exact = `${state.nameOf(spread.region)} gets ${stars > 0 ? `exactly ${counted(stars, "more star")}` : "no more stars"} ${isInside ? "there" : "elsewhere"}`;
      return {
        focus,
        reason: `${state.nameOf(...givers)} ${limit}, which means that ${exact}`,
        brief: `counting the stars of ${focus} shows that ${exact}`,
        summary: "the marked cells are crossed out",
      };
    });
  }

  return spreads.some(
    (spread) => (spread.lines & ~mask) !== 0 && (settle(spread, true) || settle(spread, false)),
  );
}

export const confinement = onBands(
  {
    name: "confinement",
    title: "Confinement",
    grade: "medium",
    lesson:
      "When a region's open cells lie in one line and it needs as many stars as the line does, the rest of the line is out. It works the other way too: a line within one region rules out the rest of that region.",
  },
  1,
  1,
  count,
);

export const counting = onBands(
  {
    name: "counting",
    title: "Counting",
    grade: "hard",
    lesson:
      "Take some neighbouring rows or columns. If regions that lie wholly within them need all their stars, the rest of those lines is out. If the lines lie wholly within regions that need no more stars than they do, the rest of those regions is out.",
  },
  2,
  Infinity,
  count,
);

export const finnedCount = onBands(
  {
    name: "finned-count",
    title: "Finned count",
    grade: "hard",
    lesson:
      "A region that sticks out of some lines by only a few cells must still put stars inside them. Add up the least that each region must put there, or the most that it can. If that is just what the lines need, every region puts in exactly that many.",
  },
  1,
  Infinity,
  countLimits,
);
