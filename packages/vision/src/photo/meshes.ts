// Finds grids that are skewed or bent, by growing a lattice of junctions outwards from one cell.
import type { Shape } from "@gridwright/core";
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
/** Cells along a side. Where only its heavy lines show, a Sudoku is a lattice of three boxes each way. */
const SHORTEST_SIDE = 3;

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

function meshOver({ toPicture }: Ridges, points: readonly Point[][]): Mesh {
  const [rows, columns] = [points.length - 1, points[0].length - 1];
  const split = rows * columns === SHORTEST_SIDE ** 2 ? 3 : 1;
  return {
    rows: rows * split,
    columns: columns * split,
    at(x, y) {
      const [u, v] = [x / split, y / split];
      const column = Math.max(0, Math.min(columns - 1, Math.floor(u)));
      const row = Math.max(0, Math.min(rows - 1, Math.floor(v)));
      const blend = (axis: number) => {
        const inRow = (line: readonly Point[]) =>
          line[column][axis] + (u - column) * (line[column + 1][axis] - line[column][axis]);
        return inRow(points[row]) + (v - row) * (inRow(points[row + 1]) - inRow(points[row]));
      };
      return toPicture([blend(0), blend(1)]);
    },
  };
}

/** Gives the sum of any block of a table at once. */
function blockSums(table: readonly number[][]) {
  const sums = [[0, ...table[0].map(() => 0)]];
  for (const [row, line] of table.entries()) {
    sums.push([0, ...line.map((_, at) => sum(line.slice(0, at + 1)) + sums[row][at + 1])]);
  }
  return (top: number, left: number, rows: number, columns: number) =>
    sums[top + rows][left + columns] -
    sums[top][left + columns] -
    sums[top + rows][left] +
    sums[top][left];
}

/** Part of a lattice. It scores for each side that is drawn, and loses for each that is missing. */
interface Block extends Shape {
  readonly score: number;
  mesh(): Mesh;
}

function blocksOf(ridges: Ridges, nodes: readonly Node[]): Block[] {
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
  const [levelIn, uprightIn] = [level, upright].map((sides) =>
    blockSums(sides.map((line) => line.map(evidence))),
  );
  const spansIn = ({ length }: readonly unknown[]) =>
    range(length).flatMap((start) =>
      range(length - start - SHORTEST_SIDE).map((more) => [start, SHORTEST_SIDE + more]),
    );
  const across = spansIn(points[0]);
  return spansIn(points).flatMap(([top, rows]) =>
    across.flatMap(([left, columns]) => {
      const score = levelIn(top, left, rows + 1, columns) + uprightIn(top, left, rows, columns + 1);
      const corners = () =>
        points.slice(top, top + rows + 1).map((line) => line.slice(left, left + columns + 1));
      const mesh = () => meshOver(ridges, corners());
      return score > 0.3 * rows * columns ? [{ rows, columns, score, mesh }] : [];
    }),
  );
}

/** The likeliest boards: the best block of the picture, the best square, and the best of 9×9. */
export function findMeshes(ridges: Ridges): Mesh[] {
  const used = new Set<Point>();
  let blocks: Block[] = [];
  let seeds = 0;
  for (const corner of ridges.junctions) {
    if (used.has(corner)) continue;
    if (++seeds > MOST_SEEDS) break;
    const nodes = seedCell(ridges, corner);
    if (!nodes) continue;
    grow(ridges, nodes);
    if (nodes.length < 14) continue;
    for (const { point } of nodes) used.add(point);
    blocks = blocks.concat(blocksOf(ridges, nodes));
  }
  blocks.sort((a, b) => b.score - a.score);
  const squares = blocks.filter(({ rows, columns }) => rows === columns);
  const nines = squares.filter(({ rows, score }) => rows === 9 && score > 0.6 * squares[0].score);
  const chosen = [blocks[0], squares[0], ...nines.slice(0, 3), squares[1]];
  return [...new Set(chosen)].flatMap((block) => block?.mesh() ?? []);
}
