import { indexes } from "../board.ts";
import { inkOn, mixed } from "../colour.ts";
import { MOONS_AND_SUNS } from "../kinds/binary/symbols.ts";
import { numerals } from "../kinds/numerals.ts";
import { symbols as queensSymbols } from "../kinds/queens/symbols.ts";
import type { Symbols } from "../look.ts";
import { FIXED_COLOURS, PALETTE } from "../palette.ts";
import { cross, crown, sign } from "../picture/glyphs.ts";
import { circle, type Figure, group, rect, type Scene, text } from "../scene/scene.ts";
import { themeOf } from "../theme.ts";

type Tile = [name: string, figures: Figure[]];

const SIDE = 128;
const CENTRE = { x: 0, y: 0 };
/** Readable on both of Discord's grounds, light and dark. */
const MID_GREY = "#858c99";
const GIVEN_GROUND = "#4a5160";

function square(fill: string): Figure {
  return rect({ x: -48, y: -48, width: 96, height: 96 }, { fill }, 10);
}

/** Discord shows a tile at about 22 pixels, so what is on it is larger than in a picture. */
function enlarged(scale: number, figures: Figure[]): Figure {
  return group(CENTRE, scale, figures);
}

function regionTiles(slot: number): Tile[] {
  const region = { letter: String.fromCharCode(65 + slot), colour: PALETTE[slot], slot };
  const ground = square(region.colour);
  const ink = inkOn(region.colour);
  const soft = mixed(ink, region.colour, 0.3);
  const name = (value: number | null) => queensSymbols().tile({ value, given: false, region });
  const corner = text(region.letter, { x: -31, y: -29, size: 32, fill: soft, bold: true });
  return [
    [name(null), [ground, text(region.letter, { ...CENTRE, size: 54, fill: soft })]],
    [name(1), [ground, enlarged(1.35, crown(ink))]],
    [name(0), [ground, corner, group({ x: 6, y: 6 }, 1, cross(ink, 15, 8))]],
  ];
}

function valueTiles(symbols: Symbols, values: readonly number[], scale: number): Tile[] {
  const theme = themeOf("light");
  return values.flatMap((value) =>
    [true, false].map((given): Tile => {
      const pen = { ink: given ? "#ffffff" : theme.playerInk, bold: true, theme };
      const figures = [
        square(given ? GIVEN_GROUND : theme.givenCell),
        enlarged(scale, symbols.draw(value, pen)),
      ];
      return [symbols.tile({ value, given }), figures];
    }),
  );
}

function emptyTiles(): Tile[] {
  const { givenCell, cursor } = themeOf("light");
  const ring = rect(
    { x: -41, y: -41, width: 82, height: 82 },
    { stroke: cursor, lineWidth: 14 },
    6,
  );
  return [
    ["ee", [square(givenCell)]],
    ["ec", [square(givenCell), ring]],
  ];
}

function clueTile(value: number): Tile {
  const { highlightCell, highlight, ink } = themeOf("light");
  const disc = circle(CENTRE, 43, { fill: highlightCell, stroke: highlight, lineWidth: 5 });
  return [`c${value}`, [disc, text(String(value), { ...CENTRE, size: 66, fill: ink, bold: true })]];
}

function labelTile(line: number): Tile {
  const words = line === 0 ? "#" : String(line);
  return [`l${line}`, [text(words, { ...CENTRE, size: 56, fill: MID_GREY, bold: true })]];
}

/**
 * The pictures to upload as application emoji. A name tells the tile's content, so a pasted grid
 * can be read back, and is short, so that an 11×11 board fits in 4,000 characters.
 */
export function emojiTiles(): Map<string, Scene> {
  const tiles: Tile[] = [
    ...indexes(FIXED_COLOURS).flatMap(regionTiles),
    ...valueTiles(numerals(), indexes(10), 1.4),
    ...valueTiles(MOONS_AND_SUNS, [0, 1], 1.3),
    ...emptyTiles(),
    ...indexes(9).map((index) => clueTile(index + 1)),
    ...indexes(FIXED_COLOURS + 1).map(labelTile),
    ["se", [enlarged(3, sign(true, MID_GREY))]],
    ["sx", [enlarged(3, sign(false, MID_GREY))]],
  ];
  const middle = { x: SIDE / 2, y: SIDE / 2 };
  return new Map(
    tiles.map(([name, figures]) => [
      name,
      { width: SIDE, height: SIDE, figures: [group(middle, SIDE / 100, figures)] },
    ]),
  );
}
