import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import {
  controlsOf,
  type Gesture,
  type Puzzle,
  puzzleInfo,
  validated,
  writePuzzle,
} from "@gridwright/core";
import { generate, OFFERS, type RecipeName } from "@gridwright/generator";
import { lacksBrowser, launchBrowser, workspacePath } from "@gridwright/testing";
import { gesturesFor } from "../gestures.ts";
import { duration, ensure, printTable, type Suite } from "../harness.ts";
import { median, percentile } from "../statistics.ts";

type Browser = Awaited<ReturnType<typeof launchBrowser>>;

const SLOWDOWN = 4;
const VISITS = Number(process.env.VISITS ?? 5);
const MOVES = 16;
/** Between two touches. A quick player is slower than this. */
const PAUSE_MS = 40;
/** The most cells that one drag enters. */
const STROKE = 6;
const TARGETS = { firstBoardMs: 1500, moveMs: 50, kilobytes: 150 };
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Runs in the page. A task that is posted from an animation frame runs once that frame is drawn. */
const PROBE = `
  window.whenDrawn = (then) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => then(performance.now());
    port2.postMessage(0);
  });
  window.firstBoard = new Promise((resolve) => new MutationObserver((_, observer) => {
    if (!document.querySelector(".board > svg")) return;
    observer.disconnect();
    whenDrawn(resolve);
  }).observe(document, { subtree: true, childList: true }));
  window.times = { taps: [], steps: [] };
  // The board acts as soon as the finger lifts, and a key on the click that follows.
  for (const [type, within, list] of [
    ["pointerup", ".board", times.taps], ["click", ".keypad", times.taps], ["pointermove", ".board", times.steps],
  ]) addEventListener(type, ({ target, timeStamp }) => {
    if (target.closest(within)) whenDrawn((now) => list.push(now - timeStamp));
  }, true);`;

async function serveStudio() {
  const command = [workspacePath("bin/gridwright.mjs"), "studio", "--port", "0"];
  const server = spawn(process.execPath, command);
  const [said] = await once(server.stdout, "data");
  return { address: String(said).trim(), stop: () => server.kill() };
}

/** The link that a friend would be sent, which the studio leaves in the address bar. */
async function sharedLink(browser: Browser, site: string, puzzle: Puzzle): Promise<string> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site}#puzzle=${encodeURIComponent(writePuzzle(puzzle, "json"))}`);
  await page.waitForURL(/#b=/);
  return page.close().then(() => page.url());
}

/** A first visit on a slow phone: nothing is cached or stored. */
async function visit(browser: Browser, address: string) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  const sizes: Promise<number>[] = [];
  page.on("response", (response) =>
    sizes.push(response.body().then((body) => gzipSync(body).length)),
  );
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(PROBE);
  await page.goto(address);
  // The Activity is in a frame, which fills a phone's screen.
  const frame = page.frames()[1] ?? page.mainFrame();
  const firstBoardMs = await frame.evaluate<number>("firstBoard");
  await frame.evaluate("document.fonts.ready.then(() => 0)");
  const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
  return { page, frame, session, firstBoardMs, bytes };
}

/** Runs in the page. It gives the middle of each cell and key, by its id or its name. */
const CENTRES = `Object.fromEntries([...document.querySelectorAll(".spot, .keypad button")].map((button) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  return [button.dataset.spot ?? button.ariaLabel, { x: x + width / 2, y: y + height / 2 }];
}))`;

/** Most of a solve, and then a sweep along the last row, where dragging means something. */
function movesOn(puzzle: Puzzle): Gesture[] {
  const { givens, columns } = puzzleInfo(puzzle);
  const inStrokes = (gesture: Gesture): Gesture[] => {
    if (gesture.type !== "drag") return [gesture];
    const starts = [...gesture.cells.keys()].slice(0, -1).filter((at) => at % STROKE === 0);
    return starts.map((at) => ({ ...gesture, cells: gesture.cells.slice(at, at + STROKE + 1) }));
  };
  const solving = gesturesFor(puzzle).flatMap(inStrokes).slice(0, -1).slice(0, MOVES);
  const lastRow = [...givens.keys()].slice(-columns);
  return controlsOf(puzzle).drag ? [...solving, { type: "drag", cells: lastRow }] : solving;
}

/** From a finger's lift, or its move to the next cell, to the frame that shows the result. */
async function timeMoves(
  { frame, session }: Awaited<ReturnType<typeof visit>>,
  gestures: readonly Gesture[],
) {
  const centres = await frame.evaluate<Record<string, { x: number; y: number }>>(CENTRES);
  const touch = async (type: "touchStart" | "touchMove" | "touchEnd", at?: string) => {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: at ? [centres[at]] : [] });
    await sleep(PAUSE_MS);
  };
  for (const gesture of gestures) {
    const cells = "cells" in gesture ? gesture.cells : "cell" in gesture ? [gesture.cell] : [];
    const [first, ...rest] = "key" in gesture ? [gesture.key] : cells.map((cell) => `cell-${cell}`);
    await touch("touchStart", first);
    for (const next of rest) await touch("touchMove", next);
    await touch("touchEnd");
  }
  const times = await frame.evaluate<Record<"taps" | "steps", number[]>>(
    "new Promise(whenDrawn).then(() => times)",
  );
  ensure(times.taps.length === gestures.length, "a tap missed the board");
  return times;
}

const against = (value: number, target: number, text: string) =>
  value <= target ? text : `${text}, missed`;

function spread(times: readonly number[], target: number): string {
  if (times.length === 0) return "";
  const high = percentile(times, 0.95);
  return against(high, target, `${duration(median(times))} (${duration(high)})`);
}

export async function pageRow(
  browser: Browser,
  name: string,
  address: () => string | Promise<string>,
  puzzle?: Puzzle,
) {
  const [loads, taps, steps]: number[][] = [[], [], []];
  let kilobytes = 0;
  for (let round = 0; round < VISITS; round++) {
    const visited = await visit(browser, await address());
    loads.push(visited.firstBoardMs);
    kilobytes = visited.bytes / 1000;
    const moves = puzzle && (await timeMoves(visited, movesOn(puzzle)));
    taps.push(...(moves?.taps ?? []));
    steps.push(...(moves?.steps ?? []));
    await visited.page.close();
  }
  return [
    name,
    against(kilobytes, TARGETS.kilobytes, `${kilobytes.toFixed(0)} kB`),
    spread(loads, TARGETS.firstBoardMs),
    spread(taps, TARGETS.moveMs),
    spread(steps, TARGETS.moveMs),
  ];
}

export function printPageRows(rows: readonly string[][]): void {
  console.log("Wall-clock times: the median, and the 95th percentile in brackets.\n");
  printTable(["Page", "Gzipped, with fonts", "First board", "A tap", "A step of a drag"], rows);
}

export const studio: Suite = {
  name: "studio",
  about: "The studio's first page, first board and taps, with the processor slowed four times",
  async run() {
    if (lacksBrowser("the studio's benchmark")) return;
    const [site, browser] = await Promise.all([serveStudio(), launchBrowser()]);
    try {
      const rows = [await pageRow(browser, "A newcomer's first page", () => site.address)];
      for (const [kind, { title, daily }] of Object.entries(OFFERS)) {
        const request = { kind: kind as RecipeName, seed: "studio", ...daily.expert };
        const puzzle = validated<Puzzle>(generate(request));
        const link = await sharedLink(browser, site.address, puzzle);
        rows.push(
          await pageRow(browser, `A link to ${title} of size ${request.size}`, () => link, puzzle),
        );
      }
      printPageRows(rows);
    } finally {
      site.stop();
      await browser.close();
    }
  },
};
