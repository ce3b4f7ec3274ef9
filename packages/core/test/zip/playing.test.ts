import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  allTemplates,
  applyAction,
  check,
  editDraft,
  explain,
  gameState,
  interpret,
  NEW_GAME,
  nextHint,
  readPosition,
  readPuzzle,
  writePosition,
  writePuzzle,
} from "../../src/index.ts";
import { boards } from "./oracle.ts";

const TEXT = "Zip\n1 . . .\n. . 3 .\n. . . .\n4 . . 2\nWalls: r2c1-r2c2";
const { puzzle } = readPuzzle(TEXT);

function played(gestures, board = puzzle, start = NEW_GAME) {
  return gestures.reduce((game, gesture) => {
    const { edits } = interpret(board, gameState(board, game), gesture);
    return applyAction(board, game, { type: "turn", edits });
  }, start);
}

const pathAfter = (...gestures) =>
  writePosition(puzzle, gameState(puzzle, played(gestures)).position);
const drag = (...cells) => ({ type: "drag", cells });
const tap = (cell) => ({ type: "tap", cell });
const keys = (type, ...typed) => typed.map((key) => ({ type, key }));

test.each([
  ["a drag draws", [drag(0, 1, 2, 6)], "R2 D"],
  ["a drag goes on from the head", [drag(0, 1), drag(1, 5)], "R D"],
  ["dragging back shortens", [drag(0, 1, 2, 6, 2, 1, 5)], "R D"],
  ["slipping across the path does nothing", [drag(0, 1, 2, 6, 5, 1)], "R2 D L"],
  ["a wall stops a drag", [drag(0, 4, 5)], "D"],
  ["a tap on the path shortens it", [drag(0, 1, 2, 3), tap(1)], "R"],
  ["a tap in line with the head extends it", [tap(3), tap(15)], "R3 D3"],
  ["the path stops at the last number", [drag(0, 4, 8, 12, 13)], "D3"],
  ["keys draw and erase", keys("key", "d", "d", "s", "Backspace"), "R2"],
  ["a double arrow slides, and the path takes the only way on", keys("press", "D+"), "R3 D2"],
])("%s", (_, gestures, path) => {
  expect(pathAfter(...gestures)).toBe(`Path: ${path}`);
});

test.each([
  ["R2 D", "the path reaches 3 before 2"],
  ["R3 D3 L U2 L D2 L", "the path ends at 4, but has missed 2 cells"],
])("%s breaks a rule", (typed, text) => {
  expect(check(puzzle, readPosition(puzzle, typed)).violations).toMatchObject([{ text }]);
});

test.each([
  ["Path:", 15],
  ["R3 D", 11],
])("%s leaves %i moves", (typed, remaining) => {
  expect(check(puzzle, readPosition(puzzle, typed)).remaining).toBe(remaining);
});

test("a hint takes the path back to its first wrong turn", () => {
  const { puzzle: board } = readPuzzle("Zip\n1 . 2\n. . .\n. . 3");
  const game = applyAction(board, NEW_GAME, {
    type: "position",
    position: readPosition(board, "R D L"),
  });
  const { status, stages } = nextHint(board, gameState(board, game));
  expect(status).toBe("mistake");
  const { position } = gameState(board, played([{ type: "hint", stage: stages[0] }], board, game));
  expect(writePosition(board, position)).toBe("Path: R");
});

test("hints and any drawing leave pieces of path that are written and read back", () => {
  const gesture = fc.oneof(
    fc.constant(null),
    fc.array(fc.nat(8), { minLength: 1, maxLength: 5 }).map((cells) => drag(...cells)),
  );
  const holds = fc.property(boards, fc.array(gesture, { maxLength: 8 }), (board, gestures) => {
    let game = NEW_GAME;
    for (const each of gestures) {
      const stage = () => nextHint(board, gameState(board, game)).stages.at(-1);
      game = played([each ?? { type: "hint", stage: stage() }], board, game);
    }
    const { position } = gameState(board, game);
    const text = writePosition(board, position);
    expect(writePosition(board, readPosition(board, text))).toBe(text);
    expect(
      check(board, position).violations.filter(({ rule }) => rule === "branch" || rule === "wall"),
    ).toEqual([]);
  });
  fc.assert(holds, { seed: 16, numRuns: process.env.LONG_TESTS ? 2000 : 100 });
});

test("two pieces from one number are kept apart, without calling it two numbers", () => {
  const { puzzle: board } = readPuzzle(`Zip
    . . . . . . .
    2 . . . . . .
    5 . . . 4 . .
    . . . . . . .
    . . . . 1 . .
    . . . . . . .
    . . . 3 . . .
    Walls: r4c3-r5c3 r4c4-r5c4 r4c5-r5c5 r5c4-r6c4 r5c5-r5c6 r5c5-r6c5 r6c1-r6c2 r6c4-r7c4 r6c5-r7c5`);
  const { steps } = explain(board);
  expect(steps.map(({ text }) => text)).toContainEqual(
    expect.stringContaining("leads to 2, and the path cannot return to a number"),
  );
});

describe("text", () => {
  test("a board reads back, whatever becomes of its line breaks", () => {
    const readsBack = fc.property(boards, fc.constantFrom("\n", " / ", " "), (board, gap) => {
      const read = readPuzzle(writePuzzle(board).trim().replaceAll("\n", gap)).puzzle;
      expect(read).toEqual(readPuzzle(JSON.stringify(board)).puzzle);
    });
    fc.assert(readsBack, { seed: 16, numRuns: 40 });
  });

  test.each([
    "rrrd",
    "R3, D1",
    "right 3 down",
    "→→→↓",
    "r1c4 r2c4",
    "r1c4 → r2c4",
    "r1c1 RR R D",
    "r1c1=R3, D",
    "r1c1 →→→ ↓",
    "r1c1 R R r1c4 and r2c4",
    "[[0,0],[0,1],[0,2],[0,3],[1,3]]",
  ])("%s is a path", (typed) => {
    expect(writePosition(puzzle, readPosition(puzzle, typed))).toBe("Path: R3 D");
  });

  test("a long path reads back, in either case and in arrows", () => {
    const text = "Path: D2 R U2 R2 D3 L U2";
    for (const typed of [text, text.toLowerCase(), "↓ ↓ → ↑ ↑ → → ↓ ↓ ↓ ← ↑ ↑"]) {
      expect(writePosition(puzzle, readPosition(puzzle, typed))).toBe(text);
    }
  });

  test.each([
    [() => readPosition(puzzle, "D R"), "cannot go right from r2c1"],
    [() => readPosition(puzzle, "r1c1 RR DX"), 'Expected U, D, L or R, found "X"'],
    [() => readPosition(puzzle, "r1c1 RR\nDD"), 'Expected a cell such as r2c3 before "DD"'],
    [() => readPosition(puzzle, "R X"), 'Expected U, D, L or R, found "X"'],
    [() => readPuzzle(TEXT.replace("3", "5")), "has a 4, but no 3"],
    [() => readPuzzle(TEXT.replace("3", "2")), "2 is on the board twice"],
    [() => readPuzzle(TEXT.replace("r2c2", "r3c3")), "between two neighbouring cells"],
    [() => readPuzzle('{"kind":"zip","size":13,"numbers":[]}'), "3 to 12 cells a side"],
  ])("a slip is named (%#)", (read, message) => {
    expect(read).toThrow(message);
  });
});

test("the editor numbers cells in the order of the taps, and switches walls", () => {
  const blank = allTemplates()
    .find(({ title }) => title === "Zip")
    .blank({ rows: 4, columns: 4 });
  const targets = [0, 15, 5, 6, 12, 5].map((cell) => ({ type: "cell", cell }));
  const draft = [...targets, { type: "side", cells: [4, 5] }].reduce(
    (board, target) => editDraft(board, { type: "tap", target }).draft,
    blank,
  );
  expect(draft).toEqual(puzzle);
});
