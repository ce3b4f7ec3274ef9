import { expect, test } from "vitest";
import { readBookPlan, readReprintCode, writeReprintCode } from "../src/index.ts";

const SHEET = { kind: "queens", size: 8, difficulty: "medium", count: 6, seed: "k3x9" };
const VARIED = {
  kind: "sudoku",
  size: 9,
  difficulty: "hard",
  count: 2,
  seed: "Year 6-b",
  index: 12,
  distinct: true,
  symmetric: false,
  diagonal: true,
};
const BOOK = readBookPlan(
  "2 queens 7x7 easy..hard, 3 tango 6x6 easy\n1 skyscrapers 5x5 hard all-clues",
  "É.",
);
const REQUESTS = [
  SHEET,
  VARIED,
  { ...SHEET, designed: true, difficulty: "easy..expert", seed: "" },
  BOOK,
];

const slips = (code) => [
  code,
  code.toUpperCase(),
  `${code}.`,
  `Reprint: ${code.replaceAll("x", "×")}`,
  `Reprint: ${code.slice(0, 9)}\n${code.slice(9)}\nMade with Gridwright. You may copy it. Page 1 of 2`,
];

test("a code keeps its form", () => {
  expect(writeReprintCode(SHEET)).toBe("gw-queens-8-medium-6-k3x9-3z");
});

test.each(REQUESTS)("a code holds %j, however it is copied", (request) => {
  for (const text of slips(writeReprintCode(request)))
    expect(readReprintCode(text)).toEqual({ request });
});

test.each(REQUESTS)("a character left out, changed or swapped is refused in %j", (request) => {
  const code = [...writeReprintCode(request)];
  const damaged = code.flatMap((character, at) => [
    code.toSpliced(at, 1),
    code.toSpliced(at, 2, code[at + 1] ?? "", character),
    ...[..."az09-"].map((other) => code.with(at, other)),
  ]);
  for (const text of damaged.map((characters) => characters.join(""))) {
    if (text !== code.join("")) expect(() => readReprintCode(text), text).toThrow(/code|generator/);
  }
});

test("a code of the first release is read, with a caution", () => {
  for (const text of slips("g1-queens-8-medium-6-k3x9")) {
    expect(readReprintCode(text)).toEqual({
      request: SHEET,
      caution: expect.stringContaining('"k3x9"'),
    });
  }
  const varied = "g1-sudoku-9-hard-2+from12+distinct+nosymmetric+diagonal-Year%206-b";
  expect(readReprintCode(varied).request).toEqual(VARIED);
});

test.each(["K3X9", "etc.", "Term1."])("a released code keeps the seed %s", (seed) => {
  expect(readReprintCode(`g1-queens-8-medium-6-${seed}`).request.seed).toBe(seed);
});

test.each([
  ["nonsense", /starts with/],
  ["g0-queens-8-medium-6-x", /needs generator 0/],
  ["g1-queens-8-medium-6+glitter-x", /\+glitter/],
  ["g1-queens-8-medium-6-50%", /%/],
])("refuses the reprint code %s", (code, message) => {
  expect(() => readReprintCode(code)).toThrow(message);
});
