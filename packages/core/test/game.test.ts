import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  applyAction,
  compactGame,
  controlsOf,
  describePuzzle,
  findKey,
  gameState,
  interpret,
  NEW_GAME,
  restoreGame,
  viewGame,
} from "../src/index.ts";

const queens = { kind: "queens", size: 4, regions: ["AABB", "ACBB", "CCDB", "CDDD"] };
const sudoku = { kind: "sudoku", size: 4, grid: ".4.1....2.4....." };
const tango = {
  kind: "binary",
  size: 4,
  grid: ["0...", "....", "....", "...."],
  equal: [],
  opposite: [],
};

const turn = (...edits) => ({ type: "turn", edits });
const act = (game, ...actions) =>
  actions.reduce(
    (before, action) =>
      applyAction(sudoku, before, typeof action === "string" ? { type: action } : action),
    game,
  );
const cellsOf = (game) => [0, 2].map((cell) => gameState(sudoku, game).position[cell]);

/** The state, and the last outcome, after some gestures with the same settings. */
function after(puzzle, gestures, settings = {}) {
  let game = NEW_GAME;
  let outcome = {};
  for (const gesture of gestures) {
    outcome = interpret(puzzle, gameState(puzzle, game), gesture, {
      cursor: outcome.cursor,
      ...settings,
    });
    game = applyAction(puzzle, game, turn(...outcome.edits));
  }
  return { ...gameState(puzzle, game), ...outcome, game };
}
const tap = (cell) => ({ type: "tap", cell });
const pick = (cell) => ({ type: "pick", cell });

describe("a game", () => {
  test("undoes and redoes a whole turn, also after being stored", () => {
    const played = act(NEW_GAME, turn({ cell: 0, value: 3 }, { cell: 2, value: 2 }));
    const game = JSON.parse(JSON.stringify(played));
    expect(cellsOf(act(game, "undo"))).toEqual([null, null]);
    expect(cellsOf(act(game, "undo", "redo"))).toEqual([3, 2]);
    expect(cellsOf(act(game, "restart"))).toEqual([null, null]);
    expect(cellsOf(act(game, "restart", "undo"))).toEqual([3, 2]);
  });

  test("is the same object after an edit to a given, or an action without effect", () => {
    const idle = [
      turn({ cell: 1, value: 2 }, { cell: 0, value: null }),
      "undo",
      "redo",
      "back",
      "restart",
    ];
    expect(act(NEW_GAME, ...idle)).toBe(NEW_GAME);
  });

  test.each([
    [turn({ cell: 16, value: 2 }), "edits[0]"],
    [turn({ cell: 0, value: 1 }, { cell: 0, value: 5 }), "edits[1]"],
    [turn({ cell: 0, note: 1, on: "yes" }), "edits[0]"],
    [turn(null), "edits[0]"],
    [{ type: "turn" }, "edits"],
    [{ type: "solve" }, "type"],
    [null, "type"],
  ])("refuses the action %j", (action, field) => {
    expect(() => act(NEW_GAME, action)).toThrow(expect.objectContaining({ place: { field } }));
  });

  test("stores notes in the released form, and a value strikes its rivals' notes", () => {
    const noted = act(NEW_GAME, turn(...[0, 2, 15].map((cell) => ({ cell, note: 3, on: true }))));
    expect(noted.turns).toEqual([[0, 2, 15].map((cell) => ({ cell, note: 3 }))]);
    const { notes } = gameState(sudoku, act(noted, turn({ cell: 0, value: 3 })));
    expect([notes[0], notes[2], notes[15]]).toEqual([[], [], [3]]);
  });

  test("keeps a checkpoint that is undone and played over", () => {
    const game = act(
      NEW_GAME,
      turn({ cell: 0, value: 3 }),
      "checkpoint",
      "undo",
      turn({ cell: 2, value: 2 }),
    );
    expect(cellsOf(game)).toEqual([null, 2]);
    expect(cellsOf(act(game, "undo"))).toEqual([null, null]);
    expect(cellsOf(act(game, "back"))).toEqual([3, null]);
  });

  test("is restored with every sound edit", () => {
    const sound = [
      { cell: 0, value: 3 },
      { cell: 2, note: 2 },
    ];
    const turns = [[...sound, { cell: 1, value: 1 }, { cell: 99, value: 1 }, null], "lost"];
    expect(restoreGame(sudoku, { turns, played: 7 })).toEqual({
      turns: [sound, []],
      played: 2,
      checkpoint: null,
    });
    expect(restoreGame(sudoku, "?")).toBe(NEW_GAME);
  });

  const [cell, value] = [fc.nat(15), fc.integer({ min: 1, max: 4 })];
  const edit = fc.oneof(
    fc.record({ cell, value: fc.option(value) }),
    fc.record({ cell, note: value, on: fc.boolean() }),
    fc.record({ cell, ruledOut: value, on: fc.boolean() }),
  );
  const action = fc.oneof(
    edit.map((one) => turn(one)),
    fc.constantFrom("undo", "redo", "checkpoint", "back"),
  );
  const games = fc
    .array(action, { maxLength: 30, size: "max" })
    .map((actions) => act(NEW_GAME, ...actions));

  test("is not changed by a turn that arrives twice", () => {
    const holds = fc.property(games, edit, (game, one) => {
      const once = act(game, turn(one));
      expect(act(once, turn(one))).toBe(once);
    });
    fc.assert(holds, { seed: 1 });
  });

  test("keeps its board, its redo and its checkpoint when compacted", () => {
    const holds = fc.property(games, fc.nat(3), (game, keep) => {
      const compact = compactGame(sudoku, game, keep);
      expect(compact.played).toBeLessThanOrEqual(keep + 2);
      for (const next of [turn(), "redo", "back"]) {
        expect(gameState(sudoku, act(compact, next))).toEqual(gameState(sudoku, act(game, next)));
      }
    });
    fc.assert(holds, { seed: 1 });
  });
});

describe("gestures", () => {
  test("taps go through cross, queen and empty, and step on from an automatic cross", () => {
    const taps = (count) => after(queens, new Array(count).fill(tap(1))).position[1];
    expect([1, 2, 3].map(taps)).toEqual([0, 1, null]);
    expect(after(queens, [pick(1), tap(2)], { automaticCrosses: true }).position[2]).toBe(1);
  });

  test("a drag crosses out all but the queens, or erases crosses if it starts on one", () => {
    const drag = (...cells) => ({ type: "drag", cells });
    const crossed = [pick(1), drag(0, 1, 2, 3, 2)];
    expect(after(queens, crossed).position.slice(0, 4)).toEqual([0, 1, 0, 0]);
    expect(after(queens, [...crossed, drag(2, 1, 0)]).position.slice(0, 4)).toEqual([
      null,
      1,
      null,
      0,
    ]);
  });

  test("a brush writes its symbol at once, and a second pick empties the cell", () => {
    const brush = controlsOf(tango).buttons.brushes.find(({ name }) => name === "sun").key;
    expect(
      after(tango, [pick(0), pick(1), pick(2), pick(2)], { brush }).position.slice(0, 3),
    ).toEqual([0, 1, null]);
  });

  test("a number's button moves the cursor on, and its key does not", () => {
    expect(after(sudoku, [{ type: "press", key: "3" }])).toMatchObject({
      cursor: 2,
      edits: [{ cell: 0, value: 3 }],
    });
    expect(after(sudoku, [{ type: "key", key: "3" }]).cursor).toBe(0);
    expect(after(sudoku, [{ type: "key", key: "3" }], { pencil: true }).notes[0]).toEqual([3]);
  });

  test("a hint's elimination is pencilled in and remembered, or else crossed out", () => {
    const rulesOut = [{ cell: 0, value: 1 }];
    const hint = {
      type: "hint",
      stage: { places: [], rulesOut, candidates: [{ cell: 0, values: [1, 2, 3] }] },
    };
    const taken = after(sudoku, [hint]);
    expect([taken.notes[0], taken.ruledOut]).toEqual([[2, 3], rulesOut]);
    expect(after(queens, [hint]).edits).toEqual([{ cell: 0, value: 0 }]);
  });

  test("a mistake is taken back", () => {
    const hint = { type: "hint", stage: { places: [], rulesOut: [], takeBack: [0] } };
    expect(after(queens, [pick(0), hint]).position[0]).toBeNull();
  });

  test("a cell off the board and an unknown setting are refused", () => {
    expect(() => after(queens, [tap(16)])).toThrow(/a cell from 0 to 15, found 16/);
    expect(() => after(queens, [tap(0)], { notes: true })).toThrow(/no option "notes"/);
  });
});

test("a key is found by its character, its number or its initial", () => {
  const large = controlsOf({ kind: "sudoku", size: 16, grid: ".".repeat(256) }).keys;
  expect(["a", "10", "Delete", "?"].map((typed) => findKey(large, typed)?.key)).toEqual([
    "A",
    "A",
    ".",
    undefined,
  ]);
  expect(findKey(controlsOf(tango).keys, "s").value).toBe(1);
});

test("a game's view has automatic crosses, errors and progress, and no crosses once solved", () => {
  const viewOf = (cells) =>
    viewGame(queens, after(queens, cells.map(pick)).game, { automaticCrosses: true });
  const { view, progress } = viewOf([1]);
  expect([...view.position.keys()].filter((cell) => view.position[cell] === 0)).toEqual([
    0, 2, 3, 4, 5, 6, 9, 13,
  ]);
  expect(progress).toBe(0.25);
  expect(viewOf([0, 3]).view.errors.cells).toEqual([0, 3]);
  expect(viewOf([0, 1, 2, 3]).progress).toBeLessThan(1);
  expect(viewOf([1, 7, 8, 14]).progress).toBe(1);
  expect(viewOf([1, 7, 8, 14]).view.position).not.toContain(0);
});

test("a description keeps its released sort of input", () => {
  expect([queens, tango, sudoku].map((puzzle) => describePuzzle(puzzle).input)).toEqual([
    "mark",
    "toggle",
    "number",
  ]);
});
