import type { QueensPuzzle } from "@gridwright/core";
import { kindOf } from "@gridwright/core/internal";
import { differenceTable, parseColour } from "../../colour.ts";
import type { Region } from "../../look.ts";
import { FIXED_COLOURS, PALETTE } from "../../palette.ts";

/** Past this difference, a pair is no easier to tell apart. */
const AMPLE_DIFFERENCE = 30;

let paletteDifferences: number[][] | undefined;

function neighboursOf({ regions }: QueensPuzzle, letters: readonly string[]): number[][] {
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
export function regionsOf(puzzle: QueensPuzzle, steady = false): Record<string, Region> {
  const letters = kindOf(puzzle)
    .editor.brushes(puzzle, "cell")
    .map(({ key }) => key);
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

/** An editor's brushes: the colour of each letter, also of those not yet painted. */
export function regionColours(puzzle: QueensPuzzle): Record<string, string> {
  const regions = Object.values(regionsOf(puzzle));
  return Object.fromEntries(regions.map(({ letter, colour }) => [letter, colour]));
}
