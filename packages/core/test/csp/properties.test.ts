import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ConstraintProblem } from "../../src/csp/index.ts";
import { build, problems, tuplesOf } from "./random-problem.ts";

const holdsFor = (arbitrary, check, numRuns = 200) =>
  fc.assert(fc.property(arbitrary, check), { seed: 4, numRuns });

const either = [false, true];
const SWITCHES = tuplesOf([either, either, either, ["none", "forward-checking", "arc"]]).map(
  ([fewestValues, degree, leastConstraining, inference]) => ({
    fewestValues,
    degree,
    leastConstraining,
    inference,
  }),
);

const asSet = (solutions) =>
  solutions
    .map((solution) => Object.values(solution).join(""))
    .sort()
    .join();

/** Arc consistency by its definition: drop unsupported values until there are none. */
function slowArcConsistency(start, rules) {
  const domains = { ...start };
  for (let before = ""; before !== JSON.stringify(domains); ) {
    before = JSON.stringify(domains);
    for (const { scope, holds } of rules) {
      const rows = tuplesOf(scope.map((name) => domains[name])).filter((row) => holds(...row));
      scope.forEach((name, slot) => {
        domains[name] = domains[name].filter((value) => rows.some((row) => row[slot] === value));
      });
    }
  }
  return domains;
}

describe("search", () => {
  test("every mix of heuristics finds exactly brute force's solutions", () =>
    holdsFor(problems(), (recipe) => {
      const { problem, solutions } = build(recipe);
      const expected = asSet(solutions);
      for (const options of SWITCHES) expect(asSet([...problem.solutions(options)])).toBe(expected);
      expect(problem.count().count).toBe(solutions.length);
    }));

  test("without orderings, solutions come in the order of the declarations", () =>
    holdsFor(problems(), (recipe) => {
      const { problem, solutions } = build(recipe);
      for (const options of SWITCHES.slice(0, 3)) {
        expect(problem.solve(options).solution).toEqual(solutions[0] ?? null);
      }
    }));

  test("a search that runs out says so, and reports only true solutions", () =>
    holdsFor(fc.tuple(problems(), fc.integer({ min: 1, max: 60 })), ([recipe, maxSteps]) => {
      const { problem, solutions } = build(recipe);
      for (const options of SWITCHES.slice(-3)) {
        const result = problem.count({ ...options, maxSteps });
        if (!result.gaveUp) expect(result.count).toBe(solutions.length);
        for (const found of result.solutions) {
          expect(solutions.some((solution) => asSet([solution]) === asSet([found]))).toBe(true);
        }
      }
    }));

  test("a trace replays into the domains, the solutions and the statistics", () =>
    holdsFor(fc.tuple(problems({ maxVariables: 4 }), fc.constantFrom(...SWITCHES)), (input) => {
      const [recipe, options] = input;
      const { problem, names } = build(recipe);
      const live = Object.fromEntries(names.map((name) => [name, new Set(recipe.domains[name])]));
      const stack = [];
      const tally = { assign: 0, backtrack: 0, prune: 0, solution: 0, conflict: 0, end: 0 };
      for (const event of problem.trace(options)) {
        const { type, variable, value } = event;
        tally[type]++;
        if (type === "assign") expect(stack.push([variable, value])).toBe(event.depth);
        if (type === "assign") expect(live[variable].has(value)).toBe(true);
        if (type === "prune") expect(live[variable].delete(value)).toBe(true);
        if (type === "backtrack") expect(stack.pop()).toEqual([variable, value]);
        for (const back of event.restored ?? []) live[back.variable].add(back.value);
        if (type !== "solution") continue;
        const shown = names.map((name) => [name, [...live[name]].join()]);
        const board = Object.fromEntries([...shown, ...stack]);
        expect(asSet([board])).toBe(asSet([event.solution]));
      }
      const { count, nodes, backtracks, prunings } = problem.count(options);
      const counted = { assign: nodes, backtrack: backtracks, prune: prunings, solution: count };
      expect(tally).toMatchObject({ ...counted, end: 1 });
    }));
});

describe("coursework", () => {
  test("minimising gives brute force's least cost", () =>
    holdsFor(problems(), (recipe) => {
      const { problem, solutions } = build(recipe);
      const terms = [
        [7, "a"],
        [(b) => (b - 2) ** 2, "b"],
        [-9, "a"],
      ];
      const costOf = ({ a, b }) => (b - 2) ** 2 - 2 * a;
      const { solution, cost, gaveUp } = problem.minimise(terms);
      expect(gaveUp).toBe(false);
      expect(cost).toBe(solutions.length > 0 ? Math.min(...solutions.map(costOf)) : null);
      if (solution)
        expect([costOf(solution), solutions]).toEqual([cost, expect.arrayContaining([solution])]);
    }));

  test("min-conflicts finds a true solution wherever there is one", () =>
    holdsFor(problems({ maxVariables: 4 }), (recipe) => {
      const { problem, solutions } = build(recipe);
      const { solution } = problem.minConflicts({ maxSteps: solutions.length > 0 ? 5e6 : 500 });
      expect(solutions.length > 0 ? solutions : [null]).toContainEqual(solution);
    }));

  test("a conflict has no solution, and has one without any of its members", () =>
    holdsFor(problems({ maxVariables: 4 }), (recipe) => {
      const { problem, solutions } = build(recipe);
      const { names, gaveUp } = problem.conflict();
      const countWith = (kept) =>
        build({ ...recipe, constraints: kept.map((name) => recipe.constraints[name]) }).solutions
          .length;
      expect([names === null, gaveUp]).toEqual([solutions.length > 0, false]);
      if (!names) return;
      expect(countWith(names)).toBe(0);
      for (const index of names.keys())
        expect(countWith(names.toSpliced(index, 1))).toBeGreaterThan(0);
    }));
});

describe("consistency", () => {
  test.each(["nodeConsistency", "arcConsistency", "pathConsistency"])(
    "%s keeps exactly brute force's solutions",
    (level) =>
      holdsFor(problems(), (recipe) => {
        const { problem, solutions } = build(recipe);
        const { domains, consistent } = problem[level]();
        expect(asSet(build({ ...recipe, domains }).solutions)).toBe(asSet(solutions));
        expect(consistent).toBe(Object.values(domains).every(({ length }) => length > 0));
      }),
  );

  test("node consistency applies the unary constraints and no others", () =>
    holdsFor(problems({ maxArity: 2 }), (recipe) => {
      const { problem, rules } = build(recipe);
      const unary = rules.filter(({ scope }) => scope.length === 1);
      expect(problem.nodeConsistency().domains).toEqual(slowArcConsistency(recipe.domains, unary));
    }));

  test("arc consistency removes all that its definition does, for all but sums", () =>
    holdsFor(
      problems({ sums: false }),
      (recipe) => {
        const { problem, rules } = build(recipe);
        const expected = slowArcConsistency(recipe.domains, rules);
        const { consistent, domains } = problem.arcConsistency();
        expect(consistent).toBe(Object.values(expected).every(({ length }) => length > 0));
        if (consistent) expect(domains).toEqual(expected);
      },
      1000,
    ));

  test("path consistency keeps each solution's pairs, and each pair extends to any third", () =>
    holdsFor(problems({ maxArity: 2, maxVariables: 4 }), (recipe) => {
      const { problem, names, solutions } = build(recipe);
      const { consistent, pairs, domains } = problem.pathConsistency();
      if (!consistent) return;
      const allows = (x, a, y, b) => pairs(x, y).some((pair) => pair[0] === a && pair[1] === b);
      for (const [x, y, z] of tuplesOf([names, names, names])) {
        if (!(x < y) || z === x || z === y) continue;
        const hasThird = ([a, b]) =>
          domains[z].some((c) => allows(x, a, z, c) && allows(y, b, z, c));
        expect(pairs(x, y).every(hasThird)).toBe(true);
        expect(solutions.every((solution) => allows(x, solution[x], y, solution[y]))).toBe(true);
      }
    }));

  test("a triangle in two colours is arc consistent, and path consistency refutes it", () => {
    const triangle = ConstraintProblem.over(["a", "b", "c"], ["red", "blue"]);
    for (const pair of ["ab", "bc", "ac"]) triangle.constrain([...pair], (x, y) => x !== y);
    const untouched = { consistent: true, domains: triangle.domains, gaveUp: false };
    expect(triangle.arcConsistency()).toEqual(untouched);
    expect(triangle.pathConsistency().consistent).toBe(false);
  });
});
