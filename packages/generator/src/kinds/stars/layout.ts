// The first draft of a board: a solution, and regions that each hold two of its stars.
import type { Cell } from "@gridwright/core";
import { neighboursOf } from "@gridwright/core/internal/queens";
import type { Random } from "../../random.ts";

const MOST_NODES = 3000;

/** The cells of the stars, two in each line; `null` if the search runs long. */
export function randomStars(size: number, random: Random): Cell[] | null {
  const pairs: number[][] = [];
  for (let left = 0; left < size; left++) {
    for (let right = left + 2; right < size; right++) pairs.push([left, right]);
  }
  const need = new Array<number>(size).fill(2);
  let nodes = 0;

  /** Two neighbouring columns hold at most one star in any two rows. */
  function hasRoom(rowsLeft: number): boolean {
    const most = (rowsLeft + 1) >> 1;
    return need.every((own, column) => own + (need[column + 1] ?? 0) <= most);
  }

  function fillFrom(row: number, barred: number): Cell[] | null {
    if (row === size) return [];
    if (++nodes > MOST_NODES) return null;
    const open = pairs.filter((pair) => pair.every((at) => need[at] > 0 && !((barred >> at) & 1)));
    for (const [left, right] of random.shuffle(open)) {
      need[left]--;
      need[right]--;
      const rest = hasRoom(size - 1 - row) && fillFrom(row + 1, ((7 << left) | (7 << right)) >> 1);
      if (rest) return [row * size + left, row * size + right, ...rest];
      need[left]++;
      need[right]++;
    }
    return null;
  }

  return fillFrom(0, 0);
}

/** The shortest way over free cells from a star to another that is free. */
function wayToPartner(
  size: number,
  from: Cell,
  stars: readonly Cell[],
  regionOf: readonly number[],
  random: Random,
) {
  const ways = new Map<Cell, Cell[]>([[from, [from]]]);
  for (const [cell, way] of ways) {
    for (const next of random.shuffle(neighboursOf(size, cell))) {
      if (ways.has(next) || regionOf[next] >= 0) continue;
      if (stars.includes(next)) return [...way, next];
      ways.set(next, [...way, next]);
    }
  }
  return null;
}

/** For each cell, its region. Some regions are kept small, since a solve starts from those. */
export function randomRegions(
  size: number,
  stars: readonly Cell[],
  random: Random,
): number[] | null {
  const regionOf = new Array<number>(size * size).fill(-1);
  // Pairing from one side to the other seldom strands a star.
  for (let region = 0; region < size; region++) {
    const first = stars.find((cell) => regionOf[cell] < 0) as Cell;
    const way = wayToPartner(size, first, stars, regionOf, random);
    if (!way) return null;
    for (const cell of way) regionOf[cell] = region;
  }
  const growthChances = random.shuffle(
    Array.from({ length: size }, (_, rank) => (rank < size / 3 ? 0.03 : 1)),
  );
  for (
    let free = [...regionOf.keys()];
    free.length > 0;
    free = free.filter((cell) => regionOf[cell] < 0)
  ) {
    for (const cell of random.shuffle(free)) {
      const region = regionOf[random.pick(neighboursOf(size, cell))];
      if (regionOf[cell] < 0 && region >= 0 && random.fraction() < growthChances[region])
        regionOf[cell] = region;
    }
  }
  return regionOf;
}
