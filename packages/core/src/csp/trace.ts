import type { Network } from "./network.ts";
import { degreeOf, valuesRuledOut } from "./ordering.ts";
import type { Search } from "./search.ts";
import { NONE, type Store } from "./store.ts";
import type { Binding, SearchEvent, SelectEvent } from "./types.ts";

/** The solution that the store holds, under the variables' own names. */
export function solutionIn<Assignment>(store: Store, names: readonly string[]): Assignment {
  const entries = names.map((name, variable) => [name, store.values[store.only(variable)]]);
  return Object.fromEntries(entries);
}

function selectEvent<Assignment>(
  network: Network,
  names: readonly string[],
  chosen: number,
  literals: readonly number[],
) {
  const { store } = network;
  const { work } = store.budget;
  const candidates = [...names.keys()]
    .filter((each) => !store.isAssigned[each])
    .map((each) => ({
      variable: names[each],
      values: store.size[each],
      degree: degreeOf(network, each),
    }));
  const order = literals.map((literal) => ({
    value: store.values[literal],
    rulesOut: store.isLive[literal] ? valuesRuledOut(network, literal) : null,
  }));
  // Explaining is no part of the search, so it is not charged.
  store.budget.work = work;
  return {
    type: "select",
    variable: names[chosen],
    candidates,
    order,
  } as unknown as SelectEvent<Assignment>;
}

/** Runs a search no further than its events are read. */
export function* eventsOf<Assignment>(
  search: Search,
  names: readonly string[],
  explain: boolean,
): Generator<SearchEvent<Assignment> | SelectEvent<Assignment>, void> {
  const selected: SelectEvent<Assignment>[] = [];
  if (explain) {
    search.onBranch = (...branch) => selected.push(selectEvent(search.network, names, ...branch));
  }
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
    yield* selected.splice(0);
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
