import { describe, expect, test } from "vitest";
import { readPuzzle, writePuzzle } from "../../src/index.ts";
import { allTemplates, emptied, kindOf, restoredDraft, validated } from "../../src/internal.ts";

const TARGETS = [
  { type: "cell", cell: 5 },
  { type: "cell", cell: 6 },
  { type: "clue", side: "right", index: 2 },
  { type: "side", cells: [1, 2] },
];

const square = (size) => ({ rows: size, columns: size });

describe.each(allTemplates())("$title", (template) => {
  const blank = template.blank(square(template.sizes.at(-1)));
  const { editor, form, rules } = kindOf(blank);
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
        const expected = targets.map((other) =>
          other === target ? key : editor.keyAt(blank, other),
        );
        expect(targets.map((other) => editor.keyAt(painted, other))).toEqual(expected);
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
    for (const flag of editor.flags) board = flag.set(board, !flag.isOn(board));
    expect(validated(board)).toEqual(board);
    expect(readPuzzle(writePuzzle(board)).puzzle).toEqual(board);
    expect(form.givens(emptied(board)).every((value) => value === null)).toBe(true);
    for (const flag of editor.flags) expect(flag.isOn(emptied(board))).toBe(flag.isOn(board));
  });
});

test("a damaged draft keeps its sound cells, and one of no size is refused", () => {
  const damaged = { kind: "queens", size: 4, regions: ["AAB?", "AABB", "AAAA", "AAAA"] };
  expect(restoredDraft(damaged).regions).toEqual(["AABA", "AABB", "AAAA", "AAAA"]);
  expect(() => restoredDraft({ ...damaged, size: 1e9 })).toThrow();
});
