import { fingerprint } from "@gridwright/core";
import { createDistinctFilter } from "./distinct.ts";
import { type Generated, generate, type PuzzleFrom } from "./generate.ts";
import { checkSwitch, type GenerateRequest, refusal, toOrder } from "./order.ts";
import type { RecipeName } from "./registry.ts";

export interface BatchRequest<Name extends RecipeName = RecipeName> extends GenerateRequest<Name> {
  readonly count: number;
  /** Skip boards that repeat an earlier one turned, mirrored or relabelled. */
  readonly distinct?: boolean;
}

function* boards<Name extends RecipeName>(
  request: BatchRequest<Name>,
): Generator<Generated<PuzzleFrom<Name>>> {
  const isNew = createDistinctFilter();
  for (let index = request.index ?? 0, made = 0; made < request.count; index++) {
    const board = generate({ ...request, index });
    if (request.distinct && !isNew(fingerprint(board))) continue;
    made++;
    yield board;
  }
}

/** `count` boards from `index` on, made as they are taken. A bad request is refused at once. */
export function generateBatch<Name extends RecipeName>(
  request: BatchRequest<Name>,
): Iterable<Generated<PuzzleFrom<Name>>> {
  toOrder(request);
  checkSwitch(request.distinct, "distinct");
  if (!Number.isSafeInteger(request.count) || request.count < 1) {
    throw refusal("count", "The count must be a whole number, 1 or more.");
  }
  return boards({ ...request });
}
