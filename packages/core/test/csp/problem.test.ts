import { describe, expect, test } from "vitest";
import { AUSTRALIA } from "../../src/colouring/index.ts";
import { ConstraintProblem, modelOf } from "../../src/csp/index.ts";
import { numbersFrom } from "../../src/csp/model.ts";
import { STRATEGIES } from "../../src/csp/strategies.ts";
import { nQueensModel } from "../../src/nqueens/model.ts";

const assignments = (problem, options) =>
  [...problem.trace(options)].filter(({ type }) => type === "assign");

describe("a problem", () => {
  test("takes any names and any values", () => {
    const lab = { seats: 30 };
    const domains = Object.fromEntries([
      ["__proto__", [{ seats: 5 }, lab]],
      [7, [null, undefined, Number.NaN]],
    ]);
    const problem = new ConstraintProblem(domains)
      .constrain(["__proto__"], ({ seats }) => seats > 10)
      .table([7], [[Number.NaN]]);
    expect(Object.entries(problem.solve().solution)).toEqual([
      ["7", Number.NaN],
      ["__proto__", lab],
    ]);
  });

  test("counts a repeated value once, an empty domain as none and no variables as one", () => {
    expect(new ConstraintProblem({ x: [1, 1, 2] }).count().count).toBe(2);
    expect(new ConstraintProblem({ x: [1], y: [] }).solve()).toMatchObject({
      solution: null,
      gaveUp: false,
    });
    expect(new ConstraintProblem({}).count().solutions).toEqual([{}]);
  });

  test("has domains of any size", () => {
    const names = numbersFrom(0, 100);
    const { solution } = ConstraintProblem.over(names, names).allDifferent(names).solve();
    expect(new Set(Object.values(solution)).size).toBe(100);
  });

  test("refutes too many pigeons without any search", () => {
    const pigeons = numbersFrom(0, 41);
    const problem = ConstraintProblem.over(pigeons, numbersFrom(0, 40)).allDifferent(pigeons);
    expect(problem.solve()).toMatchObject({ solution: null, gaveUp: false, nodes: 0 });
  });

  test("waits with a wide predicate until it is cheap, and still obeys it", () => {
    const names = [..."abcdef"];
    const problem = ConstraintProblem.over(names, numbersFrom(0, 6));
    problem.constrain(names, (...digits) => digits.join("") === "314150");
    expect(problem.arcConsistency().domains).toEqual(problem.domains);
    expect(problem.count().solutions).toEqual([{ a: 3, b: 1, c: 4, d: 1, e: 5, f: 0 }]);
  });

  test("streams and traces lazily, and two searches do not disturb each other", () => {
    const problem = ConstraintProblem.over(numbersFrom(0, 60), [0, 1]);
    const [first, second] = [problem.solutions(), problem.solutions()];
    expect([first, first, second].map((each) => each.next().value[59])).toEqual([0, 1, 0]);
    const [event] = problem.trace();
    expect(event).toEqual({ type: "assign", variable: "0", value: 0, depth: 1 });
  });

  test("never lets an unfinished stream look complete", () => {
    const { problem } = nQueensModel(12);
    expect(() => [...problem.solutions({ maxSteps: 1000 })]).toThrow(/gave up/);
    expect([...problem.trace({ maxSteps: 100 })].at(-1)).toMatchObject({ gaveUp: true });
    expect(problem.pathConsistency({ maxSteps: 10 })).toMatchObject({
      consistent: true,
      gaveUp: true,
    });
  });

  const xy = () => ConstraintProblem.over(["x", "y"], [1, 2]);
  const wide = () => ConstraintProblem.over(numbersFrom(0, 3), numbersFrom(0, 2000));
  test.each([
    [() => new ConstraintProblem(["x"]), /lists of values by name/],
    [() => new ConstraintProblem({ x: 3 }), /Expected a list, found 3/],
    [() => xy().constrain(["x", "z"], () => true), /No variable is named "z"/],
    [() => xy().constrain(["x", "x"], () => true), /each of them once/],
    [() => xy().constrain(["x"]), /Expected a function/],
    [() => xy().table(["x", "y"], [[1]]), /Expected 2 entries, found 1/],
    [() => xy().solve({ inference: "mac" }), /none, forward-checking or arc/],
    [() => xy().count({ limit: 0 }), /at least 1/],
    [() => xy().solve({ maxSteps: Number.NaN }), /at least 1/],
    [() => xy().linear([[0.5, "x"]], "=", 1), /whole number, found 0.5. Scale/],
    [() => xy().linear([[1, "x"]], "==", 1), /found "=="/],
    [() => xy().linear([], "=", 1), /one or more terms/],
    [() => xy().named("early"), /before naming it/],
    [() => wide().pathConsistency(), /at most 4096 values/],
    [() => wide().sequence([0, 1, 2], { start: 0, next: (a, b) => a + b }), /at most 2000000/],
  ])("refuses misuse %#", (misuse, message) => expect(misuse).toThrow(message));
});

describe("the heuristics", () => {
  test("plain search tries the 876 squares that the textbook search for eight queens does", () => {
    const { solution, nodes, prunings } = nQueensModel(8).problem.solve(STRATEGIES.plain);
    expect(Object.values(solution)).toEqual([0, 4, 7, 5, 2, 6, 1, 3]);
    expect([nodes, prunings]).toEqual([876, 0]);
  });

  test("fewest values, then degree, choose the variable", () => {
    const problem = new ConstraintProblem({ a: [1, 2, 3], b: [1, 2], c: [1, 2], d: [1, 2, 3] });
    for (const pair of ["ad", "cd"]) problem.allDifferent([...pair]);
    const firstChosen = (fewestValues, degree) =>
      assignments(problem, { fewestValues, degree })[0].variable;
    expect(firstChosen(false, false)).toBe("a");
    expect(firstChosen(true, false)).toBe("b");
    expect(firstChosen(true, true)).toBe("c");
    expect(firstChosen(false, true)).toBe("d");
  });

  test("the least constraining value is tried first", () => {
    const problem = new ConstraintProblem({ x: [3, 1, 2], y: [2, 3, 4, 5] });
    problem.constrain(["x", "y"], (x, y) => x < y);
    const tried = assignments(problem, { leastConstraining: true });
    expect(tried.filter(({ depth }) => depth === 1).map(({ value }) => value)).toEqual([1, 2, 3]);
  });

  test("a variable's one legal value is tried before its illegal ones", () => {
    const { nodes, backtracks } = modelOf(AUSTRALIA, 3).problem.solve(STRATEGIES.lcv);
    expect([nodes, backtracks]).toEqual([7, 0]);
  });

  test("an explained trace says why each variable was chosen, and changes nothing else", () => {
    const { problem } = modelOf(AUSTRALIA, 3);
    const events = [...problem.trace({ ...STRATEGIES.mrv, explain: true })];
    expect(events[0]).toMatchObject({ type: "select", variable: "SA" });
    expect(events[0].candidates).toContainEqual({ variable: "SA", values: 3, degree: 5 });
    expect(events[2].order.map(({ rulesOut }) => rulesOut)).toEqual([null, 2, 2]);
    expect(events.filter(({ type }) => type !== "select")).toEqual([
      ...problem.trace(STRATEGIES.mrv),
    ]);
    expect(problem.solve(STRATEGIES.plain)).toMatchObject({ nodes: 11, rejected: 4 });
  });

  test("restarts neither lose nor repeat a solution, and still prove that there is none", () => {
    const plain = { ...STRATEGIES.plain, restarts: true };
    expect(nQueensModel(8).problem.count(plain).count).toBe(92);
    expect(nQueensModel(8).problem.solve(plain).nodes).not.toBe(876);
    const pigeons = numbersFrom(0, 6);
    const crowded = ConstraintProblem.over(pigeons, numbersFrom(0, 5)).allDifferent(pigeons);
    expect(crowded.solve(plain)).toMatchObject({ solution: null, gaveUp: false });
  });

  test("min-conflicts places 200 queens, by another path for each seed", () => {
    const rows = numbersFrom(0, 200);
    const problem = ConstraintProblem.over(rows, rows);
    for (const slope of [0, 1, -1])
      problem.allDifferent(rows, (column, row) => column + slope * row);
    const [one, other] = [1, 2].map((seed) =>
      Object.values(problem.minConflicts({ seed }).solution),
    );
    for (const slope of [0, 1, -1]) {
      expect(new Set(one.map((column, row) => column + slope * row)).size).toBe(200);
    }
    expect(one).not.toEqual(other);
  });

  test("stronger inference needs fewer nodes", () => {
    const { problem } = nQueensModel(7);
    const [none, forward, arc] = ["none", "forward-checking", "arc"].map(
      (inference) => problem.count({ inference }).nodes,
    );
    expect(none).toBeGreaterThan(forward);
    expect(forward).toBeGreaterThan(arc);
  });
});
