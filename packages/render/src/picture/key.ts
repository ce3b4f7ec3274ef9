import type { Key, Puzzle } from "@gridwright/core";
import { inkOn } from "../colour.ts";
import { lookOf } from "../registry.ts";
import { group, rect, type Scene, text } from "../scene/scene.ts";
import { themeOf } from "../theme.ts";
import type { ThemeName } from "../view.ts";

const SIDE = 100;
const CENTRE = { x: SIDE / 2, y: SIDE / 2 };

/** The face of a key: one of the board's values, a region in its colour, or else the key's own letter. */
export function keyScene(puzzle: Puzzle, { key, value }: Key, themeName?: ThemeName): Scene {
  const look = lookOf(puzzle);
  const theme = themeOf(themeName);
  const size = { width: SIDE, height: SIDE };
  if (value !== undefined) {
    const symbol = look.symbols(puzzle).draw?.(value, { ink: theme.ink, bold: true, theme }) ?? [];
    return { ...size, figures: [group(CENTRE, 1, symbol)] };
  }
  const fill = look.features(puzzle, { steady: true }).palette?.[key]?.colour;
  const swatch = fill ? [rect({ x: 0, y: 0, ...size }, { fill }, 20)] : [];
  const ink = fill ? inkOn(fill) : theme.ink;
  return {
    ...size,
    figures: [...swatch, text(key, { ...CENTRE, size: 48, fill: ink, bold: true })],
  };
}
