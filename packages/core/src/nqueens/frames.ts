import { allColumns } from "./backtracker.ts";

/** The queens on the board's edge: the columns of two and the rows of two. Corners count twice. */
type Edges = readonly [top: number, bottom: number, left: number, right: number];

/** Edge queens that stand for `copies` arrangements: themselves, turned and mirrored. */
export interface Frame {
  readonly edges: Edges;
  readonly copies: number;
}

type Square = readonly [row: number, column: number];

/**
 * Every solution has one frame, and frames that a symmetry relates have equally many solutions.
 * So one frame of each family is enough, which is an eighth of the work.
 */
export function framesOf(size: number): Frame[] {
  const frames: Frame[] = [];
  // In a family's greatest member, the top queen is the nearest to a corner, on the right.
  for (let top = size >> 1; top < size; top++) {
    const nearest = size - 1 - top;
    for (let bottom = nearest; bottom <= top; bottom++) {
      for (let left = nearest; left <= top; left++) {
        for (let right = nearest; right <= top; right++) {
          frames.push(...familyLedBy(size, [top, bottom, left, right]));
        }
      }
    }
  }
  return frames;
}

/** For each row, the columns that the frame's queens hold or leave safe. */
export function allowedBy(size: number, { edges }: Frame): Int32Array {
  const allowed = new Int32Array(size).fill(allColumns(size));
  for (const [row, column] of squaresOf(size, edges)) {
    const queen = 1 << column;
    for (let other = 0; other < size; other++) {
      const distance = Math.abs(other - row);
      allowed[other] &=
        other === row ? queen : ~(queen | (queen << distance) | (queen >> distance));
    }
  }
  return allowed;
}

function squaresOf(size: number, [top, bottom, left, right]: Edges): Square[] {
  return [
    [0, top],
    [size - 1, bottom],
    [left, 0],
    [right, size - 1],
  ];
}

function isPeaceful(size: number, edges: Edges): boolean {
  const squares = squaresOf(size, edges);
  return squares.every((first) => squares.every((second) => !attacks(first, second)));
}

function attacks(first: Square, second: Square): boolean {
  const rows = Math.abs(first[0] - second[0]);
  const columns = Math.abs(first[1] - second[1]);
  return rows + columns > 0 && (rows === 0 || columns === 0 || rows === columns);
}

/** Mirroring and transposing by turns passes through all eight symmetries. */
function imagesOf(size: number, edges: Edges): Edges[] {
  const last = size - 1;
  const images = [edges];
  for (let turn = 0; turn < 7; turn++) {
    const [top, bottom, left, right] = images[turn];
    const mirrored = [last - top, last - bottom, right, left] as const;
    images.push(turn % 2 === 0 ? mirrored : [left, right, top, bottom]);
  }
  return images;
}

/** The frame for a family, if these edges are its greatest member: so each is met once. */
function familyLedBy(size: number, edges: Edges): Frame[] {
  if (!isPeaceful(size, edges)) return [];
  const images = imagesOf(size, edges);
  const ranks = images.map((image) => image.reduce((rank, place) => rank * size + place));
  if (Math.max(...ranks) > ranks[0]) return [];
  // Side queens that stand low leave the fewest open rows below them, where the search is widest.
  const depths = images.map(([, , left, right]) => Math.min(left, right));
  return [{ edges: images[depths.indexOf(Math.max(...depths))], copies: new Set(ranks).size }];
}
