import { readdirSync, readFileSync } from "node:fs";
import { workspacePath } from "@gridwright/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import {
  LIMITS,
  PuzzleError,
  readPosition,
  readPuzzle,
  readPuzzles,
  solve,
  writePuzzle,
} from "../../src/index.ts";
import { decodeText } from "../../src/internal.ts";
import { holds } from "./arbitraries.ts";
import {
  BIG_QUEENS,
  BINARY,
  CASES,
  QUEENS,
  refusal,
  SKYSCRAPERS,
  SUDOKU,
  TANGO,
} from "./samples.ts";

const folder = workspacePath("examples", "puzzles");
const SEEDS = [
  ...readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, "utf8")),
  ...CASES.map(({ text }) => text).filter(({ length }) => length < 1000),
  ...[TANGO, SUDOKU, SKYSCRAPERS].map((puzzle) => JSON.stringify(puzzle)),
  "#️⃣1️⃣2️⃣3️⃣4️⃣ 1️⃣🟪🟣🟧🟧 2️⃣🟪🟦🟧🟧 3️⃣🟦🟦🟩🟧 4️⃣🟦🟩🟩🟩",
  "r1c2=1 (2,3) 2 4 1 3",
  "grid = [[1,0,None,2],[0,0,3,0],[],['a',{}]]\nAQBB\nACBQ\nQCDB\nCDQD",
];
const PIECES = [
  ..."\n\n\n \t,;:|/\\\"'`[]{}()=×x.-_*#0129AQz♛⬜🟥\ud83d\0",
  ...[
    "null",
    "[[",
    "{}",
    "__proto__",
    '"kind":',
    '"grid":',
    '"edges":',
    "c1 c2 c3",
    ":ra:",
    "1e999",
    "-1",
    "\n\n",
  ],
];

const edit = fc.tuple(fc.nat(), fc.nat(6), fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }));
const mutated = fc
  .tuple(fc.constantFrom(...SEEDS), fc.array(edit, { maxLength: 5 }))
  .map(([seed, edits]) =>
    edits.reduce((text, [at, length, pieces]) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + pieces.join("") + text.slice(start + length);
    }, seed),
  );
const FIELDS =
  "kind size grid board regions colours top left equal nodes edges names solution puzzles".split(
    " ",
  );
const objects = fc
  .dictionary(
    fc.constantFrom(...FIELDS),
    fc.oneof(
      fc.jsonValue(),
      fc.constantFrom("queens", "tango", "sudoku", TANGO.grid, [[], [], []]),
    ),
  )
  .map((fields) => JSON.stringify(fields));
const soup = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 80, size: "max" })
  .map((pieces) => pieces.join(""));
const texts = fc.oneof(
  { weight: 5, arbitrary: mutated },
  objects,
  soup,
  fc.uint8Array().map(decodeText),
);

function expectTyped(call) {
  const outcome = refusal(call);
  if (outcome.code !== "none" && !(outcome instanceof PuzzleError)) throw outcome;
  expect(outcome.message ?? "").not.toMatch(/undefined|NaN|\[object/);
}

it("raises only typed errors, whatever the text", () => {
  const kinds = fc.constantFrom(
    undefined,
    undefined,
    "queens",
    "tango",
    "skyscrapers",
    "sudoku",
    "colouring",
  );
  holds(
    fc.tuple(texts, kinds, fc.constantFrom(QUEENS, TANGO, SKYSCRAPERS, SUDOKU)),
    ([text, kind, puzzle]) => {
      expectTyped(() => readPuzzle(text, { kind }));
      expectTyped(() => readPuzzles(text, { kind }));
      expectTyped(() => readPosition(puzzle, text));
    },
    process.env.LONG_TESTS ? 2000 : 400,
  );
}, 120_000);

// Work that grew with the square of the length would never end here.
it.each([" ", "1", "a ", '"', "a:", "-", "\\", "|"])(
  "gets through the longest run of %j",
  (unit) => {
    const text = `${unit.repeat((LIMITS.puzzleCharacters - 1) / unit.length)}!`;
    expect(refusal(() => readPuzzle(text))).toBeInstanceOf(PuzzleError);
  },
  30_000,
);

const FILES = [
  ...[QUEENS, BIG_QUEENS, BINARY, SKYSCRAPERS, SUDOKU].map((puzzle) => writePuzzle(puzzle)),
  ...[BIG_QUEENS, BINARY].map(
    ({ regions, grid }) =>
      `board = [\n${(regions ?? grid).map((row) => JSON.stringify([...row])).join(",\n")}\n]`,
  ),
  BINARY.grid.join("\n"),
  "Tango\nS..M\n...S\n.M..\nSS..\nr2c4=r3c4\nr1c1×r1c2",
  "6\n. S . M . .\n. M . . . S\n. . . . . .\n. . . . . .\nS . . . M .\n. . S . M .\n= 2 1 3 1\n= 3 0 3 1\nx 3 2 4 2\nx 4 2 4 3",
  "p edge 4 5\ne 1 2\ne 2 3\ne 3 4\ne 4 1\ne 1 3",
  "4 5\n0 1\n1 2\n2 3\n3 0\n0 2",
].map((text) => text.split("\n"));

/** A board that has lost a sign is still a board. The word on it is that it has several solutions. */
function isRemarkedOn({ puzzle, assumptions }, original) {
  if (assumptions.some((note) => !original.assumptions.includes(note))) return true;
  return puzzle.kind !== "colouring" && solve(puzzle).count !== 1;
}

it("never gives another puzzle without a word when a line is deleted or added", () => {
  const answerOf = ({ puzzle }) =>
    puzzle.edges ? puzzle.edges.toSorted() : solve(puzzle).solutions;
  const changes = fc.tuple(
    fc.constantFrom(...FILES),
    fc.nat(),
    fc.option(fc.constantFrom(...FILES.flat()), { freq: 3 }),
  );
  holds(
    changes,
    ([lines, at, added]) => {
      const changed =
        added === null
          ? lines.toSpliced(at % lines.length, 1)
          : lines.toSpliced(at % (lines.length + 1), 0, added);
      const original = readPuzzle(lines.join("\n"));
      const entries = readPuzzles(changed.join("\n"));
      if (entries.some(({ error }) => error) || isRemarkedOn(entries[0].reading, original)) return;
      expect(entries.map(({ reading }) => answerOf(reading))).toEqual([answerOf(original)]);
    },
    process.env.LONG_TESTS ? 2000 : 200,
  );
}, 120_000);
