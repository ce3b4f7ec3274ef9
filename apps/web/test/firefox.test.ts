// Playwright drives only its own build of Firefox, so this one test uses Puppeteer.
import { execFileSync } from "node:child_process";
import { findProgram } from "@gridwright/testing";
import { expect, onTestFinished, test } from "vitest";
import { gesturesFor } from "../../../tools/bench/src/gestures.ts";
import { studioFiles } from "../../../tools/launch/studio.mjs";
import { boardFor, host, pngOf } from "./support/studio.ts";

const executablePath = process.env.FIREFOX || findProgram("firefox-esr") || findProgram("firefox");
const pdftotext = findProgram("pdftotext");
const isWanted = process.env.LONG_TESTS && executablePath && pdftotext;

test.runIf(isWanted)("the main jobs work in Firefox", async () => {
  const { launch } = await import("puppeteer-core");
  const site = await host(await studioFiles());
  onTestFinished(site.close);
  // With no name look-ups, it cannot call home.
  const extraPrefsFirefox = { "network.dns.disabled": true };
  const browser = await launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox,
    timeout: 0,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
  await page.setViewport({ width: 1200, height: 800 });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const go = (hash) => page.evaluate((address) => location.assign(address), hash);
  const sees = (text) =>
    page.waitForFunction((words) => document.body.textContent.includes(words), {}, text);
  const press = async (name) => (await page.waitForSelector(`button::-p-text(${name})`)).click();
  const cell = (index) => page.waitForSelector(`[data-spot="cell-${index}"]`);

  const queens = boardFor("queens", 6);
  await page.goto(site.address + queens.hash);
  await press("Hint");
  await sees("Look at");
  for (const tap of gesturesFor(queens.puzzle)) await (await cell(tap.cell)).click();
  await sees("With 1 hint.");

  const patches = boardFor("patches", 5);
  await go(patches.hash);
  await sees("5×5");
  for (const { cells } of gesturesFor(patches.puzzle)) {
    await (await cell(cells[0])).hover();
    await page.mouse.down();
    await (await cell(cells[1])).hover();
    await page.mouse.up();
  }
  await sees("With no hints.");

  await go("#create");
  await sees("Not a puzzle yet");
  const png = await pngOf(boardFor("queens", 7).puzzle);
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" }));
      dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    },
    [...png],
  );
  await sees("A unique solution");
  await press("Explain");
  await sees("Step 1 of");

  await go("#watch");
  await sees("Choose SA");

  await go("#print&code=g1-sudoku-4-easy-2-abc");
  await sees("2 pages");
  const text = execFileSync(pdftotext, ["-", "-"], { input: await page.pdf(), encoding: "utf8" });
  expect(text.split("\f")).toEqual([
    expect.stringContaining("2. Sudoku"),
    expect.stringContaining("Answers"),
    "",
  ]);
  expect(errors).toEqual([]);
});
