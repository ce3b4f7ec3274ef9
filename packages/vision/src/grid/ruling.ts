import { range } from "../numbers.ts";
import { type EdgeMap, hasEdge, type Span } from "./edges.ts";
import { placeOf, type Ruler } from "./lattice.ts";

/** What is drawn on the lines that run one way. Lines and cells count along their rulers. */
export interface Ruling {
  readonly ruler: Ruler;
  /** The lines that are in the window, or near it. */
  readonly lines: readonly number[];
  isDrawn(line: number, cell: number): boolean;
  /** Whether the line is at the picture's edge, where it need not be drawn. */
  isAtRim(line: number): boolean;
  /** The pixels from a line to the nearer edge of the picture. */
  marginAt(line: number): number;
  /** Whether the line runs off the picture, at its start (0) or its end (1). */
  runsOff(line: number, end: number): boolean;
}

/** How far from its place, in cells, a line's edge may be. */
const REACH = 0.17;
/** How much of its outer cells a tight crop may lose. */
export const CROPPED = 0.3;

function spanOf(ruler: Ruler, from: number, to: number): Span {
  return [placeOf(ruler, from), placeOf(ruler, to)];
}

export function rulingOf(map: EdgeMap, ruler: Ruler, other: Ruler, [start, end]: Span): Ruling {
  const lineAt = (place: number) => (place - ruler.origin) / ruler.pitch;
  const first = Math.ceil(Math.max(lineAt(start) - 2, lineAt(0) - CROPPED));
  const last = Math.floor(Math.min(lineAt(end) + 2, lineAt(map.breadth) + CROPPED));
  const bandAt = (line: number) => spanOf(ruler, line - REACH, line + REACH);
  const known = new Map<number, boolean>();
  return {
    ruler,
    lines: range(last - first + 1).map((index) => first + index),
    isDrawn(line, cell) {
      const key = line * 1024 + cell;
      let drawn = known.get(key);
      if (drawn === undefined) {
        drawn = hasEdge(map, bandAt(line), spanOf(other, cell + 0.25, cell + 0.75));
        known.set(key, drawn);
      }
      return drawn;
    },
    isAtRim: (line) => line < lineAt(0) + REACH || line > lineAt(map.breadth) - REACH,
    marginAt: (line) => Math.min(placeOf(ruler, line), map.breadth - placeOf(ruler, line)),
    runsOff: (line, atEnd) =>
      hasEdge(map, bandAt(line), atEnd ? [map.length - 1, map.length] : [0, 1]),
  };
}
