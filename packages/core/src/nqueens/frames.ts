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
  // The frame that is kept has the greatest `top` of its family, so that is in the right half.
  for (let top = size >> 1; top < size; top++) {
    const nearest = size - 1 - top;
    for (let bottom = nearest; bottom <= top; bottom++) {
      for (let left = nearest; left <= top; left++) {
        for (let right = nearest; right <= top; right++) {
          const edges = [top, bottom, left, right] as const;
          const copies = isPeaceful(size, edges) ? copiesOf(size, edges) : 0;
          if (copies > 0) frames.push({ edges, copies });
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

/** The size of the frame's family, or 0 if another member stands for it. */
function copiesOf(size: number, edges: Edges): number {
  const last = size - 1;
  const rankOf = (image: Edges) => image.reduce((rank, place) => rank * size + place);
  const own = rankOf(edges);
  let unchanged = 0;
  let image = edges;
  // Mirroring and transposing by turns passes through all eight symmetries.
  for (let turn = 0; turn < 8; turn++) {
    const [top, bottom, left, right] = image;
    image = turn % 2 === 0 ? [last - top, last - bottom, right, left] : [left, right, top, bottom];
    if (rankOf(image) > own) return 0;
    if (rankOf(image) === own) unchanged++;
  }
  return 8 / unchanged;
}
