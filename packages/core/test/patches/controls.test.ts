import { expect, test } from "vitest";
import {
  allTemplates,
  applyAction,
  editDraft,
  gameState,
  interpret,
  NEW_GAME,
  readPuzzle,
  restoredDraft,
  writePosition,
  writePuzzle,
} from "../../src/index.ts";

const { puzzle } = readPuzzle("Patches\n4s . . t\n. . 2 .\n. ? . .");
const drag = (...cells) => ({ type: "drag", cells });
const pick = (cell) => ({ type: "pick", cell });

function after(...gestures) {
  let [game, outcome] = [NEW_GAME, {}];
  for (const gesture of gestures) {
    outcome = interpret(puzzle, gameState(puzzle, game), gesture, { anchor: outcome.anchor });
    game = applyAction(puzzle, game, { type: "turn", edits: outcome.edits });
  }
  const rows = writePosition(puzzle, gameState(puzzle, game).position).split("\n");
  return { ...outcome, shown: rows.map((row) => row.trim().replace(/ +/g, " ")).join(" / ") };
}

const EMPTY = after().shown;
const SQUARE = "A4s A . t / A A 2 . / . ? . .";

test.each([
  ["a drag draws from corner to corner, whatever it passed", [drag(5, 6, 2, 1, 0)], SQUARE],
  ["a drag from within a rectangle extends it", [drag(0, 1), drag(1, 5)], SQUARE],
  ["a rectangle replaces those that it overlaps", [drag(6, 5), drag(0, 5)], SQUARE],
  ["two picks are two corners", [pick(4), pick(1)], SQUARE],
  [
    "a second corner that takes in two clues can be picked again",
    [pick(4), pick(3), pick(1)],
    SQUARE,
  ],
  ["a tap removes a rectangle", [drag(0, 5), { type: "tap", cell: 4 }], EMPTY],
  ["so does a cell picked twice", [drag(0, 5), pick(0), pick(0)], EMPTY],
  [
    "so does taking back one of its cells",
    [drag(0, 5), { type: "hint", stage: { places: [], rulesOut: [], takeBack: [1] } }],
    EMPTY,
  ],
  ["a drag that returns to its start does nothing", [drag(0, 5), drag(0, 1, 0)], SQUARE],
])("%s", (_, gestures, shown) => {
  expect(after(...gestures)).toMatchObject({ shown, anchor: null });
});

test("a drag over two clues shows its span, and draws nothing", () => {
  expect(after(drag(0, 1, 2, 3))).toMatchObject({
    shown: EMPTY,
    selection: { cells: [0, 1, 2, 3] },
  });
});

test("the editor takes numbers of several digits, and switches shapes", () => {
  const blank = allTemplates()
    .find(({ title }) => title === "Patches")
    .blank({ rows: 2, columns: 7 });
  const typed = (keys) =>
    [...keys].reduce(
      (draft, key) =>
        editDraft(draft, { type: "key", target: { type: "cell", cell: 0 }, key }).draft,
      blank,
    );
  const clueAfter = (keys) => writePuzzle(typed(keys)).match(/\n *(\S+)/)[1];
  expect(["10", "12w", "w6w", "65", "6t?"].map(clueAfter)).toEqual(["10", "12w", "6", "5", "?"]);
  expect(restoredDraft(typed("6."))).toEqual(blank);
});
