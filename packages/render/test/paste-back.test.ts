import { describePuzzle, readPosition, readPuzzle } from "@gridwright/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  binary,
  connectedQueens,
  holds,
  skyscrapers,
  sudoku,
  withPosition,
} from "../../core/test/reading/arbitraries.ts";
import { emojiBoard, emojiTiles, renderEmoji, renderText } from "../src/index.ts";

const emoji = Object.fromEntries(
  [...emojiTiles().keys()].map((name, index) => [name, `<:${name}:${10n ** 18n + BigInt(index)}>`]),
);

const KINDS = {
  Queens: connectedQueens(13),
  binary: binary({ max: 12 }),
  Tango: binary({ max: 6, isTango: true }),
  skyscrapers: skyscrapers(),
  Sudoku: sudoku(),
};

function message(puzzle, view) {
  const grid = renderEmoji(puzzle, { ...view, maxLength: 4000 });
  const rules = describePuzzle(puzzle).rules.join(" ");
  return (
    grid &&
    [
      `## Daily #612 · hard`,
      grid,
      rules,
      emojiBoard(puzzle, { ...view, maxLength: 4000 })?.key ?? "",
    ].join("\n")
  );
}

const MEDIA = {
  "Unicode emoji": message,
  "application emoji": (puzzle, view) => message(puzzle, { ...view, emoji }),
  "application emoji copied as names": (puzzle, view) =>
    message(puzzle, { ...view, emoji })?.replace(/<(:\w+:)\d+>/g, "$1"),
  "terminal text": (puzzle, view) => renderText(puzzle, { ...view, colour: false }),
  "coloured terminal text": (puzzle, view) => renderText(puzzle, { ...view, colour: true }),
};

const DAMAGE = {
  "as it is": (text) => text,
  "in a code fence": (text) => `\`\`\`\n${text}\n\`\`\``,
  "with spaces for its line breaks": (text) => text.replaceAll("\n", " "),
};

describe.each(Object.entries(MEDIA))("a Patches board in %s", (_, draw) => {
  const boards = [
    "2 . 4 .\n. . . 10\ns . . ?\n. w t .",
    "4s . . 12w\n. . 2t .\n. ? . .",
    "2 . 4\n. . .\n. 3 .",
  ].map((text) => readPuzzle(text, { kind: "patches" }).puzzle);

  it.each(Object.entries(DAMAGE))("pastes back %s, also in play", (_, damage) => {
    for (const puzzle of boards) {
      const { givens, columns } = describePuzzle(puzzle);
      for (const position of [givens, givens.with(columns, 0)]) {
        const text = draw(puzzle, { position, title: "Friday 25 December" });
        if (text) expect(readPuzzle(damage(text)).puzzle, text).toEqual(puzzle);
      }
    }
  });
});

const sorted = (puzzle) =>
  puzzle.equal
    ? { ...puzzle, equal: puzzle.equal.toSorted(), opposite: puzzle.opposite.toSorted() }
    : puzzle;

describe.each(Object.entries(KINDS))("a %s board", (_, puzzles) => {
  describe.each(Object.entries(MEDIA))("in %s", (_, draw) => {
    it.each(Object.entries(DAMAGE))("pastes back %s", (_, damage) => {
      holds(
        puzzles,
        (puzzle) => {
          const text = draw(puzzle, { title: "Friday 25 December" });
          fc.pre(Boolean(text));
          expect(sorted(readPuzzle(damage(text)).puzzle), text).toEqual(sorted(puzzle));
        },
        4,
      );
    });

    it("pastes back in play, with a cursor and errors on it", () => {
      holds(
        withPosition(puzzles),
        ({ puzzle, position }) => {
          const text = draw(puzzle, {
            position,
            cursor: 5,
            errors: { cells: [1] },
            highlight: { cells: [2] },
          });
          fc.pre(Boolean(text));
          expect(readPosition(puzzle, text), text).toEqual(position);
          // Keycaps look the same whoever put them in, so the player's may come back as givens.
          const reading = readPuzzle(text);
          expect(reading.position ?? describePuzzle(reading.puzzle).givens, text).toEqual(position);
          if (!text.includes("\u20e3") || puzzle.regions || puzzle.equal) {
            expect(sorted(reading.puzzle), text).toEqual(sorted(puzzle));
          }
        },
        4,
      );
    });
  });
});
