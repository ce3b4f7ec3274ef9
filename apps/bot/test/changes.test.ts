import { applyChange, describeAction } from "@gridwright/browser/live";
import { applyAction, gameState, NEW_GAME } from "@gridwright/core";
import fc from "fast-check";
import { expect, test } from "vitest";

const puzzle = { kind: "sudoku", size: 4, grid: ".".repeat(16) };
const SEEDED = { seed: 13, numRuns: process.env.LONG_TESTS ? 300 : 60 };

/** Actions whose turns touch only the cells from `min` to `max`. */
function actions(min, max) {
  const [cell, digit] = [fc.integer({ min, max }), fc.integer({ min: 1, max: 4 })];
  const edit = fc.oneof(
    fc.record({ cell, value: fc.option(digit) }),
    fc.record({ cell, note: digit, on: fc.boolean() }),
    fc.record({ cell, ruledOut: digit, on: fc.boolean() }),
  );
  const turn = edit.map((one) => ({ type: "turn", edits: [{ ...one }] }));
  const tool = fc.constantFrom("undo", "redo", "checkpoint", "back", "restart");
  return fc.array(
    fc.oneof(
      turn,
      turn,
      tool.map((type) => ({ type })),
    ),
    { maxLength: 25, size: "max" },
  );
}

/** What a page that plays alone ends with, and the changes that it sends as JSON. */
function playAlone(played) {
  let game = NEW_GAME;
  const changes = played.map((action) => {
    const change = JSON.parse(JSON.stringify(describeAction(puzzle, game, action)));
    game = applyAction(puzzle, game, action);
    return change;
  });
  return { game, changes };
}

const store = (changes) =>
  changes.reduce((game, change) => applyChange(puzzle, game, change), NEW_GAME);

test("one page's changes give the bot that page's game, history included", () => {
  const property = fc.property(actions(0, 15), (played) => {
    const { game, changes } = playAlone(played);
    expect(store(changes)).toEqual(game);
  });
  fc.assert(property, SEEDED);
});

test("two pages at work on different cells lose nothing, in whatever order their changes arrive", () => {
  // The first two cells of row 1 and the last two of row 4 share no row, column or box.
  const order = fc.infiniteStream(fc.nat(1));
  const property = fc.property(actions(0, 1), actions(14, 15), order, (first, second, turns) => {
    const pages = [playAlone(first), playAlone(second)];
    const waiting = pages.map(({ changes }) => [...changes]);
    const arrived = [];
    while (waiting.flat().length > 0) arrived.push(...waiting[turns.next().value].splice(0, 1));
    const cellIn = (game, cell) => {
      const { position, notes, ruledOut } = gameState(puzzle, game);
      return [position[cell], notes[cell], ruledOut.filter((move) => move.cell === cell)];
    };
    for (const cell of [0, 1, 14, 15]) {
      expect(cellIn(store(arrived), cell)).toEqual(cellIn(pages[Number(cell > 1)].game, cell));
    }
  });
  fc.assert(property, SEEDED);
});
