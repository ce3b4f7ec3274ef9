import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { lacksBrowser } from "@gridwright/testing";
import axe from "axe-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { studioFiles } from "../../../tools/launch/studio.mjs";
import { boardFor, host, open, PHONE, sample } from "./support/studio.ts";

test("the site carries the licences of its code and its font", async () => {
  const folder = await studioFiles();
  const licence = (name) => readFileSync(join(folder, "licences", name), "utf8");
  expect(licence("gridwright.txt")).toContain("MIT License");
  expect(licence("inter.txt")).toContain("SIL Open Font License");
  expect(licence("libraries.txt")).toContain("preact");
});

describe.skipIf(lacksBrowser("the studio's accessibility, themes and use offline"))(
  "the site",
  () => {
    async function audit({ page }) {
      if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() =>
        window.axe.run({ resultTypes: ["violations"] }),
      );
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      ).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        page.viewportSize().width,
      );
    }

    test("the first page is under 150 kB gzipped, fonts and all", async ({ annotate }) => {
      const loaded = new Set(["index.html"]);
      const prepare = (page) =>
        page.context().on("request", (request) => loaded.add(request.url().split("/path/")[1]));
      const tab = await open("", { prepare });
      await tab.cell(0).click();
      await tab.page.evaluate(() => document.fonts.ready);
      const folder = await studioFiles();
      const sizes = [...loaded]
        .filter(Boolean)
        .map((path) => gzipSync(readFileSync(join(folder, path))).length);
      const bytes = sizes.reduce((sum, size) => sum + size);
      await annotate(`${bytes} bytes`);
      expect([...loaded].join()).toMatch(/\.js.*\.woff2/);
      expect(bytes).toBeLessThan(150_000);
    });

    const screens = [
      ["dark phone", { colorScheme: "dark", ...PHONE }],
      ["light desktop", { colorScheme: "light" }],
    ];
    test.each(sample(screens, 1))(
      "axe finds no violation, and nothing overflows, on a %s",
      async (_, options) => {
        const tab = await open(boardFor("skyscrapers", 4).hash, options);
        await tab.press("Hint");
        await tab.sees("Look at");
        await audit(tab);
        await tab.press("Edit");
        await tab.press("Explain");
        await tab.sees("A unique solution");
        await audit(tab);
        await tab.link("Watch").click();
        await tab.button("Run").waitFor();
        await audit(tab);
        await tab.link("Print").click();
        await tab.sees("2 pages");
        await audit(tab);
        await tab.link("Learn").click();
        await tab.isTitled("Learn");
        await audit(tab);
        await tab.link("Gridwright home").click();
        await tab.isTitled("Today");
        await audit(tab);
      },
    );

    test("the page's security policy lets it and its worker compile WebAssembly", async () => {
      const tab = await open(boardFor("sudoku", 4).hash);
      await tab.press("Hint");
      await tab.sees("Look at");
      const compile = () =>
        String(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)));
      // DevTools lifts the policy while it evaluates, so the call is made afterwards.
      const later = `new Promise((resolve) => setTimeout(resolve)).then(${compile})`;
      for (const place of [tab.page, tab.page.workers()[0]])
        expect(await place.evaluate(later)).toContain("WebAssembly.Module");
    });

    test("the theme follows the system until it is switched, and is remembered", async () => {
      const tab = await open("#create", { colorScheme: "light" });
      const shades = () =>
        tab.page.evaluate(() => [
          getComputedStyle(document.documentElement).backgroundColor,
          document.querySelector(".board rect")?.getAttribute("fill"),
        ]);
      const [light, dark] = [
        ["rgb(246, 245, 241)", "#ffffff"],
        ["rgb(13, 15, 19)", "#16181d"],
      ];
      await expect.poll(shades).toEqual(light);
      await tab.page.emulateMedia({ colorScheme: "dark" });
      await expect.poll(shades).toEqual(dark);
      await tab.press("Switch to the light theme");
      await tab.page.reload();
      await expect.poll(shades).toEqual(light);
    });

    test("it picks up a new release, and then works with its host gone", async () => {
      const folder = mkdtempSync(join(tmpdir(), "gridwright-site-"));
      onTestFinished(() => rmSync(folder, { recursive: true }));
      cpSync(await studioFiles(), folder, { recursive: true });
      const rewrite = (name, from, to) =>
        writeFileSync(
          join(folder, name),
          readFileSync(join(folder, name), "utf8").replace(from, to),
        );
      const site = await host(folder);
      onTestFinished(site.close);
      const tab = await open("", { address: site.address, serviceWorkers: "allow" });
      const { page } = tab;
      await expect
        .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
        .toBe("activated");

      rewrite("index.html", "<body>", "<body><p>The next release</p>");
      rewrite("service-worker.js", /"name":"\w+"/, '"name":"next"');
      await page.reload();
      await tab.sees("The next release");
      await page.evaluate(async () => {
        const changed = new Promise((resolve) =>
          navigator.serviceWorker.addEventListener("controllerchange", resolve),
        );
        const registration = await (await navigator.serviceWorker.ready).update();
        if (registration.installing || registration.waiting) await changed;
      });

      site.close();
      await page.reload();
      await tab.sees("The next release");
      await tab.link("Home").click();
      await tab.pick("Sudoku");
      await tab.press("New Sudoku board");
      await tab.isTitled("Sudoku 9×9");
      await tab.go("#watch");
      await tab.isTitled("Australia");
    });

    test("a game can be played where the browser stores nothing", async () => {
      const prepare = (page) =>
        page.addInitScript(() => {
          Object.defineProperty(window, "localStorage", {
            get() {
              throw new DOMException("Denied", "SecurityError");
            },
          });
        });
      const tab = await open("", { prepare });
      await tab.cell(3).click();
      await tab.sees("This browser is not storing progress");
      await tab.link("Create").click();
      await tab.link("Play").click();
      await expect.poll(() => tab.cellsWith("cross")).toEqual([3]);
    });
  },
);
