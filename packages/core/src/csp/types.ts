/** For each variable of an assignment, the values that it may take. */
export type Domains<Assignment> = {
  readonly [Name in keyof Assignment]: readonly Assignment[Name][];
};

/** The values of some variables, in the order of their names. */
export type ValuesOf<Assignment, Scope extends readonly (keyof Assignment)[]> = {
  -readonly [Index in keyof Scope]: Assignment[Scope[Index]];
};

/** A rule that reads values one by one and remembers a small state, which must be JSON data. */
export interface SequenceRule<Value, State> {
  readonly start: State;
  /** The state after reading `value`, or `null` if it may not stand here. */
  next(state: State, value: Value, index: number): State | null;
  /** Whether the sequence may end in this state. By default it may. */
  accept?(state: State): boolean;
}

export type Relation = "=" | "!=" | "<" | "<=" | ">" | ">=";

/** One part of a sum: a coefficient times a variable, or a function of its value. */
export type Term<Assignment> = {
  [Name in keyof Assignment]: readonly [number | ((value: Assignment[Name]) => number), Name];
}[keyof Assignment];

/** What the search works out after each assignment. */
export type Inference = "none" | "forward-checking" | "arc";

export interface Heuristics {
  /** Choose the variable with the fewest legal values. On by default. */
  readonly fewestValues?: boolean;
  /** Among equals, choose the variable that constrains most open ones. On by default. */
  readonly degree?: boolean;
  /** Try first the value that rules out fewest others. Off by default. */
  readonly leastConstraining?: boolean;
  /** `arc` by default. */
  readonly inference?: Inference;
}

export interface ConstraintSearchOptions extends Heuristics {
  /** Until the first solution, start again now and then with the variables that have failed most. */
  readonly restarts?: boolean;
  readonly maxSteps?: number;
}

export interface SearchStatistics {
  /** Values tried. */
  readonly nodes: number;
  /** Those of the nodes that broke a constraint at once. Only `inference: "none"` tries any. */
  readonly rejected: number;
  /** Values tried and taken back. */
  readonly backtracks: number;
  /** Values that inference took out of a domain. */
  readonly prunings: number;
  readonly steps: number;
  /** The steps ran out, so there may be solutions that were not found. */
  readonly gaveUp: boolean;
}

export interface FirstSolution<Assignment> extends SearchStatistics {
  readonly solution: Assignment | null;
}

export interface SolutionCount<Assignment> extends SearchStatistics {
  readonly count: number;
  /** The first two at most. */
  readonly solutions: readonly Assignment[];
}

/** The cheapest solution that was found. It is proved the cheapest unless the search `gaveUp`. */
export interface Minimum<Assignment> extends FirstSolution<Assignment> {
  readonly cost: number | null;
}

export interface LocalSearchOptions {
  /** A whole number. Each seed takes another path, and may end at another solution. */
  readonly seed?: number;
  readonly maxSteps?: number;
}

export interface LocalSolution<Assignment> {
  readonly solution: Assignment | null;
  /** How often a variable was given a value again. */
  readonly moves: number;
  readonly steps: number;
  readonly gaveUp: boolean;
}

export interface ConstraintConflict {
  /** Constraints that cannot all hold, or `null` if no conflict was proved. */
  readonly names: readonly string[] | null;
  /** The steps ran out, so there may be a conflict after all, or a smaller one. */
  readonly gaveUp: boolean;
}

export interface Consistency<Assignment> {
  /** False when a domain was emptied, which proves that there is no solution. */
  readonly consistent: boolean;
  readonly domains: Domains<Assignment>;
  /** The steps ran out: the domains lost no solution, but might be narrowed further. */
  readonly gaveUp: boolean;
}

export interface PathConsistency<Assignment> extends Consistency<Assignment> {
  /** The pairs of values that two variables may still take together. */
  pairs<First extends keyof Assignment, Second extends keyof Assignment>(
    first: First,
    second: Second,
  ): [Assignment[First], Assignment[Second]][];
}

/** A variable with one of its values. */
export type Binding<Assignment> = {
  [Name in keyof Assignment]: { readonly variable: Name; readonly value: Assignment[Name] };
}[keyof Assignment];

/** Why the search is about to branch on `variable`. Only a trace with `explain` has these. */
export interface SelectEvent<Assignment> {
  readonly type: "select";
  readonly variable: keyof Assignment;
  /** Every open variable, with the number of its legal values and its degree. */
  readonly candidates: readonly {
    readonly variable: keyof Assignment;
    readonly values: number;
    readonly degree: number;
  }[];
  /** The values in the order of trial, with how many others each rules out; `null` if illegal. */
  readonly order: readonly {
    readonly value: Assignment[keyof Assignment];
    readonly rulesOut: number | null;
  }[];
}

export type SearchEvent<Assignment> =
  | ({ readonly type: "assign"; readonly depth: number } & Binding<Assignment>)
  | ({ readonly type: "prune" } & Binding<Assignment>)
  /** The latest assignment fails: `variable` has no value left, or broke a constraint. */
  | { readonly type: "conflict"; readonly variable: keyof Assignment }
  /** Takes back the latest assignment, and with it the prunings in `restored`. */
  | ({
      readonly type: "backtrack";
      readonly restored: readonly Binding<Assignment>[];
    } & Binding<Assignment>)
  | { readonly type: "solution"; readonly solution: Assignment }
  | ({ readonly type: "end" } & SearchStatistics);
