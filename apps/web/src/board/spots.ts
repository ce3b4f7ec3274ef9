// The parts of a drawn board that can have the focus, and the ways from one to another.
import type { Target } from "@gridwright/core";
import type { Box, Geometry } from "@gridwright/render";

export interface BoardPart {
  readonly id: string;
  readonly target: Target;
  readonly box: Box;
}

export function idOf(target: Target): string {
  if (target.type === "cell") return `cell-${target.cell}`;
  return target.type === "clue"
    ? `${target.side}-${target.index}`
    : `side-${target.cells.join("-")}`;
}

/** Cells come first, in reading order. Clues and sides are there only for editing. */
export function spotsOf({ cells, clues, sides }: Geometry, editing: boolean): BoardPart[] {
  const spot = (target: Target, box: Box) => ({ id: idOf(target), target, box });
  return [
    ...cells.map((box, cell) => spot({ type: "cell", cell }, box)),
    ...(editing ? clues : []).map(({ side, index, box }) =>
      spot({ type: "clue", side, index }, box),
    ),
    ...(editing ? sides : []).map(({ cells, box }) => spot({ type: "side", cells }, box)),
  ];
}

const WAYS: Readonly<Record<string, readonly [x: number, y: number, end: 0 | -1]>> = {
  ArrowLeft: [-1, 0, 0],
  ArrowRight: [1, 0, 0],
  ArrowUp: [0, -1, 0],
  ArrowDown: [0, 1, 0],
  Home: [-1, 0, -1],
  End: [1, 0, -1],
  PageUp: [0, -1, -1],
  PageDown: [0, 1, -1],
};

/** Where a key leads: the nearest or the farthest spot in line. Nothing, for any other key. */
export function spotAfter(
  spots: readonly BoardPart[],
  from: BoardPart,
  key: string,
): BoardPart | undefined {
  if (!Object.hasOwn(WAYS, key)) return undefined;
  const [right, down, end] = WAYS[key];
  const offsets = spots.map((spot) => {
    const x = spot.box.x + spot.box.width / 2 - (from.box.x + from.box.width / 2);
    const y = spot.box.y + spot.box.height / 2 - (from.box.y + from.box.height / 2);
    return { spot, ahead: x * right + y * down, aside: Math.abs(x * down + y * right) };
  });
  const inLine = offsets.filter(({ ahead, aside }) => ahead > 1 && aside < 1);
  return inLine.sort((a, b) => a.ahead - b.ahead).at(end)?.spot ?? from;
}
