import { readdirSync, readFileSync } from "node:fs";
import { workspacePath } from "@gridwright/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { LIMITS, PuzzleError, readPosition, readPuzzle, readPuzzles } from "../../src/index.ts";
import { decodeText } from "../../src/internal.ts";
import { holds } from "./arbitraries.ts";
import { QUEENS, refusal, SKYSCRAPERS, SUDOKU, TANGO } from "./samples.ts";

const folder = workspacePath("examples", "puzzles");
const SEEDS = [
  ...readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, "utf8")),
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
    500,
  );
});

// Work that grew with the square of the length would never end here.
it.each([" ", "1", "a ", '"', "a:", "-", "\\", "|"])(
  "gets through the longest run of %j",
  (unit) => {
    const text = `${unit.repeat((LIMITS.puzzleCharacters - 1) / unit.length)}!`;
    expect(refusal(() => readPuzzle(text))).toBeInstanceOf(PuzzleError);
  },
  30_000,
);
