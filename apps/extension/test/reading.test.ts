import { generate } from "@gridwright/generator";
import { renderSvg } from "@gridwright/render";
import { lacksBrowser } from "@gridwright/testing";
import { describe, expect, test } from "vitest";
import { boardOf, gameOf } from "./support/boards.ts";
import { useExtension } from "./support/extension.ts";
import {
  LABELS,
  newerLinkedIn,
  olderLinkedIn,
  queensGame,
  starBattle,
  TWO_ALIKE,
  unknownSite,
} from "./support/pages.ts";

const game = gameOf(8);
const { puzzle, position } = game;

describe.skipIf(lacksBrowser("the extension's reading of pages"))("reading", () => {
  const browser = useExtension();

  test.each([
    ["LinkedIn's older layout", olderLinkedIn(game)],
    ["the older layout, translated", olderLinkedIn(game, LABELS.german)],
    ["the newer layout, by its labels", newerLinkedIn(game, LABELS.english, TWO_ALIKE)],
    ["the newer layout, translated, by its colours", newerLinkedIn(game, LABELS.german)],
    ["queensgame", queensGame(game)],
    ["queensgame, by its walls", queensGame(game, TWO_ALIKE)],
    ["a one-star Star Battle", starBattle(game, "8x8/1★ Normal")],
    ["a small Star Battle that states no stars", starBattle(game, "")],
  ])("reads %s, with the player's marks", async (_, body) => {
    const popup = await browser.read(body);
    expect(await popup.caption()).toContain("8×8, read from the page");
    expect(await popup.board()).toMatchObject({ puzzle, position });
  });

  test("reads a frame of the same origin, beside one of another", async () => {
    const stranger = browser.publish(olderLinkedIn(gameOf(7)), "localhost");
    const own = browser.publish(newerLinkedIn(game));
    const popup = await browser.read(
      `<iframe src="${stranger}"></iframe><iframe src="${own}"></iframe>`,
    );
    expect(await popup.caption()).toContain("read from the page");
    expect(await popup.board()).toMatchObject({ puzzle, position });
  });

  test.each([
    ["a site that it does not know", () => unknownSite(game)],
    [
      "a frame of another origin",
      () => `<iframe src="${browser.publish(olderLinkedIn(game), "localhost")}"></iframe>`,
    ],
  ])("reads %s from a picture of the tab", async (_, body) => {
    const popup = await browser.readUntilShown(body());
    expect(await popup.caption()).toContain("8×8, read from a picture of the tab");
    expect(await popup.board()).toMatchObject({ puzzle, position });
  });

  test.each([
    ["8x8/2★ Hard", 8, "the page"],
    ["Daily", 9, "a picture of the tab"],
  ])("reads a two-star Star Battle captioned %s", async (caption, size, source) => {
    const board = boardOf(generate({ kind: "stars", size, seed: "extension" }).regions);
    const popup = await browser.readUntilShown(starBattle(board, caption));
    expect(await popup.caption()).toContain(`Star Battle ${size}×${size}, read from ${source}`);
    expect((await popup.board()).puzzle).toMatchObject({ stars: 2, regions: board.puzzle.regions });
  });

  test("shows a doubtful picture as it was read, and gives no hint", async () => {
    const picture = renderSvg(
      generate({ kind: "sudoku", size: 9, seed: "pictures", solutions: 2 }),
    );
    const popup = await browser.readUntilShown(picture);
    expect(await popup.says()).toContain("This needs a correction");
    expect(await popup.caption()).toMatch(/Sudoku 9×9.*Correct it/);
    expect(await popup.buttons()).toEqual(["Read again"]);
  });

  test("says what is wrong with a board that is half drawn", async () => {
    const popup = await browser.read(olderLinkedIn({ puzzle, position: position.slice(0, 11) }));
    expect(await popup.says()).toContain("has 11 cells, but a Queens board is a square");
  });

  test("does not take another game's numbered cells for Queens", async () => {
    const cells = position.map((_, cell) => `<i data-cell-idx="${cell}">☾</i>`).join("");
    const popup = await browser.read(`<div data-testid="interactive-grid">${cells}</div>`);
    expect(await popup.says()).toContain("Start the game");
  });

  test("reads a board behind a start button only once it shows", async () => {
    const popup = await browser.read(`<main hidden>${olderLinkedIn(game)}</main>`);
    expect(await popup.says()).toContain("Start the game");
    await browser.tab.evaluate(() => document.querySelector("main").removeAttribute("hidden"));
    await popup.press("Read again");
    expect(await popup.board()).toMatchObject({ puzzle, position });
  });

  test("says where to go from one of the browser's own pages", async () => {
    await browser.visit("chrome://version/");
    const popup = await browser.pressToolbar();
    expect(await popup.says()).toContain("Go to a web page");
  });
});
