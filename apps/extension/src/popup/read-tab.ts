import { taskRunner } from "@gridwright/browser";
import { PuzzleError } from "@gridwright/core";
import { boardFrom, type PageBoard } from "../board.ts";
import type { PageCells } from "../page/elements.ts";
import type { Tasks } from "../worker.ts";

/** Workers end with the popup, so closing it cancels any search. */
export const run = taskRunner<Tasks>("worker.js");

const ADVICE = "Start the game if it is behind a button, scroll it into view, and read again.";
const NO_WEB_PAGE = "Go to a web page that shows a puzzle, and press this button there.";

/** Some pages, such as the PDF viewer, take no script but can still be captured. */
async function cellsIn(tabId: number): Promise<PageCells[]> {
  const frames = await chrome.scripting
    .executeScript({ target: { tabId }, files: ["survey.js"], injectImmediately: true })
    .catch(() => []);
  return (frames[0]?.result as PageCells[] | undefined) ?? [];
}

async function readPicture(
  { windowId, url }: chrome.tabs.Tab,
  complaint?: string,
): Promise<PageBoard> {
  if (!/^(https?|file):/.test(url ?? "")) throw new Error(NO_WEB_PAGE);
  try {
    const capture = await chrome.tabs.captureVisibleTab(windowId, { format: "png" });
    const board = await run("readCapture", [capture]);
    // What was wrong with the page's own cells tells the player more than a doubtful picture does.
    if (!board.doubt || !complaint) return board;
  } catch (cause) {
    if (!complaint) throw new Error(`${(cause as Error).message}\n${ADVICE}`, { cause });
  }
  throw new Error(complaint);
}

/** The board in the active tab: from its elements if they make one, or else from its picture. */
export async function readTab(): Promise<PageBoard> {
  const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  if (tab?.id === undefined) throw new Error(NO_WEB_PAGE);
  let complaint: string | undefined;
  for (const cells of await cellsIn(tab.id)) {
    try {
      return boardFrom(cells);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      complaint ??= error.message;
    }
  }
  return readPicture(tab, complaint);
}
