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

/** A tile shows the walls on its right and below it. Its neighbours show the other two. */
interface Walls {
  readonly right: boolean;
  readonly below: boolean;
}

/** "n7" with a wall on its right is "n7_r", with one below it "n7_b", and with both "n7_rb". */
export function walledName(name: string, { right, below }: Walls): string {
  return right || below ? `${name}_${right ? "r" : ""}${below ? "b" : ""}` : name;
}

const WALL_WIDTH = 20;
/** A picture's black walls would vanish on Discord's dark ground. */
const WALL_PAINT = { fill: "#f07800" };

/** Each tile, followed by its three forms with walls. */
export function withWalls(tiles: readonly Tile[]): Tile[] {
  const rightWall = rect(
    { x: 50 - WALL_WIDTH, y: -50, width: WALL_WIDTH, height: 100 },
    WALL_PAINT,
  );
  const lowerWall = rect(
    { x: -50, y: 50 - WALL_WIDTH, width: 100, height: WALL_WIDTH },
    WALL_PAINT,
  );
  return tiles.flatMap(([name, figures]) =>
    [false, true].flatMap((below) =>
      [false, true].map(
        (right): Tile => [
          walledName(name, { right, below }),
          [...figures, ...(right ? [rightWall] : []), ...(below ? [lowerWall] : [])],
        ],
      ),
    ),
  );
}
