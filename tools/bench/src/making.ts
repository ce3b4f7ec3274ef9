import { type Difficulty, grade, solve } from "@gridwright/core";
import { generate, type RecipeName, type Variations } from "@gridwright/generator";
import { ensure, timed } from "./harness.ts";

interface Order extends Variations {
  readonly kind: RecipeName;
  readonly size: number;
  readonly difficulty: Difficulty;
}

/** One round of making our boards: milliseconds for one, after checking every board. */
export function timeMaking(order: Order, count: number, round: number): number {
  const { kind, size, difficulty } = order;
  const { result, ms } = timed(() =>
    Array.from({ length: count }, (_, index) =>
      generate({ ...order, seed: `bench ${round}`, index }),
    ),
  );
  const isAsOrdered = result.every(
    (board) => grade(board) === difficulty && solve(board).count === 1,
  );
  ensure(isAsOrdered, `our ${difficulty} ${kind} boards of size ${size}`);
  return ms / count;
}
