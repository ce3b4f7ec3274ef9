import type { Point } from "../scene/scene.ts";
import { distancesFrom, type Neighbours } from "./distances.ts";

const SWEEPS = 120;
/** Layouts are tried from several starts while they cost fewer visits to a pair than this. */
const PAIR_BUDGET = 6_000_000;
const MAX_STARTS = 16;
const GOLDEN_ANGLE = 2.399963;

interface Arrangement {
  readonly xs: Float64Array;
  readonly ys: Float64Array;
}

/** A starting layout that needs no random numbers: a spiral that differs for each `start`. */
function spiral(count: number, start: number): Arrangement {
  const angle = (node: number) => node * GOLDEN_ANGLE * (start + 1) + node * node * start;
  return {
    xs: Float64Array.from({ length: count }, (_, node) => Math.sqrt(node) * Math.cos(angle(node))),
    ys: Float64Array.from({ length: count }, (_, node) => Math.sqrt(node) * Math.sin(angle(node))),
  };
}

/** Moves each pair towards its wanted distance, in steps that shrink with each sweep. */
function relax({ xs, ys }: Arrangement, wanted: Neighbours): void {
  const farthest = Math.max(...wanted.map((row) => Math.max(...row)));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const stepSize = farthest ** 2 * (0.005 / farthest ** 2) ** (sweep / (SWEEPS - 1));
    for (let first = 0; first < xs.length; first++) {
      for (let second = 0; second < first; second++) {
        const target = wanted[first][second];
        const across = xs[first] - xs[second] || 1e-6;
        const down = ys[first] - ys[second];
        const distance = Math.sqrt(across * across + down * down);
        const pull = (Math.min(1, stepSize / target ** 2) * (distance - target)) / (2 * distance);
        xs[first] -= across * pull;
        ys[first] -= down * pull;
        xs[second] += across * pull;
        ys[second] += down * pull;
      }
    }
  }
}

function stressOf({ xs, ys }: Arrangement, wanted: Neighbours): number {
  let stress = 0;
  for (let first = 0; first < xs.length; first++) {
    for (let second = 0; second < first; second++) {
      const distance = Math.hypot(xs[first] - xs[second], ys[first] - ys[second]);
      stress += (distance / wanted[first][second] - 1) ** 2;
    }
  }
  return stress;
}

/** Places a connected graph so that distances on the page follow those along its edges. */
export function stressLayout(neighbours: Neighbours): Point[] {
  const count = neighbours.length;
  const wanted = neighbours.map((_, node) => distancesFrom(neighbours, node));
  const affordable = Math.ceil(PAIR_BUDGET / (SWEEPS * count * count));
  const tries = Array.from({ length: Math.min(affordable, MAX_STARTS, count) }, (_, start) => {
    const arrangement = spiral(count, start);
    relax(arrangement, wanted);
    return { ...arrangement, stress: stressOf(arrangement, wanted) };
  });
  const { xs, ys } = tries.reduce((best, next) => (next.stress < best.stress - 1e-6 ? next : best));
  return Array.from(xs, (x, node) => ({ x, y: ys[node] }));
}
