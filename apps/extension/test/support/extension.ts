import { once } from "node:events";
import { createServer } from "node:http";
import { readBoardParameter } from "@gridwright/browser";
import { launchWithExtension } from "@gridwright/testing";
import { afterEach, beforeAll, expect } from "vitest";
import { cachedBuild, packageSources } from "../../../../tools/launch/cache.mjs";
import { buildExtension } from "../../scripts/build.mjs";
import { page } from "./pages.ts";

const SOURCES = ["extension/src", "extension/scripts", "web/src", "web/public", "web/index.html"];

/** The folder of the built extension. */
export const builtExtension = () =>
  cachedBuild(
    "extension",
    [...packageSources(), ...SOURCES.map((path) => `apps/${path}`)],
    buildExtension,
  );

/** The popup, driven by the names that a person sees or hears. */
class Popup {
  constructor(window) {
    this.page = window;
  }

  settled = () => this.page.locator('main[aria-busy="false"]').waitFor();
  says = () => this.page.getByRole("status").innerText();
  caption = () => this.page.locator(".caption").innerText();
  hasBoard = () => this.page.locator(".caption").isVisible();
  buttons = () => this.page.getByRole("button").allInnerTexts();
  link = (name) => this.page.getByRole("link", { name });

  async press(...names) {
    for (const name of names) {
      await this.page.getByRole("button", { name }).click({ force: true });
      await this.settled();
    }
  }

  /** What was read, as the link to the studio has it. */
  async board() {
    const address = await this.link("Open in the studio").getAttribute("href");
    return readBoardParameter(address.split("#b=")[1]);
  }
}

const pages = new Map();
const requests = [];
const errors = [];
const server = createServer((request, response) => {
  requests.push(request.url);
  response.writeHead(200, { "content-type": "text/html" }).end(pages.get(request.url));
});
let context;
let devTools;
let tab;
/** The popup of `read`, which stays open from test to test. */
let reader;

/** Every test file shares these. They end with the process. */
async function startOnce() {
  if (context) return;
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  context = await launchWithExtension(await builtExtension(), ["--window-size=900,900"]);
  context.setDefaultTimeout(60_000);
  context.on("weberror", (failure) => errors.push(failure.error().stack));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  devTools = await context.browser().newBrowserCDPSession();
  [tab] = context.pages();
}

/** Chromium with the extension as it ships, and a site on loopback. No page may log an error. */
export function useExtension() {
  beforeAll(startOnce);
  afterEach(async () => {
    for (const other of context.pages())
      if (other !== tab && other !== reader?.page) await other.close();
    requests.length = 0;
    expect(errors.splice(0)).toEqual([]);
  });

  function publish(body, host = "127.0.0.1") {
    const path = `/${pages.size}`;
    pages.set(path, page(body));
    return `http://${host}:${server.address().port}${path}`;
  }

  async function visit(address) {
    await reader?.page.close();
    reader = undefined;
    await tab.goto(address);
  }

  /** Chromium runs what the toolbar button runs: it grants `activeTab` and opens the popup. */
  async function pressToolbar() {
    await tab.bringToFront();
    const { extensions } = await devTools.send("Extensions.getExtensions");
    const { targetInfos } = await devTools.send("Target.getTargets", { filter: [{ type: "tab" }] });
    const { id } = extensions.find(({ name }) => name === "Gridwright");
    const { targetId } = targetInfos.find(({ url }) => url === tab.url());
    const opening = context.waitForEvent("page");
    await devTools.send("Extensions.triggerAction", { id, targetId });
    const popup = new Popup(await opening);
    await popup.settled();
    return popup;
  }

  return {
    requests,
    errors,
    publish,
    pressToolbar,
    get tab() {
      return tab;
    },
    visit,
    async popupOn(body) {
      await visit(publish(body));
      return pressToolbar();
    },
    /** Like `popupOn`, but it changes the page and presses Read again, which costs far less. */
    async read(body) {
      if (reader) {
        await tab.setContent(page(body));
        await reader.press("Read again");
      } else reader = await this.popupOn(body);
      return reader;
    },
    /** A capture can come before the page is painted, and Chromium allows only two a second. */
    async readUntilShown(body) {
      const popup = await this.read(body);
      for (let tries = 0; tries < 5 && !(await popup.hasBoard()); tries++) {
        await popup.page.waitForTimeout(1000);
        await popup.press("Read again");
      }
      return popup;
    },
    async follow(link) {
      // The popup closes as the new tab opens, which may be before the click has returned.
      link.click().catch(() => undefined);
      return context.waitForEvent("page");
    },
  };
}
