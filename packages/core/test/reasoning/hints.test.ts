import { expect, test } from "vitest";
import { explain, hint, nextHint, rate, walkthrough, withRegionNames } from "../../src/index.ts";

const towers = {
  kind: "skyscrapers",
  size: 6,
  top: [2, 0, 0, 2, 0, 0],
  bottom: [4, 0, 0, 0, 4, 0],
  left: [2, 0, 0, 3, 5, 0],
  right: [0, 3, 4, 2, 0, 4],
};
const queens = { kind: "queens", size: 4, regions: ["AABB", "ACBB", "CCDB", "CDDD"] };
const having = (size, values) =>
  Array.from({ length: size ** 2 }, (_, cell) => values[cell] ?? null);

test("a hint gives only the eliminations that its move needs", () => {
  const { steps } = hint(towers);
  expect(steps.map(({ focus }) => focus)).toEqual([
    "the left clue of row 5",
    "the bottom clue of column 5",
    "row 5",
  ]);
  expect(steps.at(-1).conclusion).toBe("r5c6 is 6");
});

test("hints build on remembered eliminations, and are one run until a placement", () => {
  const position = having(6, {});
  const hints = [];
  for (let count = 0; count < 3; count++) {
    const ruledOut = hints.flatMap(({ steps }) => steps[0].rulesOut);
    hints.push(nextHint(towers, { position, ruledOut }));
  }
  expect(hints.map(({ steps }) => steps[0].places)).toEqual([[], [], [{ cell: 29, value: 6 }]]);
  expect(hints[0].stages.at(-1).candidates).toContainEqual({
    cell: 24,
    values: [1, 2, 3, 4, 5, 6],
  });
  expect(new Set(hints.map(({ run }) => run)).size).toBe(1);
  expect(nextHint(towers, { position: having(6, { 29: 6 }) }).run).not.toBe(hints[0].run);
});

test("a false elimination is ignored, and a malformed one is refused", () => {
  const position = having(6, {});
  const ruledOut = [{ cell: 29, value: 6 }];
  expect(nextHint(towers, { position, ruledOut })).toEqual(nextHint(towers, { position }));
  expect(() => nextHint(towers, { position, ruledOut: [{ cell: 99, value: 1 }] })).toThrow(/moves/);
  expect(() => nextHint(towers, position)).toThrow(/an object with a position/);
});

test("a what-if is told one move at a time", () => {
  const grid = [".0...1", ".10..0", "101010", ".0...1", ".1...0", "011001"];
  const { stages } = nextHint({ kind: "binary", size: 6, grid });
  expect(stages.map(({ text }) => text.split(" ")[0]).join(" ")).toBe(
    "Look Suppose Then Then Then But So",
  );
  expect(stages.slice(1, -1).map(({ supposed }) => supposed.places.length)).toEqual([
    1, 3, 4, 5, 5,
  ]);
  expect(stages.at(-1).places).toEqual([{ cell: 6, value: 0 }]);
});

test("of two queens that clash, only the wrong one is taken back", () => {
  const { steps } = explain(queens);
  const right = steps.flatMap(({ places }) => places).find(({ cell }) => cell < 4).cell;
  const wrong = (right + 2) % 4;
  const { stages } = nextHint(queens, { position: having(4, { [right]: 1, [wrong]: 1 }) });
  expect(stages).toMatchObject([{ stage: "mistake", takeBack: [wrong] }]);
});

test("regions are named by colour on request", () => {
  const names = { A: "red", B: "blue", C: "green", D: "grey" };
  expect(withRegionNames("Regions A, B and C lie in region D. A queen", names)).toBe(
    "The red, blue and green regions lie in the grey region. A queen",
  );
  const { stages } = nextHint(queens, undefined, { regionNames: names });
  expect(stages[0].text).toMatch(/^Look at the \w+ region/);
});

test("a walkthrough takes back a mistake, keeps the right marks and draws candidates", () => {
  const { status, pages } = walkthrough(towers, { position: having(6, { 24: 6, 29: 6 }) });
  expect(pages[0]).toMatchObject({ stage: "mistake", takeBack: [24] });
  expect(pages[1].position).toEqual(having(6, { 29: 6 }));
  expect(pages[1].candidates).toHaveLength(35);
  const [lost] = pages[1].rulesOut;
  expect(pages[2].candidates.find(({ cell }) => cell === lost.cell).values).not.toContain(
    lost.value,
  );
  expect(status).toBe("solved");
});

test("on a board without a solution, reasoning ends at the contradiction", () => {
  const broken = { kind: "sudoku", size: 4, grid: "12....3........." };
  expect(explain(broken).contradiction.text).toBe("row 1 has no place left for 3");
  expect(rate(broken)).toBeNull();
  const { status, pages } = walkthrough(broken);
  expect([status, pages.at(-1).text]).toEqual([
    "contradiction",
    "Now row 1 has no place left for 3, so there is no solution.",
  ]);
});
