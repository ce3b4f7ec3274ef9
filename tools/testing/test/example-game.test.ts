import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { lacksBrowser, launchBrowser } from "../src/browser.ts";
import { workspacePath } from "../src/corpus.ts";

const [html, source] = ["index.html", "game.ts"].map((name) =>
  readFileSync(workspacePath("examples", "game", name), "utf8"),
);
const LIBRARIES = ["core", "generator", "render"];

test("the example game is short, and imports only the libraries' public entries", () => {
  expect(`${html}${source}`.trimEnd().split("\n").length).toBeLessThan(150);
  expect(Array.from(source.matchAll(/ from "@?(.*)"/g), ([, name]) => name)).toEqual(
    LIBRARIES.map((name) => `gridwright/${name}`),
  );
});

describe.skipIf(lacksBrowser("the example game"))("the example game", () => {
  let [browser, script] = [];
  beforeAll(async () => {
    const alias = Object.fromEntries(
      LIBRARIES.map((name) => [`@gridwright/${name}`, workspacePath("packages", name)]),
    );
    const plugin = {
      name: "libraries",
      setup: ({ onResolve }) =>
        onResolve({ filter: /^@gridwright\/\w+$/ }, ({ path }) => ({
          path: `${alias[path]}/src/index.ts`,
        })),
    };
    const { outputFiles } = await build({
      stdin: { contents: source, loader: "ts" },
      bundle: true,
      write: false,
      plugins: [plugin],
    });
    script = outputFiles[0].text;
    browser = await launchBrowser();
  }, 60_000);
  afterAll(() => browser?.close());

  async function open(kind) {
    const page = await browser.newPage({ viewport: { width: 400, height: 700 } });
    await page.route("**/*", (route) =>
      route.fulfill(
        route.request().url().endsWith(".js")
          ? { body: script }
          : { body: html, contentType: "text/html" },
      ),
    );
    await page.goto(`http://localhost/?kind=${kind}`);
    return page;
  }

  test("takes taps, a drag and Undo", async () => {
    const page = await open("queens");
    const picture = () => page.innerHTML("#board");
    const { x, y, width } = await page.locator("#board").boundingBox();
    const empty = await picture();
    await page.mouse.move(x + 20, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + width - 20, y + 20);
    await page.mouse.up();
    expect(await page.textContent("#message")).toBe(
      "Row 1 needs a queen, but all of it is crossed out.",
    );
    await page.getByText("Undo").click();
    expect(await picture()).toBe(empty);
    await page.mouse.dblclick(x + 20, y + 20);
    expect(await picture()).toContain("With a queen: r1c1.");
  }, 60_000);

  test.each(["queens", "skyscrapers"])(
    "finishes %s by hints",
    async (kind) => {
      const page = await open(kind);
      await page.getByText("Hint").evaluate((button) => {
        const isSolved = () => document.getElementById("message").textContent === "Solved!";
        for (let presses = 0; presses < 300 && !isSolved(); presses++) button.click();
      });
      expect(await page.textContent("#message")).toBe("Solved!");
    },
    60_000,
  );
});
