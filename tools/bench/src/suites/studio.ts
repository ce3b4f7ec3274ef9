import { spawn } from "node:child_process";
import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { controlsOf, type Puzzle, puzzleInfo, validated, writePuzzle } from "@gridwright/core";
import { generate, OFFERS, type RecipeName } from "@gridwright/generator";
import { lacksBrowser, launchBrowser, workspacePath } from "@gridwright/testing";
import { duration, ensure, printTable, type Suite } from "../harness.ts";
import { median, percentile } from "../statistics.ts";

type Browser = Awaited<ReturnType<typeof launchBrowser>>;
type Frame = ReturnType<Awaited<ReturnType<Browser["newPage"]>>["mainFrame"]>;

const SLOWDOWN = 4;
const VISITS = Number(process.env.VISITS ?? 5);
const MOVES = 20;
const TARGETS = { firstBoardMs: 1500, moveMs: 50, kilobytes: 150 };
const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

/** Runs in the page. A task that is posted from an animation frame runs once that frame is drawn. */
const PROBE = `
  const whenDrawn = (then) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => then(performance.now());
    port2.postMessage(0);
  });
  window.firstBoard = new Promise((resolve) => new MutationObserver((_, observer) => {
    if (!document.querySelector(".board > svg")) return;
    observer.disconnect();
    whenDrawn(resolve);
  }).observe(document, { subtree: true, childList: true }));
  window.timeNext = (type) => void (window.drawn = new Promise((resolve) => addEventListener(
    type, ({ timeStamp }) => whenDrawn((now) => resolve(now - timeStamp)), { once: true, capture: true },
  )));`;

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

async function centreOf(frame: Frame, selector: string) {
  const box = await frame.locator(selector).first().boundingBox();
  ensure(box, `${selector} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** From a finger's lift, or its move to the next cell, to the frame that shows the result. */
async function timeMoves(
  { page, frame, session }: Awaited<ReturnType<typeof visit>>,
  puzzle: Puzzle,
) {
  const { givens, columns } = puzzleInfo(puzzle);
  const { keypad, drag } = controlsOf(puzzle);
  const cell = (index: number) => centreOf(frame, `[data-spot="cell-${index}"]`);
  const timed = async (type: string, act: () => Promise<unknown>) => {
    await frame.evaluate(`timeNext("${type}")`);
    await act();
    return frame.evaluate<number>("drawn");
  };
  const tap = ({ x, y }: { x: number; y: number }) =>
    timed("pointerup", () => page.touchscreen.tap(x, y));
  const taps: number[] = [];
  for (const open of [...givens.keys()].filter((at) => givens[at] === null).slice(0, MOVES)) {
    taps.push(await tap(await cell(open)));
    if (keypad.length > 0) taps.push(await tap(await centreOf(frame, ".keypad button")));
  }
  const steps: number[] = [];
  const touch = async (type: "touchStart" | "touchMove", at: number) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: [await cell(at)] });
  if (drag) await touch("touchStart", givens.length - 1);
  for (let back = 1; drag && back < columns; back++)
    steps.push(await timed("pointermove", () => touch("touchMove", givens.length - 1 - back)));
  return { taps, steps };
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
    const moves = puzzle && (await timeMoves(visited, puzzle));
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
        const request = { kind: kind as RecipeName, seed: "studio", ...daily.hard };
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
