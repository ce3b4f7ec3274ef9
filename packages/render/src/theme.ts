import { PuzzleError } from "@gridwright/core";
import type { ThemeName } from "./view.ts";

export interface Theme {
  readonly paper: string;
  readonly cell: string;
  /** The ground of a given. */
  readonly givenCell: string;
  readonly thinLine: string;
  readonly thickLine: string;
  /** Givens, clues and titles. */
  readonly ink: string;
  /** Line numbers and pencil marks. */
  readonly faintInk: string;
  readonly playerInk: string;
  /** The ground of the cells that a step rests on, and the line around them. */
  readonly highlightCell: string;
  readonly highlight: string;
  readonly hintInk: string;
  readonly error: string;
  readonly cursor: string;
  /** A line under the cells' contents that shows a rule. */
  readonly guideLine: string;
  /** Whether regions, suns and moons are filled with colour. */
  readonly coloured: boolean;
}

const THEMES: Readonly<Record<ThemeName, Theme>> = {
  light: {
    paper: "#ffffff",
    cell: "#ffffff",
    givenCell: "#f0eeea",
    thinLine: "#c2c5cc",
    thickLine: "#1c1f27",
    ink: "#1c1f27",
    faintInk: "#676d7a",
    playerInk: "#2159d1",
    highlightCell: "#fff1bd",
    highlight: "#e59400",
    hintInk: "#067647",
    error: "#d11f2f",
    cursor: "#2159d1",
    guideLine: "#c5b3f0",
    coloured: true,
  },
  dark: {
    paper: "#16181d",
    cell: "#20232b",
    givenCell: "#30343f",
    thinLine: "#464b58",
    thickLine: "#aab1c0",
    ink: "#f1f2f5",
    faintInk: "#9ea5b4",
    playerInk: "#8ab6ff",
    highlightCell: "#4c4020",
    highlight: "#ffc53d",
    hintInk: "#5fe3a1",
    error: "#ff6b72",
    cursor: "#8ab6ff",
    guideLine: "#65569b",
    coloured: true,
  },
  print: {
    paper: "#ffffff",
    cell: "#ffffff",
    givenCell: "#ffffff",
    thinLine: "#666666",
    thickLine: "#000000",
    ink: "#000000",
    faintInk: "#333333",
    playerInk: "#000000",
    highlightCell: "#e4e4e4",
    highlight: "#000000",
    hintInk: "#000000",
    error: "#000000",
    cursor: "#000000",
    guideLine: "#888888",
    coloured: false,
  },
};

export function themeOf(name: ThemeName = "light"): Theme {
  if (Object.hasOwn(THEMES, name)) return THEMES[name];
  throw new PuzzleError("invalid-request", "Expected light, dark or print.", { field: "theme" });
}
