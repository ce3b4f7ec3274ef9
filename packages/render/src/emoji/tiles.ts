import { indexes } from "../grid.ts";
import { numerals } from "../kinds/numerals.ts";
import { FIXED_COLOURS } from "../palette.ts";
import { sign } from "../picture/glyphs.ts";
import { LOOKS } from "../registry.ts";
import { circle, group, rect, type Scene, text } from "../scene/scene.ts";
import { themeOf } from "../theme.ts";
import { enlarged, square, type Tile, valueTiles, withWalls } from "./tile.ts";

const SIDE = 128;
const CENTRE = { x: 0, y: 0 };
/** Readable on both of Discord's grounds, light and dark. */
const MID_GREY = "#858c99";

function emptyTiles(): Tile[] {
  const { givenCell, cursor } = themeOf("light");
  const ring = rect(
    { x: -41, y: -41, width: 82, height: 82 },
    { stroke: cursor, lineWidth: 14 },
    6,
  );
  return [...withWalls([["ee", [square(givenCell)]]]), ["ec", [square(givenCell), ring]]];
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
    ...Object.values(LOOKS).flatMap((look) => look.tiles?.() ?? []),
    ...valueTiles(numerals(), indexes(10), 1.4),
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
