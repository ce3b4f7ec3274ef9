import fc from "fast-check";
import { ConstraintProblem } from "../../src/csp/index.ts";

const NAMES = ["a", "b", "c", "d", "e", "f"];
const VALUES = [0, 1, 2, 3, 4];

/** A scrambled but repeatable number for some values. */
const hash = (salt, values) =>
  values.reduce((sum, value) => Math.imul(sum ^ (value + 1), 0x9e3779b1) >>> 7, salt + 1);

export function tuplesOf(lists) {
  return lists.reduce((tuples, list) => tuples.flatMap((t) => list.map((v) => [...t, v])), [[]]);
}

const distinct = (values) => new Set(values).size === values.length;

const RELATIONS = {
  "=": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

/** These prune by their bounds, so they may keep a value that has no support. */
const SUMS = ["linear", "occurrences", "eachAtMost"];

/** Each kind of constraint: how to add it, and what it means. */
const KINDS = {
  predicate(scope, salt) {
    const holds = (...values) => hash(salt, values) % 10 < 7;
    return { holds, addTo: (problem) => problem.constrain(scope, holds) };
  },
  table(scope, salt) {
    const holds = (...values) => hash(salt, values) % 10 < 6;
    const rows = () => tuplesOf(scope.map(() => VALUES)).filter((row) => holds(...row));
    return { holds, addTo: (problem) => problem.table(scope, rows()) };
  },
  allDifferent: (scope) => ({
    holds: (...values) => distinct(values),
    addTo: (problem) => problem.allDifferent(scope),
  }),
  differentKeys(scope, salt) {
    const key = (value, index) => hash(salt, [value, index]) % 6;
    return {
      holds: (...values) => distinct(values.map(key)),
      addTo: (problem) => problem.allDifferent(scope, key),
    };
  },
  linear(scope, salt) {
    const terms = [...scope, scope[0]].map((name, index) => [(hash(salt, [index]) % 7) - 3, name]);
    const [relation, compare] = Object.entries(RELATIONS)[salt % 6];
    const bound = (salt % 11) - 4;
    const total = (values) =>
      terms.reduce((sum, [factor, name]) => sum + factor * values[scope.indexOf(name)], 0);
    return {
      holds: (...values) => compare(total(values), bound),
      addTo: (problem) => problem.linear(terms, relation, bound),
    };
  },
  occurrences(scope, salt) {
    const [relation, compare] = Object.entries(RELATIONS)[salt % 6];
    const [wanted, bound] = [salt % 5, (salt % 7) % 3];
    return {
      holds: (...values) => compare(values.filter((value) => value === wanted).length, bound),
      addTo: (problem) => problem.occurrences(scope, wanted, relation, bound),
    };
  },
  eachAtMost(scope, salt) {
    const [most, key] = [1 + (salt % 2), (value) => value % 3];
    const sharing = (values, one) => values.filter((other) => key(other) === key(one)).length;
    return {
      holds: (...values) => values.every((value) => sharing(values, value) <= most),
      addTo: (problem) => problem.eachAtMost(scope, most, key),
    };
  },
  sequence(scope, salt) {
    const cap = 2 + (salt % 9);
    const accept = (sum) => sum % 3 !== salt % 3;
    const next = (sum, value) => (sum + value <= cap ? sum + value : null);
    const total = (values) => values.reduce((sum, value) => sum + value);
    return {
      holds: (...values) => total(values) <= cap && accept(total(values)),
      addTo: (problem) => problem.sequence(scope, { start: 0, next, accept }),
    };
  },
};

/** Small problems as plain data, so that a failure prints and shrinks. */
export function problems({ maxArity = 6, maxVariables = 6, sums = true } = {}) {
  return fc.integer({ min: 2, max: maxVariables }).chain((count) => {
    const names = NAMES.slice(0, count);
    const domain = fc.shuffledSubarray(VALUES, { minLength: 1, maxLength: 4 });
    const constraint = fc.record({
      kind: fc.constantFrom(...Object.keys(KINDS).filter((kind) => sums || !SUMS.includes(kind))),
      scope: fc.shuffledSubarray(names, { minLength: 1, maxLength: Math.min(maxArity, count) }),
      salt: fc.nat(9999),
    });
    return fc.record({
      domains: fc.record(Object.fromEntries(names.map((name) => [name, domain]))),
      constraints: fc.array(
        constraint.filter(({ kind, scope }) => kind !== "table" || scope.length < 5),
        { maxLength: 6 },
      ),
    });
  });
}

/** The problem, its rules as plain functions, and its solutions by brute force, in order. */
export function build({ domains, constraints }) {
  const names = Object.keys(domains);
  const problem = new ConstraintProblem(domains);
  const rules = constraints.map(({ kind, scope, salt }) => ({
    scope,
    ...KINDS[kind](scope, salt),
  }));
  for (const [index, { addTo }] of rules.entries()) addTo(problem).named(`${index}`);
  const solutions = tuplesOf(Object.values(domains))
    .map((values) => Object.fromEntries(names.map((name, index) => [name, values[index]])))
    .filter((each) => rules.every(({ scope, holds }) => holds(...scope.map((name) => each[name]))));
  return { problem, names, rules, solutions };
}
