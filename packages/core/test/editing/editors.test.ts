import { describe, expect, test } from "vitest";
import {
  allTemplates,
  editDraft,
  puzzleInfo,
  readPuzzle,
  restoredDraft,
  validated,
  writePuzzle,
} from "../../src/index.ts";
import { playableOf } from "../../src/internal.ts";

const TARGETS = [
  { type: "cell", cell: 5 },
  { type: "cell", cell: 6 },
  { type: "clue", side: "right", index: 2 },
  { type: "side", cells: [1, 2] },
];

const square = (size) => ({ rows: size, columns: size });

describe.each(allTemplates())("$title", (template) => {
  const blank = template.blank(
    square(process.env.LONG_TESTS ? template.sizes.at(-1) : template.defaultSize),
  );
  const { editor, form, rules } = playableOf(blank);
  const targets = TARGETS.filter(({ type }) => editor.brushes(blank, type).length > 0);

  test("has a blank board of each size", () => {
    expect(template.sizes).toContain(template.defaultSize);
    for (const size of template.sizes) {
      const board = template.blank(square(size));
      expect(form.shape(board)).toEqual(square(size));
      expect(rules.title(board)).toBe(template.title);
      expect(editor.templateOf(board)).toBe(template);
    }
  });

  test("each brush paints its target alone, and can be painted over", () => {
    for (const target of targets) {
      for (const { key } of editor.brushes(blank, target.type)) {
        const painted = editor.paint(blank, target, key);
        const others = (board) =>
          targets.map((other) => other === target || editor.keyAt(board, other));
        expect(others(painted)).toEqual(others(blank));
        expect([key, "?"]).toContain(editor.keyAt(painted, target));
        expect(editor.paint(painted, target, editor.keyAt(blank, target))).toEqual(blank);
        expect(restoredDraft(JSON.parse(JSON.stringify(painted)))).toEqual(painted);
      }
    }
  });

  test("a board that was drawn is valid, and its text reads back", () => {
    let board = template.blank(square(template.defaultSize));
    editor.brushes(board, "cell").forEach(({ key }, cell) => {
      board = editor.paint(board, { type: "cell", cell }, key);
    });
    // A Zip board needs a second number.
    const [{ key }] = editor.brushes(board, "cell");
    board = editor.paint(board, { type: "cell", cell: template.defaultSize ** 2 - 1 }, key);
    for (const { name, on } of puzzleInfo(board).variations) {
      board = editDraft(board, { type: "variation", name, on: !on }).draft;
    }
    expect(validated(board)).toEqual(board);
    expect(readPuzzle(writePuzzle(board)).puzzle).toEqual(board);
    const cleared = puzzleInfo(editDraft(board, { type: "clear" }).draft);
    expect(cleared.givens.every((value) => value === null)).toBe(true);
    expect(cleared.variations).toEqual(puzzleInfo(board).variations);
  });
});

test("a damaged draft keeps its sound cells, and one of no size is refused", () => {
  const damaged = { kind: "queens", size: 4, regions: ["AAB?", "AABB", "AAAA", "AAAA"] };
  expect(restoredDraft(damaged).regions).toEqual(["AABA", "AABB", "AAAA", "AAAA"]);
  expect(() => restoredDraft({ ...damaged, size: 1e9 })).toThrow();
});

test("a tap paints with the brush in hand, cycles a symbol or a sign, or only selects", () => {
  const blankOf = (title) =>
    allTemplates()
      .find((each) => each.title === title)
      .blank(square(4));
  const [cell, , , side] = TARGETS.map((target) => ({ type: "tap", target }));
  const painted = editDraft(blankOf("Queens"), cell, "C").draft;
  expect(painted.regions[1]).toBe("ACAA");
  expect(editDraft(painted, { ...cell, secondary: true }).brush).toBe("C");
  expect(editDraft(blankOf("Tango"), cell).draft.grid[1]).toBe(".0..");
  expect(editDraft(blankOf("Tango"), side).draft.equal).toHaveLength(1);
  const sudoku = blankOf("Sudoku");
  expect(editDraft(sudoku, cell).draft).toBe(sudoku);
});
