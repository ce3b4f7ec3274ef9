// Addresses. People keep and share them, so each form must open for ever; see docs/studio.md.
import {
  type AnyPuzzle,
  type Difficulty,
  type Position,
  type Puzzle,
  writePosition,
  writePuzzle,
} from "@gridwright/core";
import type { GenerateRequest, RecipeName } from "@gridwright/generator";

export const VIEWS = ["play", "create", "watch", "print"] as const;
export type ViewName = (typeof VIEWS)[number];

export interface Route {
  readonly view: ViewName;
  /** A puzzle's text, and that of a position on it. */
  readonly puzzle?: string;
  readonly position?: string;
  readonly request?: GenerateRequest;
  /** A reprint code. */
  readonly code?: string;
  /** The token of a game from Discord. */
  readonly link?: string;
}

export function readRoute(hash: string): Route {
  const parameters = new URLSearchParams(hash.replace(/^#/, ""));
  const { puzzle, position, code, link, kind, size, difficulty, seed, index } =
    Object.fromEntries(parameters);
  // The generator checks these, and says what is wrong with them.
  const request = {
    kind: kind as RecipeName,
    seed,
    size: size ? Number(size) : undefined,
    difficulty: difficulty as Difficulty | undefined,
    index: index ? Number(index) : undefined,
  };
  const view = VIEWS.find((name) => parameters.has(name)) ?? "play";
  // A code that is typed in from paper has its plus signs bare, and those are read as spaces.
  return {
    view,
    puzzle,
    position,
    code: code?.replaceAll(" ", "+"),
    link,
    request: kind ? request : undefined,
  };
}

export function addressOf(view: ViewName, puzzle: AnyPuzzle, position?: Position): string {
  const parts = [
    view !== "play" && view,
    `puzzle=${encodeURIComponent(writePuzzle(puzzle, "text"))}`,
    position && `position=${encodeURIComponent(writePosition(puzzle as Puzzle, position))}`,
  ];
  return `#${parts.filter(Boolean).join("&")}`;
}

export function addressOfRequest({ kind, size, difficulty, seed }: GenerateRequest): string {
  return `#kind=${kind}&size=${size}&difficulty=${difficulty}&seed=${encodeURIComponent(seed)}`;
}

export function go(address: string): void {
  location.hash = address;
}

/** Changes the address bar alone: no view is told, and Back is not affected. */
export function relabel(address: string): void {
  history.replaceState(null, "", address);
}
