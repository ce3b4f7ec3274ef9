import { once } from "node:events";
import { createServer } from "node:http";
import { positionOf, validated } from "@gridwright/core";
import { generate } from "@gridwright/generator";
import { boardScene, sceneSvg } from "@gridwright/render";
import { launchBrowser } from "@gridwright/testing";
import sharp from "sharp";
import sirv from "sirv";
import { expect, onTestFinished } from "vitest";
import { gesturesFor } from "../../../../tools/bench/src/gestures.ts";
import { studioFiles } from "../../../../tools/launch/studio.mjs";
import { addressOf } from "../../src/route.ts";

const DESKTOP = { width: 1000, height: 700 };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };

const SUB_PATH = "/some/path/";

/** A static host that keeps the site under a sub-path. */
export async function host(folder, options = { dev: true }) {
  const files = sirv(folder, options);
  const server = createServer((request, response) => {
    if (request.url === "/favicon.ico") return response.writeHead(204).end();
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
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

  async centres(cells) {
    await this.cell(0).waitFor();
    const all = await this.page.locator(".spot.cell").evaluateAll((spots) =>
      spots.map((spot) => {
        const { x, y, width, height } = spot.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      }),
    );
    return cells.map((cell) => all[cell]);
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

  /** Enters a solution on a board of any kind, by `click` or by `tap`. */
  async fill(board, action = "click") {
    const { mouse, touchscreen } = this.page;
    await this.cell(0).waitFor();
    await this.page
      .locator(".board")
      .evaluate((shown) => shown.scrollIntoView({ block: "nearest" }));
    const centres = await this.centres([...board.solution.keys()]);
    const hit = ({ x, y }) => (action === "tap" ? touchscreen.tap(x, y) : mouse.click(x, y));
    for (const { type, cell, cells, key } of gesturesFor(validated(board.puzzle), board.solution)) {
      if (type === "tap") await hit(centres[cell]);
      else if (type === "drag") await this[action === "tap" ? "swipe" : "drag"](...cells);
      else await this.page.locator(`.keypad [aria-label="${key}"]`)[action]({ force: true });
    }
  }

  /** Sends the page a paste or a drop of text, or of a PNG file. */
  receive(type, { text, png }) {
    const send = ({ type, text, bytes }) => {
      const data = new DataTransfer();
      if (text) data.setData("text/plain", text);
      else data.items.add(new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" }));
      const event = new Event(type, { bubbles: true, cancelable: true });
      document.body.dispatchEvent(
        Object.assign(event, { clipboardData: data, dataTransfer: data }),
      );
    };
    return this.page.evaluate(send, { type, text, bytes: png && [...png] });
  }
}

let site;
let browser;
/** A window for the mouse and one for touch, between tests. A new one costs more than most tests. */
const spare = new Map();

/** Runs in the page. The query forces a new load, and then leaves the address. */
function wipeOnRequest() {
  if (location.search !== "?fresh") return;
  localStorage.clear();
  history.replaceState(null, "", location.pathname + location.hash);
}

async function newWindow(options) {
  browser ??= launchBrowser();
  const context = await (await browser).newContext({ serviceWorkers: "block", ...options });
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
  await context.addInitScript(wipeOnRequest);
  const errors = [];
  context.on("weberror", (failure) => errors.push(failure.error().stack));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return { context, errors, page: await context.newPage() };
}

/**
 * Opens a tab of the studio. Each starts with nothing stored, and must log no error. The site and
 * the browser are started once for all test files, and end with the process.
 */
export async function open(hash, wanted = {}) {
  // Animations take most of the time of a browser that has no graphics card.
  const { colorScheme = "light", reducedMotion = "reduce", viewport = DESKTOP, ...rest } = wanted;
  const { address, prepare, tolerated, permissions, ...options } = rest;
  site ??= studioFiles().then((folder) => host(folder, { maxAge: 3600 }));
  const key = !address && !prepare && JSON.stringify(options);
  const window = spare.get(key) ?? (await newWindow({ viewport, ...options }));
  const { context, page, errors } = window;
  spare.delete(key);
  onTestFinished(async ({ task }) => {
    if (key && !spare.has(key) && task.result.state !== "fail") {
      for (const other of context.pages()) if (other !== page) await other.close();
      spare.set(key, window);
    } else await context.close();
    expect(errors.splice(0).filter((error) => !tolerated?.test(error))).toEqual([]);
  });
  await page.setViewportSize(viewport);
  await page.emulateMedia({ media: null, colorScheme, reducedMotion });
  if (permissions) await context.grantPermissions(permissions);
  await prepare?.(page);
  const tab = new Tab(page, address ?? (await site).address);
  await tab.go(key ? `?fresh${hash}` : hash);
  return tab;
}

/** All the cases of a sweep under LONG_TESTS, and otherwise the first few. */
export const sample = (cases, count) => (process.env.LONG_TESTS ? cases : cases.slice(0, count));

export const linkTo = (puzzle, position) => addressOf("play", { puzzle, position });

export const pngOf = (puzzle, view) =>
  sharp(Buffer.from(sceneSvg(boardScene(puzzle, view))))
    .png()
    .toBuffer();

export function boardFor(kind, size, difficulty = "easy") {
  const puzzle = generate({ kind, size, difficulty, seed: "studio" });
  return { puzzle, hash: linkTo(validated(puzzle)), solution: positionOf(puzzle, puzzle.solution) };
}
