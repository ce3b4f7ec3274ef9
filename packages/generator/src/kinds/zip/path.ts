import { type Cell, neighboursIn } from "@gridwright/core/internal";
import type { Random } from "../../random.ts";

/** The chance that a change which adds a turn is kept. Straighter paths need fewer clues. */
const TURN_CHANCE = 0.3;
const CHANGES_PER_CELL = 30;

function isTurn(a: Cell, b: Cell, c: Cell | undefined): number {
  return c !== undefined && b - a !== c - b ? 1 : 0;
}

/**
 * A path through every cell. It starts as a zigzag and is changed by
 * backbite moves: an end links to a neighbour, and the loop that this closes is opened again.
 */
export function randomPath(size: number, random: Random): Cell[] {
  const path = Array.from({ length: size * size }, (_, cell) => {
    const column = cell % size;
    return Math.floor(cell / size) % 2 === 0 ? cell : cell - column + size - 1 - column;
  });
  const neighbours = path.map((_, cell) => neighboursIn({ rows: size, columns: size }, cell));
  for (let change = 0; change < CHANGES_PER_CELL * path.length; change++) {
    if (random.below(8) === 0) path.reverse();
    const at = path.indexOf(random.pick(neighbours[path[0]]));
    if (at === 1) continue;
    const gained = isTurn(path[1], path[0], path[at]) + isTurn(path[0], path[at], path[at + 1]);
    const lost =
      isTurn(path[at - 2], path[at - 1], path[at]) + isTurn(path[at - 1], path[at], path[at + 1]);
    if (gained > lost && random.fraction() > (gained - lost > 1 ? TURN_CHANCE : 1) * TURN_CHANCE)
      continue;
    for (let low = 0, high = at - 1; low < high; low++, high--) {
      const cell = path[low];
      path[low] = path[high];
      path[high] = cell;
    }
  }
  return path;
}
