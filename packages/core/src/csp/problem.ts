import { shrinkConflict } from "../solving/shrink-conflict.ts";
import { PuzzleError } from "../validation/errors.ts";
import { invalidField, listField, quoted } from "../validation/fields.ts";
import { atLeastOne, checkOptions, maxStepsOf, type StepOptions } from "../validation/options.ts";
import { AllDifferent, type KeyOf } from "./all-different.ts";
import { Cardinality } from "./cardinality.ts";
import type { ConstraintMaker } from "./constraint.ts";
import { Diagram, type Paths } from "./diagram.ts";
import { minConflicts } from "./min-conflicts.ts";
import { minimise } from "./minimise.ts";
import { Network } from "./network.ts";
import { heuristicsOf } from "./ordering.ts";
import { PairTable } from "./path-consistency.ts";
import { pathsOfSequence, pathsOfTable } from "./paths.ts";
import { Predicate, type Test } from "./predicate.ts";
import { Search } from "./search.ts";
import { ANY_TOTAL, rangeOf, Sum, type Weights, wholeNumber } from "./sum.ts";
import { eventsOf, solutionIn } from "./trace.ts";
import type {
  Consistency,
  ConstraintConflict,
  ConstraintSearchOptions,
  Domains,
  FirstSolution,
  LocalSearchOptions,
  LocalSolution,
  Minimum,
  PathConsistency,
  Relation,
  SearchEvent,
  SearchStatistics,
  SelectEvent,
  SequenceRule,
  SolutionCount,
  Term,
  ValuesOf,
} from "./types.ts";

const SEARCH_OPTIONS = [
  "fewestValues",
  "degree",
  "leastConstraining",
  "inference",
  "restarts",
  "maxSteps",
  "limit",
  "explain",
];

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
  readonly #labels = new Map<ConstraintMaker, string>();
  /** What the latest call added, for `named`; `null` for a constraint that always holds. */
  #latest: ConstraintMaker | null | undefined;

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
    return this.#add((store) => new Predicate(store, scope, holds as unknown as Test));
  }

  /** No two variables take the same value or, with `key`, values with the same key. */
  allDifferent<Name extends keyof Assignment>(
    variables: readonly Name[],
    key?: (value: Assignment[Name], index: number) => unknown,
  ): this {
    if (listField(variables, "variables").length === 0) return this.#add(null);
    const scope = this.#scopeOf(variables);
    const keyOf = (key as KeyOf) ?? itself;
    checkFunction(keyOf, "key");
    return this.#add((store) => new AllDifferent(store, scope, keyOf));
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

  /** A weighted sum, in which a variable may repeat: `linear([[2, "x"], [-1, "y"]], "<=", 5)`. */
  linear(terms: readonly Term<Assignment>[], relation: Relation, bound: number): this {
    const weights = this.#weightsOf(terms);
    const range = rangeOf(relation, bound);
    return this.#add((store) => new Sum(store, weights, range));
  }

  /** How many of the variables take a value, or one that passes a test. */
  occurrences<Name extends keyof Assignment>(
    variables: readonly Name[],
    wanted: Assignment[Name] | ((value: Assignment[Name]) => boolean),
    relation: Relation,
    bound: number,
  ): this {
    const counts = (value: unknown) =>
      (typeof wanted === "function" ? (wanted as Test)(value) : [wanted as unknown].includes(value))
        ? 1
        : 0;
    const terms = listField(variables, "variables").map((name) => [counts, name]);
    return this.linear(terms as unknown as Term<Assignment>[], relation, bound);
  }

  /** At most `most` variables take any one value or, with `key`, values with the same key. */
  eachAtMost<Name extends keyof Assignment>(
    variables: readonly Name[],
    most: number,
    key?: (value: Assignment[Name], index: number) => unknown,
  ): this {
    const scope = this.#scopeOf(variables);
    const keyOf = (key as KeyOf) ?? itself;
    checkFunction(keyOf, "key");
    atLeastOne(wholeNumber(most, "most"), "most");
    return this.#add((store) => new Cardinality(store, scope, most, keyOf));
  }

  /** Names the constraint just added, for `conflict`. Constraints may share a name. */
  named(name: string): this {
    if (typeof name !== "string")
      throw invalidField("name", `Expected text, found ${quoted(name)}.`);
    if (this.#latest === undefined)
      throw invalidField("name", "Add a constraint before naming it.");
    if (this.#latest) this.#labels.set(this.#latest, name);
    return this;
  }

  /** The domains without the values that break a constraint on one variable. */
  nodeConsistency(options?: StepOptions): Consistency<Assignment> {
    checkOptions(options, ["maxSteps"]);
    const network = this.#network(options);
    network.enforceNodeConsistency();
    return this.#narrowed(network);
  }

  /** AC-3: the domains in which each value has support in each of its constraints. */
  arcConsistency(options?: StepOptions): Consistency<Assignment> {
    checkOptions(options, ["maxSteps"]);
    const network = this.#network(options);
    network.enforceArcConsistency();
    return this.#narrowed(network);
  }

  /** Arc consistency, and every allowed pair of values extends to every third variable. */
  pathConsistency(options?: StepOptions): PathConsistency<Assignment> {
    checkOptions(options, ["maxSteps"]);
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
    return this.#firstSolution(options);
  }

  /** The solution with the least sum of `terms`. Restarts are on unless they are switched off. */
  minimise(
    terms: readonly Term<Assignment>[],
    options: ConstraintSearchOptions = {},
  ): Minimum<Assignment> {
    const weights = this.#weightsOf(terms);
    const solveWithin = (most: number, maxSteps: number) =>
      this.#firstSolution({ restarts: true, ...options, maxSteps }, [
        ...this.#makers,
        (store) => new Sum(store, weights, { ...ANY_TOTAL, most }),
      ]);
    const costOf = (solution: Assignment) =>
      [...weights].reduce((cost, [variable, added]) => {
        const value = solution[this.#names[variable] as keyof Assignment];
        return cost + added[this.#domains[variable].findIndex((each) => Object.is(each, value))];
      }, 0);
    return minimise(solveWithin, costOf, maxStepsOf(options));
  }

  /** Local search. It can be far faster than `solve`, but giving up is its only way to say no. */
  minConflicts(options: LocalSearchOptions = {}): LocalSolution<Assignment> {
    checkOptions(options, ["seed", "maxSteps"]);
    const network = this.#network(options);
    const { values, budget } = network.store;
    const { chosen, ...rest } = minConflicts(network, wholeNumber(options.seed ?? 1, "seed"));
    const entries = chosen && this.#names.map((name, variable) => [name, values[chosen[variable]]]);
    return { solution: entries && Object.fromEntries(entries), ...rest, steps: budget.steps };
  }

  /** Named constraints that cannot hold together, none of which can be spared. Unnamed ones hold. */
  conflict(options: ConstraintSearchOptions = {}): ConstraintConflict {
    const maxSteps = maxStepsOf(options);
    const searchWith = (kept: readonly string[], steps: number) => {
      const wanted = new Set([undefined, ...kept]);
      const makers = this.#makers.filter((maker) => wanted.has(this.#labels.get(maker)));
      const result = this.#firstSolution({ restarts: true, ...options, maxSteps: steps }, makers);
      return { ...result, count: result.solution ? 1 : 0 };
    };
    const all = [...new Set(this.#labels.values())];
    const whole = searchWith(all, maxSteps);
    if (whole.solution || whole.gaveUp) return { names: null, gaveUp: whole.gaveUp };
    const names = shrinkConflict(all, searchWith, maxSteps);
    const stepsForOne = Math.ceil(maxSteps / (names.length || 1));
    const isMinimal = names.every(
      (_, index) => searchWith(names.toSpliced(index, 1), stepsForOne).solution,
    );
    return { names, gaveUp: !isMinimal };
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
  trace(
    options: ConstraintSearchOptions & { readonly explain: true },
  ): Generator<SearchEvent<Assignment> | SelectEvent<Assignment>, void>;
  trace(options?: ConstraintSearchOptions): Generator<SearchEvent<Assignment>, void>;
  trace(options: ConstraintSearchOptions & { readonly explain?: boolean } = {}) {
    return eventsOf<Assignment>(this.#search(options), this.#names, options?.explain ?? false);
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
    return this.#add((store) => new Diagram(store, scope, paths));
  }

  #add(maker: ConstraintMaker | null): this {
    if (maker) this.#makers.push(maker);
    this.#latest = maker;
    return this;
  }

  /** Terms on the same variable are added together. */
  #weightsOf(terms: readonly Term<Assignment>[]): Weights {
    const weights = new Map<number, number[]>();
    for (const [index, term] of listField(terms, "terms").entries()) {
      const field = `terms[${index}]`;
      const [factor, name] = listField(term, field, 2);
      const [variable] = this.#scopeOf([name as keyof Assignment]);
      const weightOf = (value: unknown) =>
        typeof factor === "function"
          ? factor(value)
          : wholeNumber(factor, field) * wholeNumber(value, String(name));
      const sofar = weights.get(variable);
      const added = this.#domains[variable].map(
        (value, choice) => wholeNumber(weightOf(value), field) + (sofar?.[choice] ?? 0),
      );
      weights.set(variable, added);
    }
    if (weights.size === 0) throw invalidField("terms", "A sum has one or more terms.");
    return weights;
  }

  #network(options?: StepOptions, makers = this.#makers): Network {
    return new Network(this.#domains, makers, maxStepsOf(options));
  }

  #search(options: ConstraintSearchOptions, makers = this.#makers): Search {
    checkOptions(options, SEARCH_OPTIONS);
    return new Search(
      this.#network(options, makers),
      heuristicsOf(options),
      options?.restarts ?? false,
    );
  }

  #firstSolution(
    options: ConstraintSearchOptions,
    makers = this.#makers,
  ): FirstSolution<Assignment> {
    const search = this.#search(options, makers);
    const solution = search.findNext()
      ? solutionIn<Assignment>(search.network.store, this.#names)
      : null;
    return { solution, ...search.statistics };
  }

  #narrowed({ store }: Network): Consistency<Assignment> {
    const { isConsistent } = store;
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
