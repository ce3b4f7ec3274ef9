import type { Random } from "../../random.ts";
import { randomEmblem } from "./motifs.ts";
import {
  areaOf,
  flood,
  fromMiddle,
  holds,
  type Shape,
  type Symmetry,
  shapeWhere,
} from "./shapes.ts";

/** A drawing that fills the board. Regions subdivide its areas, and never cross its lines. */
export interface Picture {
  /** Each is connected, and together they cover the board. */
  readonly areas: readonly Shape[];
  /** The area that stays one region, if there is one. */
  readonly subject?: Shape;
  readonly symmetry: Symmetry | null;
}

/** Gives each cell a shade. Neighbours of one shade form an area. */
type Shading = (row: number, column: number) => number;

interface Drawing {
  shading(size: number, random: Random): Shading;
  readonly symmetry: Symmetry | null;
}

/** The shade of a drawing's subject. */
const SUBJECT = -1;

/** The cells of a spiral that winds inwards from a corner, a cell apart from itself. */
function spiral(size: number, inset: number): Shape {
  const arm = new Int32Array(size);
  const side = size - 2 * inset;
  let [row, column, down, across] = [inset, inset, 0, 1];
  arm[row] |= 1 << column;
  for (let leg = 0, length = side - 1; length > 0; leg++) {
    for (let step = 0; step < length; step++) {
      row += down;
      column += across;
      arm[row] |= 1 << column;
    }
    [down, across] = [across, -down];
    if (length === 1) break;
    if (leg > 0 && leg % 2 === 0) length -= 2;
  }
  return arm;
}

function isBeside(shape: Shape, row: number, column: number): boolean {
  const near = (shape[row - 1] ?? 0) | shape[row] | (shape[row + 1] ?? 0);
  return (near & ((7 << column) >> 1)) !== 0;
}

/** Shades by depth, up to a random depth at which the rest is left plain. */
function nested(
  depthOf: (row: number, column: number, size: number) => number,
  symmetry: Symmetry | null,
): Drawing {
  return {
    symmetry,
    shading(size, random) {
      const deepest = (size >> 1) + random.below(size >> 1);
      return (row, column) => Math.min(depthOf(row, column, size), deepest);
    },
  };
}

const DRAWINGS: Record<string, Drawing> = {
  frames: nested(
    (row, column, size) => Math.max(fromMiddle(row, size), fromMiddle(column, size)),
    "turn",
  ),
  corners: nested((row, column) => Math.max(row, column, 1), "diagonal"),
  arches: nested(
    (row, column, size) => Math.max(row - (size >> 1), fromMiddle(column, size)),
    "mirror",
  ),
  stairs: nested((row, column) => Math.max((row + column - 1) >> 1, 0), "diagonal"),
  chevrons: nested((row, column, size) => (row + fromMiddle(column, size)) >> 1, "mirror"),
  diamonds: nested(
    (row, column, size) => (fromMiddle(row, size) + fromMiddle(column, size)) >> 1,
    "mirror",
  ),
  ripples: nested((row, column, size) => {
    const [down, across] = [fromMiddle(row, size), column];
    return Math.max(down, across, Math.ceil((2 * (down + across)) / 3), 1);
  }, null),
  spiral: {
    symmetry: null,
    shading(size, random) {
      const inset = size > 6 ? random.below(2) : 0;
      const arm = spiral(size, inset);
      return (row, column) => (holds(arm, { row, column }) ? (inset ? SUBJECT : 1) : 0);
    },
  },
  serpent: {
    symmetry: "turn",
    shading: (size) => (row, column) => {
      const last = size - 2 - ((size + 1) % 2);
      const isInside = row >= 1 && row <= last && column >= 1 && column <= size - 2;
      const isOnIt = row % 2 === 1 || column === (row % 4 === 2 ? 1 : size - 2);
      return isInside && isOnIt ? SUBJECT : 0;
    },
  },
  pinwheel: {
    symmetry: "turn",
    shading(size, random) {
      const width = 1 + random.below(2);
      return (row, column) => {
        const distances = [row, size - 1 - column, size - 1 - row, column];
        const depths = distances.map((distance) => Math.floor(distance / width));
        const depth = Math.min(...depths);
        if (depth >= 3 - width) return Math.min(...distances) + width < size >> 1 ? SUBJECT : 8;
        const side = depths.findIndex(
          (own, index) => own === depth && depths[(index + 1) % 4] > depth,
        );
        return depth === 0 ? side : 4;
      };
    },
  },
  outlinedEmblem: {
    symmetry: "mirror",
    shading(size, random) {
      const emblem = randomEmblem(size, random);
      return (row, column) =>
        holds(emblem, { row, column }) ? SUBJECT : Number(isBeside(emblem, row, column));
    },
  },
  framedEmblem: {
    symmetry: "mirror",
    shading(size, random) {
      const emblem = randomEmblem(size, random);
      const isEdge = (line: number) => line === 0 || line === size - 1;
      return (row, column) =>
        holds(emblem, { row, column }) ? SUBJECT : Number(isEdge(row) || isEdge(column));
    },
  },
};

/** `null` if the drawing has too many areas for a board of this size. */
export function randomPicture(size: number, random: Random): Picture | null {
  const { shading, symmetry } = random.pick(Object.values(DRAWINGS));
  const shadeAt = shading(size, random);
  const areas: Shape[] = [];
  let subject: Shape | undefined;
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      if (areas.some((area) => holds(area, { row, column }))) continue;
      const shade = shadeAt(row, column);
      const area = new Int32Array(size);
      flood(
        shapeWhere(size, (down, across) => shadeAt(down, across) === shade),
        row,
        column,
        area,
      );
      areas.push(area);
      if (shade === SUBJECT) subject = area;
    }
  }
  const dots = areas.filter((area) => areaOf(area) === 1);
  // A lone cell would give its queen away, so it joins the area before it.
  for (const dot of dots) {
    const row = dot.findIndex((columns) => columns !== 0);
    const host = areas.find(
      (area) => area !== dot && area[row] & ((dot[row] >> 1) | (dot[row] << 1)),
    );
    if (host) host[row] |= dot[row];
    areas.splice(areas.indexOf(dot), 1);
  }
  return areas.length < size ? { areas, subject, symmetry } : null;
}
