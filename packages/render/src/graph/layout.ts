// The unit of length here is the least distance between the centres of two nodes.
import type { Graph } from "@gridwright/core";
import { neighboursOf } from "@gridwright/core/internal";
import type { Point } from "../scene/scene.ts";
import { distancesFrom, type Neighbours, piecesOf, restricted } from "./distances.ts";
import { stressLayout } from "./stress.ts";

/** The stress layout is quadratic, so larger graphs go on a lattice. */
const MAX_TIDY_NODES = 300;
const EDGE_LENGTH = 1.65;

interface Layout {
  /** From 0 to `width` and `height`. */
  readonly points: readonly Point[];
  readonly width: number;
  readonly height: number;
}

function framed(points: readonly Point[]): Layout {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return {
    points: points.map(({ x, y }) => ({ x: x - left, y: y - top })),
    width: Math.max(...xs) - left,
    height: Math.max(...ys) - top,
  };
}

/** Turned to lie along its long axis, if any, with the first node to the left and the second higher. */
function upright(points: readonly Point[]): Point[] {
  const mean = (of: (point: Point) => number) =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [midX, midY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const skew = 2 * mean(({ x, y }) => (x - midX) * (y - midY));
  const stretch = mean(({ x, y }) => (x - midX) ** 2 - (y - midY) ** 2);
  const spread = mean(({ x, y }) => (x - midX) ** 2 + (y - midY) ** 2);
  const isLong = Math.hypot(skew, stretch) > spread / 3;
  const angle = isLong
    ? Math.atan2(skew, stretch) / 2
    : Math.atan2(midY - points[0].y, midX - points[0].x);
  const turned = points.map(({ x, y }) => ({
    x: (x - midX) * Math.cos(angle) + (y - midY) * Math.sin(angle),
    y: (y - midY) * Math.cos(angle) - (x - midX) * Math.sin(angle),
  }));
  const [first, second] = turned;
  const [flipX, flipY] = [first.x > 0 ? -1 : 1, second.y > first.y ? -1 : 1];
  return turned.map(({ x, y }) => ({ x: x * flipX, y: y * flipY }));
}

/** Scaled to give each node room, with any pair that is still too close pushed apart. */
function spacedOut(points: readonly Point[]): Point[] {
  const { width, height } = framed(points);
  const roomy = Math.sqrt((2.4 * points.length) / ((width + 1) * (height + 1)));
  const scale = Math.max(EDGE_LENGTH, roomy);
  const moved = points.map(({ x, y }) => ({ x: x * scale, y: y * scale }));
  for (let pass = 0, crowded = true; crowded && pass < 100; pass++) {
    crowded = false;
    moved.forEach((first, index) => {
      for (const second of moved.slice(0, index)) {
        const [across, down] = [first.x - second.x || 1e-3, first.y - second.y];
        const distance = Math.sqrt(across * across + down * down);
        if (distance >= 1) continue;
        const push = (1.05 - distance) / (2 * distance);
        first.x += across * push;
        first.y += down * push;
        second.x -= across * push;
        second.y -= down * push;
        crowded = true;
      }
    });
  }
  return moved;
}

/** Rows of a lattice, filled by each node's distance from two far corners of the graph. */
function latticeLayout(neighbours: Neighbours): Point[] {
  const farthest = (distances: readonly number[]) => distances.indexOf(Math.max(...distances));
  const down = distancesFrom(neighbours, farthest(distancesFrom(neighbours, 0)));
  const across = distancesFrom(neighbours, down.indexOf(Math.ceil(Math.max(...down) / 2)));
  const order = [...neighbours.keys()].sort((a, b) => down[a] - down[b]);
  const rowLength = Math.ceil(Math.sqrt(order.length * 1.2));
  const points: Point[] = [];
  for (let row = 0; row * rowLength < order.length; row++) {
    const nodes = order.slice(row * rowLength, (row + 1) * rowLength);
    nodes.sort((a, b) => across[a] - across[b]);
    nodes.forEach((node, column) => {
      points[node] = { x: (column + (row % 2) / 2) * 1.2, y: row * 1.05 };
    });
  }
  return points;
}

/** The same graph always gets the same layout. Separate pieces are set in rows, largest first. */
export function layoutOf(graph: Graph): Layout {
  const neighbours = neighboursOf(graph);
  const pieces = piecesOf(neighbours).map((nodes) => {
    const piece = restricted(neighbours, nodes);
    if (nodes.length === 1) return { nodes, ...framed([{ x: 0, y: 0 }]) };
    const tidy = graph.nodes <= MAX_TIDY_NODES;
    return {
      nodes,
      ...framed(tidy ? spacedOut(upright(stressLayout(piece))) : latticeLayout(piece)),
    };
  });
  if (pieces.length === 0) return { points: [], width: 0, height: 0 };
  const gap = 1.3;
  const area = pieces.reduce((sum, { width, height }) => sum + (width + gap) * (height + gap), 0);
  const rowWidth = Math.max(pieces[0].width, Math.sqrt(area) - gap);
  const points: Point[] = [];
  let [left, top, bottom] = [0, 0, 0];
  for (const piece of pieces) {
    if (left > 0 && left + piece.width > rowWidth) [left, top] = [0, bottom + gap];
    if (left === 0 && piece === pieces.at(-1)) left = (rowWidth - piece.width) / 2;
    piece.points.forEach(({ x, y }, place) => {
      points[piece.nodes[place]] = { x: left + x, y: top + y };
    });
    left += piece.width + gap;
    bottom = Math.max(bottom, top + piece.height);
  }
  return framed(points);
}
