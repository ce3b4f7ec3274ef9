import type { Browser, BrowserContext, LaunchOptions } from "playwright-core";
import { findProgram } from "./programs.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** These keep Chromium from calling home. */
const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** This list replaces Playwright's own, so it repeats the entries that matter here. */
const DISABLED_FEATURES = [
  // The address bar's popups are pages of their own, which cost a second in each window.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // Each navigation would start a spare process and make a new frame.
  "SpareRendererForSitePerProcess",
  "RenderDocument",
  // These call home.
  "AimEnabled",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
  // These get in the way of automation.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "PaintHolding",
];

function findBrowser(): string | undefined {
  return process.env.CHROMIUM || NAMES.map(findProgram).find(Boolean);
}

function optionsWith(args: readonly string[]): LaunchOptions {
  const lean = `--disable-features=${DISABLED_FEATURES.join()}`;
  return { executablePath: findBrowser(), args: [...QUIET, lean, ...args] };
}

/** For `describe.skipIf`. Without a browser, it says what is left out. */
export function lacksBrowser(leftOut: string): boolean {
  if (findBrowser()) return false;
  process.stderr.write(`Left out, since no Chromium is on PATH or in CHROMIUM: ${leftOut}.\n`);
  return true;
}

export async function launchBrowser(): Promise<Browser> {
  const { chromium } = await import("playwright-core");
  // The headless shell has no window to draw, so it does the same work in less time.
  const shell = !process.env.CHROMIUM && findProgram("chromium-headless-shell");
  return chromium.launch({ ...optionsWith([]), ...(shell && { executablePath: shell }) });
}

/**
 * A fresh profile with the unpacked extension in `folder`. The DevTools command
 * `Extensions.triggerAction` then presses its toolbar button, and its popup arrives as a page.
 */
export async function launchWithExtension(
  folder: string,
  args: readonly string[] = [],
): Promise<BrowserContext> {
  // A popup starts as a target of the type "other", which Playwright otherwise passes over.
  process.env.PW_CHROMIUM_ATTACH_TO_OTHER = "1";
  const { chromium } = await import("playwright-core");
  const loading = [
    `--disable-extensions-except=${folder}`,
    `--load-extension=${folder}`,
    "--enable-unsafe-extension-debugging",
  ];
  // Without a viewport of Playwright's, a popup takes the size that it has for a user.
  const options = { ...optionsWith([...loading, ...args]), viewport: null };
  return chromium.launchPersistentContext("", options);
}
