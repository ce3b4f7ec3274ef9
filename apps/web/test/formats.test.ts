// What people have stored or shared must open for ever. Add samples here; never change one.
import { readFileSync } from "node:fs";
import { applyAction, gameState, readPosition, readPuzzle } from "@gridwright/core";
import { beforeEach, expect, test, vi } from "vitest";
import { DEFAULT_SETTINGS } from "../src/preferences.tsx";
import { readRoute } from "../src/route.ts";
import { savedDrafts } from "../src/storage/drafts.ts";
import { loadFields, saveFields } from "../src/storage/fields.ts";
import { gameOn, isUnfinished, loadGame, savedGames, saveGame } from "../src/storage/games.ts";
import { forget, isSaved } from "../src/storage/store.ts";

const VERSION_1 = JSON.parse(
  readFileSync(new URL("fixtures/storage-1.json", import.meta.url), "utf8"),
);
const GAME = "game.k3x9m2pq";
const queens = { kind: "queens", size: 4, regions: ["AAAB", "ACBB", "CCDB", "CCDD"] };

const loadSettings = () => loadFields("settings", DEFAULT_SETTINGS);

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

beforeEach(() => {
  vi.stubGlobal("localStorage", Object.assign(new Storage(), VERSION_1));
});

function damage(key, from, to) {
  localStorage[`gridwright.${key}`] = localStorage[`gridwright.${key}`].replace(from, to);
}

test("version 1 of storage opens", () => {
  expect(loadSettings()).toEqual({
    theme: "dark",
    automaticCrosses: false,
    errorMarks: false,
    clock: false,
    lineCounts: false,
    letters: false,
    congratulated: true,
    paper: "letter",
  });
  expect(savedDrafts()[0].puzzle.regions).toEqual(["AAAB", "AABB", "AAAA", "AAAA"]);
  const [saved, ...others] = savedGames();
  expect(others).toEqual([]);
  expect(saved).toMatchObject({
    elapsedMs: 61000,
    hints: 1,
    difficulty: "easy",
    seed: "abc",
    game: { played: 2, checkpoint: 1 },
  });
  const { position, notes } = gameState(saved.puzzle, saved.game);
  expect([position[1], notes[2]]).toEqual([2, [4]]);
  expect(loadGame("linked.g7")).toMatchObject({
    puzzle: queens,
    game: { played: 1 },
  });
});

test("damage costs only what is damaged", () => {
  damage("settings", '"clock":false', '"clock":[]');
  damage(
    GAME,
    '{"cell":2,"note":4}',
    '{"cell":99,"note":4},null,{"cell":0,"value":3},{"cell":3,"value":4}',
  );
  damage(GAME, '"played":2', '"played":-7');
  damage("draft", "queens", "chess");
  Object.assign(localStorage, {
    "gridwright.game.cut": '{"puzzle":{"ki',
    "gridwright.game.none": "null",
  });
  expect(loadSettings()).toMatchObject({ theme: "dark", clock: true, errorMarks: false });
  expect(savedDrafts()).toEqual([]);
  expect(savedGames().map(({ game }) => game.turns.flat().map(({ cell }) => cell))).toEqual([
    [1, 3, 1],
  ]);
});

test("old results and unplayed boards make room, but an unfinished game never does", () => {
  const position = readPosition(queens, ".Q..\n...Q\nQ...\n..Q.");
  const fresh = gameOn(queens);
  for (let count = 0; count < 180; count++) {
    const saved = { ...fresh, key: `game.${count}` };
    const marks = [position.map(() => null), position, position.with(1, null)][count % 3];
    saveGame({
      ...saved,
      game: applyAction(queens, saved.game, { type: "position", position: marks }),
    });
  }
  gameOn({ ...queens, colours: { A: "red" } });
  const games = savedGames();
  expect(games.filter(isUnfinished)).toHaveLength(61);
  expect(games.length).toBeLessThanOrEqual(61 + 50 + 50);
  expect(loadGame(GAME)).toBeDefined();
});

test("what a later release wrote is left as it is", () => {
  damage("settings", '"version":1', '"version":1,"sound":true');
  saveFields("settings", { clock: true });
  expect(JSON.parse(localStorage["gridwright.settings"])).toMatchObject({
    sound: true,
    clock: true,
  });
  damage(GAME, '"version":1', '"version":2');
  const later = localStorage[`gridwright.${GAME}`];
  saveGame({ ...gameOn(queens), key: GAME });
  expect([localStorage[`gridwright.${GAME}`], isSaved(GAME)]).toEqual([later, false]);
  forget(GAME);
});

test("links of the first release open", () => {
  const route = readRoute("#puzzle=AAAB%0AACBB%0ACCDB%0ACCDD&position=.Q..%0Ax...%0A....%0A....");
  expect([route.view, readPuzzle(route.puzzle).puzzle]).toEqual(["play", queens]);
  expect(readPosition(queens, route.position).slice(0, 5)).toEqual([null, 1, null, null, 0]);
  expect(readRoute("#kind=tango&size=6&difficulty=hard&seed=a%20b&index=2").request).toEqual({
    kind: "tango",
    size: 6,
    difficulty: "hard",
    seed: "a b",
    index: 2,
  });
  expect(readRoute("#print&code=g1-queens-8-easy-4%2Bdistinct-k3x9")).toMatchObject({
    view: "print",
    code: "g1-queens-8-easy-4+distinct-k3x9",
  });
  expect(readRoute("#print&code=g1-queens-8-easy-4+distinct-k3x9").code).toContain("4+distinct");
  expect(readRoute("#link=g7.1.2.sig").link).toBe("g7.1.2.sig");
});
