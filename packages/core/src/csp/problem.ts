import { PuzzleError } from "../validation/errors.ts";
import { invalidField, listField, quoted } from "../validation/fields.ts";
import { atLeastOne, maxStepsOf, type StepOptions } from "../validation/options.ts";
import { AllDifferent, type KeyOf } from "./all-different.ts";
import type { ConstraintMaker } from "./constraint.ts";
import { Diagram, type Paths } from "./diagram.ts";
import { heuristicsOf } from "./heuristics.ts";
import { Network } from "./network.ts";
import { PairTable } from "./path-consistency.ts";
import { pathsOfSequence, pathsOfTable } from "./paths.ts";
import { Predicate, type Test } from "./predicate.ts";
import { Search } from "./search.ts";
import { eventsOf, solutionIn } from "./trace.ts";
import type {
  Consistency,
  ConstraintSearchOptions,
  Domains,
  FirstSolution,
  PathConsistency,
  SearchEvent,
  SearchStatistics,
  SequenceRule,
  SolutionCount,
  ValuesOf,
} from "./types.ts";

const itself: KeyOf = (value) => value;

function checkFunction(value: unknown, field: string): void {
  if (typeof value === "function") return;
  throw invalidField(field, `Expected a function, found ${quoted(value)}.`);
}

/**
 * Variables, the values that each may take, and constraints between them. `Assignment` is the type
 * of a solution. Adding a constraint changes the problem; solving or narrowing it never does.
 */
export class ConstraintProblem<Assignment extends object> {
  readonly #names: readonly string[];
  readonly #numbers = new Map<string, number>();
  readonly #domains: readonly (readonly unknown[])[];
  readonly #makers: ConstraintMaker[] = [];

  /** `new ConstraintProblem({ hour: [9, 10], room: ["A", "B"] })`. */
  constructor(domains: Domains<Assignment>) {
    if (typeof domains !== "object" || domains === null || Array.isArray(domains)) {
      throw invalidField("domains", `Expected lists of values by name, found ${quoted(domains)}.`);
    }
    const entries = Object.entries(domains);
    this.#names = entries.map(([name]) => name);
    this.#domains = entries.map(([name, values]) => [...new Set(listField(values, name))]);
    for (const name of this.#names) this.#numbers.set(name, this.#numbers.size);
  }

  /** A problem whose variables all have the same values. */
  static over<Name extends string | number, Value>(
    variables: readonly Name[],
    values: readonly Value[],
  ): ConstraintProblem<Record<Name, Value>> {
    const entries = listField(variables, "variables").map((name) => [name, values]);
    return new ConstraintProblem<Record<Name, Value>>(Object.fromEntries(entries));
  }

  /** The domains as they were declared. */
  get domains(): Domains<Assignment> {
    return this.#byName((variable) => this.#domains[variable].slice());
  }

  /** Any rule on one, two or more variables: `constrain(["x", "y"], (x, y) => x < y)`. */
  constrain<const Scope extends readonly (keyof Assignment)[]>(
    variables: Scope,
    holds: (...values: ValuesOf<Assignment, Scope>) => boolean,
  ): this {
    const scope = this.#scopeOf(variables);
    checkFunction(holds, "holds");
    this.#makers.push((store) => new Predicate(store, scope, holds as unknown as Test));
    return this;
  }

  /** No two variables take the same value or, with `key`, values with the same key. */
  allDifferent<Name extends keyof Assignment>(
    variables: readonly Name[],
    key?: (value: Assignment[Name], index: number) => unknown,
  ): this {
    if (listField(variables, "variables").length === 0) return this;
    const scope = this.#scopeOf(variables);
    const keyOf = (key as KeyOf) ?? itself;
    checkFunction(keyOf, "key");
    this.#makers.push((store) => new AllDifferent(store, scope, keyOf));
    return this;
  }

  /** The variables together take one of these rows. */
  table<const Scope extends readonly (keyof Assignment)[]>(
    variables: Scope,
    rows: readonly Readonly<ValuesOf<Assignment, NoInfer<Scope>>>[],
  ): this {
    const width = listField(variables, "variables").length;
    const lists = listField(rows, "rows").map((row, index) =>
      listField(row, `rows[${index}]`, width),
    );
    return this.#addDiagram(variables, (domains) => pathsOfTable(domains, lists));
  }

  /** The values, read in order, pass a rule with a small state: a sum, a count, a pattern. */
  sequence<Name extends keyof Assignment, State>(
    variables: readonly Name[],
    rule: SequenceRule<Assignment[Name], State>,
  ): this {
    checkFunction(rule?.next, "next");
    checkFunction(rule.accept ?? itself, "accept");
    return this.#addDiagram(variables, (domains) => pathsOfSequence(domains, rule));
  }

  /** The domains without the values that break a constraint on one variable. */
  nodeConsistency(options?: StepOptions): Consistency<Assignment> {
    const network = this.#network(options);
    network.enforceNodeConsistency();
    return this.#narrowed(network);
  }

  /** AC-3: the domains in which each value has support in each of its constraints. */
  arcConsistency(options?: StepOptions): Consistency<Assignment> {
    const network = this.#network(options);
    network.enforceArcConsistency();
    return this.#narrowed(network);
  }

  /** Arc consistency, and every allowed pair of values extends to every third variable. */
  pathConsistency(options?: StepOptions): PathConsistency<Assignment> {
    const network = this.#network(options);
    const { store } = network;
    const table = new PairTable(network);
    table.enforce();
    const pairs = (one: keyof Assignment, other: keyof Assignment) => {
      const [firsts, seconds] = this.#scopeOf([one, other]).map((each) => store.literalsOf(each));
      return firsts.flatMap((first) =>
        seconds
          .filter((second) => table.allows(first, second))
          .map((second) => [store.values[first], store.values[second]]),
      );
    };
    return { ...this.#narrowed(network), pairs: pairs as PathConsistency<Assignment>["pairs"] };
  }

  /** The first solution. It is `null` when there is none, and also when the search `gaveUp`. */
  solve(options: ConstraintSearchOptions = {}): FirstSolution<Assignment> {
    const { count: _count, solutions, ...statistics } = this.count({ ...options, limit: 1 });
    return { solution: solutions[0] ?? null, ...statistics };
  }

  /** Counts the solutions: all of them, or up to `limit`. */
  count(
    options: ConstraintSearchOptions & { readonly limit?: number } = {},
  ): SolutionCount<Assignment> {
    const limit = atLeastOne(options?.limit ?? Number.POSITIVE_INFINITY, "limit");
    const search = this.#search(options);
    const solutions: Assignment[] = [];
    let count = 0;
    for (; count < limit && search.findNext(); count++) {
      if (count < 2) solutions.push(solutionIn(search.network.store, this.#names));
    }
    return { count, solutions, ...search.statistics };
  }

  /** Each solution, found as it is asked for. Out of steps, it throws rather than seem complete. */
  *solutions(options: ConstraintSearchOptions = {}): Generator<Assignment, SearchStatistics> {
    const search = this.#search(options);
    while (search.findNext()) yield solutionIn(search.network.store, this.#names);
    if (!search.statistics.gaveUp) return search.statistics;
    throw new PuzzleError("gave-up", "The search gave up; there may be more solutions.");
  }

  /** The search for all solutions as plain-data events, each worked out as it is asked for. */
  trace(options: ConstraintSearchOptions = {}): Generator<SearchEvent<Assignment>, void> {
    return eventsOf(this.#search(options), this.#names);
  }

  #scopeOf(variables: readonly (keyof Assignment)[]): number[] {
    const scope = listField(variables, "variables").map((name) => {
      const variable = this.#numbers.get(String(name));
      if (variable !== undefined) return variable;
      throw invalidField("variables", `No variable is named ${quoted(name)}.`);
    });
    if (scope.length > 0 && new Set(scope).size === scope.length) return scope;
    throw invalidField("variables", "A constraint names one or more variables, each of them once.");
  }

  #addDiagram(
    variables: readonly (keyof Assignment)[],
    pathsOf: (domains: readonly (readonly unknown[])[]) => Paths,
  ): this {
    const scope = this.#scopeOf(variables);
    const paths = pathsOf(scope.map((variable) => this.#domains[variable]));
    this.#makers.push((store) => new Diagram(store, scope, paths));
    return this;
  }

  #network(options?: StepOptions): Network {
    return new Network(this.#domains, this.#makers, maxStepsOf(options));
  }

  #search(options: ConstraintSearchOptions): Search {
    return new Search(this.#network(options), heuristicsOf(options));
  }

  #narrowed({ store, isConsistent }: Network): Consistency<Assignment> {
    const domains = this.#byName((variable) =>
      store.literalsOf(variable).map((literal) => store.values[literal]),
    );
    return { consistent: isConsistent, domains, gaveUp: isConsistent && store.budget.isSpent };
  }

  #byName(valuesOf: (variable: number) => unknown[]): Domains<Assignment> {
    const entries = this.#names.map((name, variable) => [name, valuesOf(variable)]);
    return Object.fromEntries(entries);
  }
}
