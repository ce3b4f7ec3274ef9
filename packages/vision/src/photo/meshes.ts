// Finds grids that are skewed or bent, by growing a lattice of junctions outwards from one cell.
import { gap, type Mesh, type Point } from "../grid/mesh.ts";
import { median, range, sum } from "../numbers.ts";
import { FAINTEST_RIDGE, type Ridges, ridgeBetween } from "./ridges.ts";

/** A junction, with its place in the lattice. */
interface Node {
  readonly column: number;
  readonly row: number;
  readonly point: Point;
}

const SMALLEST_CELL = 13;
const MOST_SEEDS = 400;
const MOST_NODES = 500;
/** How far from its expected place, in cells, a junction may be. */
const SNAP = 0.16;
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const SIZES = range(13).map((index) => index + 4);

/** Where the nearby nodes put a place of the lattice, by a weighted least-squares plane. */
function expectedAt(nodes: readonly Node[], column: number, row: number): Point {
  let [total, meanU, meanV, meanX, meanY] = [0, 0, 0, 0, 0];
  let [uu, uv, vv, ux, uy, vx, vy] = [0, 0, 0, 0, 0, 0, 0];
  for (const node of nodes) {
    const u = node.column - column;
    const v = node.row - row;
    const [x, y] = node.point;
    const nearness = 1 / (1.5 + u * u + v * v);
    const weight = nearness * nearness * nearness;
    total += weight;
    meanU += weight * u;
    meanV += weight * v;
    meanX += weight * x;
    meanY += weight * y;
    uu += weight * u * u;
    uv += weight * u * v;
    vv += weight * v * v;
    ux += weight * u * x;
    uy += weight * u * y;
    vx += weight * v * x;
    vy += weight * v * y;
  }
  const [u, v] = [meanU / total, meanV / total];
  const [a, b, c] = [uu / total - u * u, uv / total - u * v, vv / total - v * v];
  const solve = (mean: number, withU: number, withV: number) => {
    const [p, q] = [withU / total - u * mean, withV / total - v * mean];
    return mean - (u * (c * p - b * q) + v * (a * q - b * p)) / (a * c - b * b);
  };
  return [solve(meanX / total, ux, vx), solve(meanY / total, uy, vy)];
}

function isJoined(ridges: Ridges, from: Point, to: Point, nthWeakest: number): boolean {
  return ridgeBetween(ridges, from, to)[nthWeakest] > FAINTEST_RIDGE;
}

function nearest(points: readonly Point[], [x, y]: Point, within: number): Point | undefined {
  const near = points.filter(
    (each) => Math.abs(each[0] - x) < within && Math.abs(each[1] - y) < within,
  );
  return near.sort((a, b) => gap(a, [x, y]) - gap(b, [x, y]))[0];
}

/** The four corners of a cell that has this junction at its top left, if there is one. */
function seedCell(ridges: Ridges, corner: Point): Node[] | undefined {
  const neighbourAlong = (axis: number) =>
    ridges.junctions
      .filter((other) => {
        const along = other[axis] - corner[axis];
        const isInLine = Math.abs(other[1 - axis] - corner[1 - axis]) < 1 + 0.2 * along;
        return along >= SMALLEST_CELL && along < 160 && isInLine;
      })
      .sort((a, b) => a[axis] - b[axis])
      .find((other) => {
        const [dx, dy] = [other[0] - corner[0], other[1] - corner[1]];
        // The cell's next side must leave the neighbour at a right angle.
        const turn: Point =
          axis === 0 ? [other[0] - dy, other[1] + dx] : [other[0] + dy, other[1] - dx];
        return isJoined(ridges, corner, other, 0) && isJoined(ridges, other, turn, 1);
      });
  const right = neighbourAlong(0);
  const below = right && neighbourAlong(1);
  if (!right || !below) return undefined;
  const pitch = gap(corner, right);
  if (Math.abs(Math.log(gap(corner, below) / pitch)) > 0.4) return undefined;
  const expected: Point = [right[0] + below[0] - corner[0], right[1] + below[1] - corner[1]];
  const far = nearest(ridges.junctions, expected, SNAP * pitch);
  if (!far || !isJoined(ridges, right, far, 0) || !isJoined(ridges, below, far, 0))
    return undefined;
  return [corner, right, below, far].map((point, at) => ({ column: at & 1, row: at >> 1, point }));
}

function grow(ridges: Ridges, nodes: Node[]): void {
  const taken = new Set(nodes.map(({ column, row }) => `${column} ${row}`));
  for (let next = 0; next < nodes.length && nodes.length < MOST_NODES; next++) {
    const from = nodes[next];
    for (const [right, down] of STEPS) {
      const [column, row] = [from.column + right, from.row + down];
      if (taken.has(`${column} ${row}`)) continue;
      const expected = expectedAt(nodes, column, row);
      const point = nearest(ridges.junctions, expected, SNAP * gap(from.point, expected));
      if (!point || !isJoined(ridges, from.point, point, 2)) continue;
      taken.add(`${column} ${row}`);
      nodes.push({ column, row, point });
    }
  }
}

/** Every place of the lattice, with a margin of one for a frame that the picture cuts or hides. */
function smoothed(nodes: readonly Node[]): Point[][] {
  const [columns, rows] = (["column", "row"] as const).map((axis) => {
    const places = nodes.map((node) => node[axis]);
    const first = Math.min(...places) - 1;
    return range(Math.max(...places) + 2 - first).map((index) => first + index);
  });
  return rows.map((row) => columns.map((column) => expectedAt(nodes, column, row)));
}

function meshOver({ toPicture }: Ridges, points: readonly Point[][], size: number): Mesh {
  const last = points.length - 1;
  return {
    size,
    at(x, y) {
      const [u, v] = [(x * last) / size, (y * last) / size];
      const [column, row] = [u, v].map((place) =>
        Math.max(0, Math.min(last - 1, Math.floor(place))),
      );
      const blend = (axis: number) => {
        const inRow = (line: readonly Point[]) =>
          line[column][axis] + (u - column) * (line[column + 1][axis] - line[column][axis]);
        return inRow(points[row]) + (v - row) * (inRow(points[row + 1]) - inRow(points[row]));
      };
      return toPicture([blend(0), blend(1)]);
    },
  };
}

/** The squares of a lattice that hold most drawn sides and fewest missing ones, the best first. */
function squaresOf(ridges: Ridges, nodes: readonly Node[]) {
  const points = smoothed(nodes);
  const sidesTo = (right: number, down: number) =>
    points.map((line, row) =>
      line.map((point, column) => {
        const other = points[row + down]?.[column + right];
        return other ? ridgeBetween(ridges, point, other)[2] : 0;
      }),
    );
  const [level, upright] = [sidesTo(1, 0), sidesTo(0, 1)];
  const usual = median([level, upright].flat(2).filter((ridge) => ridge > FAINTEST_RIDGE));
  const evidence = (ridge: number) => Math.max(0, Math.min(1, ridge / (0.6 * usual))) - 0.45;
  const total = (sides: number[][], top: number, left: number, rows: number, columns: number) =>
    sum(
      sides
        .slice(top, top + rows)
        .flatMap((line) => line.slice(left, left + columns).map(evidence)),
    );
  // Where only its heavy lines show, a Sudoku is a lattice of three boxes each way.
  return [3, ...SIZES].flatMap((size) =>
    range(points.length - size).flatMap((top) =>
      range(points[0].length - size).map((left) => ({
        score: total(level, top, left, size + 1, size) + total(upright, top, left, size, size + 1),
        mesh: () => {
          const square = points
            .slice(top, top + size + 1)
            .map((line) => line.slice(left, left + size + 1));
          return meshOver(ridges, square, size === 3 ? 9 : size);
        },
        size,
      })),
    ),
  );
}

/** The likeliest boards: the best square of the picture, the best of 9×9, and the next best. */
export function findMeshes(ridges: Ridges): Mesh[] {
  const used = new Set<Point>();
  const squares: ReturnType<typeof squaresOf> = [];
  let seeds = 0;
  for (const corner of ridges.junctions) {
    if (used.has(corner)) continue;
    if (++seeds > MOST_SEEDS) break;
    const nodes = seedCell(ridges, corner);
    if (!nodes) continue;
    grow(ridges, nodes);
    if (nodes.length < 14) continue;
    for (const { point } of nodes) used.add(point);
    squares.push(...squaresOf(ridges, nodes));
  }
  const [best, ...rest] = squares
    .filter(({ score, size }) => score > 0.3 * size ** 2)
    .sort((a, b) => b.score - a.score);
  if (!best) return [];
  const nines = rest
    .filter(({ size, score }) => size === 9 && score > 0.6 * best.score)
    .slice(0, 2);
  return [...new Set([best, ...nines, ...rest.slice(0, 1)])].map(({ mesh }) => mesh());
}
