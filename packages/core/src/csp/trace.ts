import type { Search } from "./search.ts";
import { NONE, type Store } from "./store.ts";
import type { Binding, SearchEvent } from "./types.ts";

/** The solution that the store holds, under the variables' own names. */
export function solutionIn<Assignment>(store: Store, names: readonly string[]): Assignment {
  const entries = names.map((name, variable) => [name, store.values[store.only(variable)]]);
  return Object.fromEntries(entries);
}

/** Runs a search no further than its events are read. */
export function* eventsOf<Assignment>(
  search: Search,
  names: readonly string[],
): Generator<SearchEvent<Assignment>, void> {
  const { store } = search.network;
  const bindingOf = (literal: number) =>
    ({
      variable: names[store.variableOf[literal]],
      value: store.values[literal],
    }) as Binding<Assignment>;
  const prunedByDepth: Binding<Assignment>[][] = [];

  function* consequences(): Generator<SearchEvent<Assignment>> {
    const pruned = Array.from(store.trail.subarray(search.prunedFrom, search.prunedTo), bindingOf);
    prunedByDepth[search.depth] = pruned;
    for (const binding of pruned) yield { type: "prune", ...binding };
    if (search.conflict === NONE) return;
    yield { type: "conflict", variable: names[search.conflict] as keyof Assignment };
  }

  yield* consequences();
  for (let move = search.advance(); move !== "end"; move = search.advance()) {
    if (move === "solution") yield { type: move, solution: solutionIn(store, names) };
    else if (move === "backtrack") {
      yield { type: move, ...bindingOf(search.literal), restored: prunedByDepth[search.depth] };
    } else {
      yield { type: move, ...bindingOf(search.literal), depth: search.depth };
      yield* consequences();
    }
  }
  yield { type: "end", ...search.statistics };
}
