import { once } from "node:events";
import { createServer } from "node:http";
import { describePuzzle, positionOf, writePuzzle } from "@gridwright/core";
import { generate } from "@gridwright/generator";
import { launchBrowser } from "@gridwright/testing";
import sirv from "sirv";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { studioFiles } from "../../../../tools/launch/studio.mjs";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const SUB_PATH = "/some/path/";

/** A static host that keeps the site under a sub-path. */
export async function host(folder) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, close };
}

/** One tab of the studio, driven by the names that a person sees or hears. */
export class Tab {
  constructor(page, address) {
    this.page = page;
    this.address = address;
  }

  go = (hash) => this.page.goto(this.address + hash);
  button = (name) => this.page.getByRole("button", { name, exact: typeof name === "string" });
  link = (name) => this.page.getByRole("link", { name, exact: true });
  spot = (id) => this.page.locator(`[data-spot="${id}"]`);
  cell = (cell) => this.spot(`cell-${cell}`);
  sees = (text) => this.page.getByText(text).first().waitFor();
  isTitled = (name) => this.page.getByRole("heading", { name, level: 1 }).waitFor();
  toggle = (name) => this.page.getByRole("switch", { name }).click();
  pick = (name) => this.page.getByRole("radio", { name, exact: true }).check();
  select = (label, option) => this.page.getByLabel(label, { exact: true }).selectOption(option);
  label = (cell) => this.cell(cell).getAttribute("aria-label");
  labels = () =>
    this.page.locator(".spot.cell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  cellsWith = async (words) =>
    (await this.labels()).flatMap((label, cell) => (label.includes(words) ? [cell] : []));

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async type(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  centres(cells) {
    return Promise.all(
      cells.map(async (cell) => {
        const { x, y, width, height } = await this.cell(cell).boundingBox();
        return { x: x + width / 2, y: y + height / 2 };
      }),
    );
  }

  /** Leaps from each cell to the next, as a quick hand does. */
  async drag(...cells) {
    const { mouse } = this.page;
    const [first, ...rest] = await this.centres(cells);
    await mouse.move(first.x, first.y);
    await mouse.down();
    for (const { x, y } of rest) await mouse.move(x, y);
    await mouse.up();
  }

  async swipe(...cells) {
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type, touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [index, point] of (await this.centres(cells)).entries())
      await touch(index ? "touchMove" : "touchStart", [point]);
    await touch("touchEnd", []);
  }

  /** Enters a solution, by `click` or by `tap`. */
  async fill({ puzzle, solution }, action = "click") {
    const { input, givens } = describePuzzle(puzzle);
    for (const [cell, value] of solution.entries()) {
      if (givens[cell] !== null || (input === "mark" && value === 0)) continue;
      for (let taps = input === "number" ? 1 : value + 1; taps > 0; taps--)
        await this.cell(cell)[action]({ force: true });
      if (input === "number") await this.button(String(value))[action]({ force: true });
    }
  }
}

/** A browser for the tests of one file. Each tab has a fresh profile, and must log no error. */
export function useStudio() {
  let browser;
  let site;
  beforeAll(async () => {
    site = await host(await studioFiles());
    browser = await launchBrowser();
  });
  afterAll(async () => {
    await browser?.close();
    site?.close();
  });
  return async (hash, { address = site.address, prepare, tolerated, ...options } = {}) => {
    const context = await browser.newContext({
      serviceWorkers: "block",
      viewport: { width: 1200, height: 800 },
      ...options,
    });
    context.setDefaultTimeout(60_000);
    const errors = [];
    context.on("weberror", (failure) => errors.push(failure.error().stack));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    onTestFinished(async () => {
      await context.close();
      expect(errors.filter((error) => !tolerated?.test(error))).toEqual([]);
    });
    const tab = new Tab(await context.newPage(), address);
    await prepare?.(tab.page);
    await tab.go(hash);
    return tab;
  };
}

export const linkTo = (puzzle) => `#puzzle=${encodeURIComponent(writePuzzle(puzzle, "text"))}`;

export function boardFor(kind, size, difficulty = "easy") {
  const puzzle = generate({ kind, size, difficulty, seed: "studio" });
  return { puzzle, hash: linkTo(puzzle), solution: positionOf(puzzle, puzzle.solution) };
}
