// The parts from which kinds make their application emoji.
import type { Symbols } from "../look.ts";
import { type Figure, group, rect } from "../scene/scene.ts";
import { themeOf } from "../theme.ts";

/** The figures are for a square 100 units wide, about its centre. */
export type Tile = [name: string, figures: Figure[]];

const GIVEN_GROUND = "#4a5160";

export function square(fill: string): Figure {
  return rect({ x: -48, y: -48, width: 96, height: 96 }, { fill }, 10);
}

/** Discord shows a tile at about 22 pixels, so what is on it is larger than in a picture. */
export function enlarged(scale: number, figures: Figure[]): Figure {
  return group({ x: 0, y: 0 }, scale, figures);
}

export function valueTiles(symbols: Symbols, values: readonly number[], scale: number): Tile[] {
  const theme = themeOf("light");
  return values.flatMap((value) =>
    [true, false].map((given): Tile => {
      const pen = { ink: given ? "#ffffff" : theme.playerInk, bold: true, theme };
      const figures = [
        square(given ? GIVEN_GROUND : theme.givenCell),
        enlarged(scale, symbols.draw?.(value, pen) ?? []),
      ];
      return [symbols.tile({ value, given }), figures];
    }),
  );
}
