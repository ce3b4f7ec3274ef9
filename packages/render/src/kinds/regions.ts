// The look of the kinds that place pieces in lettered regions.
import { regionLetters } from "@gridwright/core/internal";
import { differenceTable, inkOn, mixed, parseColour } from "../colour.ts";
import { enlarged, square, type Tile } from "../emoji/tile.ts";
import { CIRCLES, HEARTS, SQUARES } from "../emoji/unicode.ts";
import type { Face, Features, Region, Symbols } from "../look.ts";
import { FIXED_COLOURS, PALETTE } from "../palette.ts";
import { cross } from "../picture/glyphs.ts";
import { type Figure, group, text } from "../scene/scene.ts";
import type { View } from "../view.ts";

interface RegionPuzzle {
  readonly regions: readonly string[];
  readonly colours?: Readonly<Record<string, string>>;
}

/** How one kind's piece appears. */
interface Piece {
  readonly name: string;
  /** For a terminal. */
  readonly mark: string;
  /** The letter that starts the names of its application emoji. */
  readonly tile: string;
  draw(ink: string): Figure[];
}

/** Past this difference, a pair is no easier to tell apart. */
const AMPLE_DIFFERENCE = 30;

let paletteDifferences: number[][] | undefined;

function neighboursOf({ regions }: RegionPuzzle, letters: readonly string[]): number[][] {
  const touching = letters.map(() => new Set<number>());
  regions.forEach((cells, row) => {
    [...cells].forEach((letter, column) => {
      for (const other of [cells[column + 1], regions[row + 1]?.[column]]) {
        if (other === undefined || other === letter) continue;
        touching[letters.indexOf(letter)].add(letters.indexOf(other));
        touching[letters.indexOf(other)].add(letters.indexOf(letter));
      }
    });
  });
  return touching.map((set) => [...set]);
}

/** Swaps colours for as long as that makes touching regions less alike. */
function separatedSlots(neighbours: readonly (readonly number[])[]): number[] {
  paletteDifferences ??= differenceTable(PALETTE);
  const likeness = paletteDifferences.map((row) =>
    row.map((difference) => Math.round(Math.max(0, AMPLE_DIFFERENCE - difference)) ** 5),
  );
  const slots = [...PALETTE.keys()];
  const clash = (region: number) =>
    (neighbours[region] ?? []).reduce(
      (sum, other) => sum + likeness[slots[region]][slots[other]],
      0,
    );
  const swap = (a: number, b: number) => {
    [slots[a], slots[b]] = [slots[b], slots[a]];
  };
  for (let improved = true; improved; ) {
    improved = false;
    for (let first = 0; first < Math.min(neighbours.length, slots.length); first++) {
      for (let second = first + 1; second < slots.length; second++) {
        const before = clash(first) + clash(second);
        swap(first, second);
        if (clash(first) + clash(second) < before) improved = true;
        else swap(first, second);
      }
    }
  }
  return slots;
}

/**
 * Up to `FIXED_COLOURS` regions, a letter keeps its colour from board to board, and so matches its
 * emoji. Larger boards need colours that are closer together, so these are kept from touching.
 */
function regionsOf(puzzle: RegionPuzzle, steady = false): Record<string, Region> {
  const letters = regionLetters(puzzle.regions);
  const slots =
    letters.length > FIXED_COLOURS && !steady
      ? separatedSlots(neighboursOf(puzzle, letters))
      : [...letters.keys()];
  const regions = letters.map((letter, index): Region => {
    const slot = slots[index] ?? 0;
    return { letter, slot, colour: parseColour(puzzle.colours?.[letter]) ?? PALETTE[slot] };
  });
  return Object.fromEntries(regions.map((region) => [region.letter, region]));
}

function features(puzzle: RegionPuzzle, { steady }: View): Features {
  const palette = regionsOf(puzzle, steady);
  const regions = [...puzzle.regions.join("")].map((letter) => palette[letter]);
  return { regions, palette, areas: regions.map(({ letter }) => letter.charCodeAt(0)) };
}

/** Each state of a cell. Its emoji are in the palette's order, so that no mark hides a region. */
const OPEN = { mark: " ", tile: "r", emoji: SQUARES };
const CROSS = { mark: "×", tile: "x", emoji: HEARTS };

function symbolsFor(piece: Piece): Symbols {
  const placed = { ...piece, emoji: CIRCLES };
  const stateOf = ({ value }: Face) => (value === null ? OPEN : [CROSS, placed][value]);
  return {
    draw: (value, { ink }) => (value === 1 ? piece.draw(ink) : cross(ink)),
    text: (face) => `${face.region?.letter}${stateOf(face).mark}`,
    emoji: (face) => face.region && stateOf(face).emoji[face.region.slot],
    tile: (face) => `${stateOf(face).tile}${face.region?.letter.toLowerCase()}`,
    keycapsFree: true,
    key: `A circle is a ${piece.name}; a heart is crossed out.`,
  };
}

function tilesFor(piece: Piece, colour: string, slot: number): Tile[] {
  const letter = String.fromCharCode(65 + slot);
  const ground = square(colour);
  const ink = inkOn(colour);
  const fill = mixed(ink, colour, 0.3);
  const name = ({ tile }: { tile: string }) => tile + letter.toLowerCase();
  const corner = text(letter, { x: -31, y: -29, size: 32, fill, bold: true });
  return [
    [name(OPEN), [ground, text(letter, { x: 0, y: 0, size: 54, fill })]],
    [name(piece), [ground, enlarged(1.35, piece.draw(ink))]],
    [name(CROSS), [ground, corner, group({ x: 6, y: 6 }, 1, cross(ink, 15, 8))]],
  ];
}

export function regionLook(piece: Piece) {
  const symbols = symbolsFor(piece);
  const colours = PALETTE.slice(0, FIXED_COLOURS);
  const tiles = () => colours.flatMap((colour, slot) => tilesFor(piece, colour, slot));
  return { features, symbols: () => symbols, tiles };
}
