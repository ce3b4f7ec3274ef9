// Addresses. People keep and share them, so each form must open for ever; see docs/studio.md.
import { boardParameter, type SharedBoard } from "@gridwright/browser";
import type { Difficulty, Technique } from "@gridwright/core";
import type { GenerateRequest, RecipeName } from "@gridwright/generator";

const VIEWS = ["home", "play", "learn", "create", "watch", "print"] as const;
export type ViewName = (typeof VIEWS)[number];

/** Text, or a file, that was pasted or dropped. */
export type Source = string | File;

export interface Route {
  readonly view: ViewName;
  /** The value of `b`: a board, with its grade and a position. */
  readonly board?: string;
  /** A puzzle's text, and that of a position on it. */
  readonly puzzle?: string;
  readonly position?: string;
  readonly source?: Source;
  readonly request?: GenerateRequest;
  /** With a request's kind: the date of a daily board, or the technique to learn. */
  readonly day?: string;
  readonly technique?: string;
  /** Open with a hint in Play, or with the explanation in Create. */
  readonly hint?: boolean;
  /** A reprint code. */
  readonly code?: string;
  /** The token of a game from Discord. */
  readonly link?: string;
}

export function readRoute(hash: string): Route {
  const parameters = new URLSearchParams(hash.replace(/^#/, ""));
  const { b, puzzle, position, code, link, kind, size, difficulty, seed, index, day, technique } =
    Object.fromEntries(parameters);
  // The generator checks these, and says what is wrong with them.
  const request = {
    kind: kind as RecipeName,
    seed,
    size: size ? Number(size) : undefined,
    difficulty: difficulty as Difficulty | undefined,
    index: index ? Number(index) : undefined,
    ...(parameters.has("designed") && { designed: true }),
  };
  return {
    view: VIEWS.find((name) => parameters.has(name)) ?? "play",
    board: b,
    puzzle,
    position,
    request: kind ? request : undefined,
    day,
    technique,
    hint: parameters.has("hint"),
    // A code that is typed in from paper has its plus signs bare, and those are read as spaces.
    code: code?.replaceAll(" ", "+"),
    link,
  };
}

export const hasBoard = ({ board, puzzle, source }: Route) =>
  (board ?? puzzle ?? source) !== undefined;

export function addressOf(view: ViewName, board: SharedBoard): string {
  return `#${view === "play" ? "" : `${view}&`}${boardParameter(board)}`;
}

/** The lesson on a technique, for the kind of this board. */
export function addressOfLesson(board: SharedBoard, { name }: Technique): string {
  return `${addressOf("learn", board)}&technique=${name}`;
}

/** The whole link to play a board, for someone else. */
export function linkTo(board: SharedBoard): string {
  return new URL(addressOf("play", board), location.href).href;
}

export function go(address: string): void {
  location.hash = address;
}

/** Opens something that has no address, such as a pasted picture. The app listens for this. */
export function openSource(view: ViewName, source: Source): void {
  history.pushState(null, "", `#${view}`);
  dispatchEvent(new CustomEvent<Route>("route", { detail: { view, source } }));
}

/** Changes only the address bar. No view is told, and Back is not affected. */
export function replaceAddress(address: string): void {
  history.replaceState(null, "", address);
}
