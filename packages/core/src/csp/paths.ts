import { PuzzleError } from "../validation/errors.ts";
import { LIMITS } from "../validation/limits.ts";
import { type Arrow, type Paths, SINK, SOURCE } from "./diagram.ts";
import type { SequenceRule } from "./types.ts";

type Lists = readonly (readonly unknown[])[];

/** One path for each row. A row with a value outside its domain can never apply. */
export function pathsOfTable(domains: Lists, rows: Lists): Paths {
  checkArrows(rows.length * domains.length);
  const indexes = domains.map((domain) => new Map(domain.map((value, index) => [value, index])));
  const choices = rows
    .map((row) => row.map((value, slot) => indexes[slot].get(value)))
    .filter((row): row is number[] => !row.includes(undefined));
  const stateAt = (row: number, slot: number) => {
    if (slot === 0) return SOURCE;
    return slot === domains.length ? SINK : SINK + row * domains.length + slot;
  };
  const arrows = domains.flatMap((_, slot) =>
    choices.map((choice, row) => ({
      from: stateAt(row, slot),
      to: stateAt(row, slot + 1),
      slot,
      choice: choice[slot],
    })),
  );
  return { states: SINK + 1 + choices.length * domains.length, arrows };
}

/** Runs the rule over every value, layer by layer, merging the runs that reach the same state. */
export function pathsOfSequence<State>(domains: Lists, rule: SequenceRule<unknown, State>): Paths {
  const arrows: Arrow[] = [];
  let states = SINK + 1;
  let tried = 0;
  let layer = [{ state: rule.start, number: SOURCE }];
  domains.forEach((domain, slot) => {
    const following = new Map<string, { state: State; number: number }>();
    const numberOf = (state: State) => {
      if (slot === domains.length - 1) return (rule.accept?.(state) ?? true) ? SINK : undefined;
      const key = JSON.stringify(state);
      if (!following.has(key)) following.set(key, { state, number: states++ });
      return following.get(key)?.number;
    };
    tried += layer.length * domain.length;
    checkArrows(tried);
    for (const { state, number: from } of layer) {
      domain.forEach((value, choice) => {
        const next = rule.next(state, value, slot);
        const to = next === null ? undefined : numberOf(next);
        if (to !== undefined) arrows.push({ from, to, slot, choice });
      });
    }
    layer = [...following.values()];
  });
  return { states, arrows };
}

function checkArrows(count: number): void {
  if (count <= LIMITS.constraintEntries) return;
  const message = `A table or a sequence may have at most ${LIMITS.constraintEntries} entries.`;
  throw new PuzzleError("too-large", message);
}
