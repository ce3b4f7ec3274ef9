import {
  type Colouring,
  colourGraph,
  type Reading,
  type ReadOptions,
  readPuzzle,
} from "@gridwright/core";
import { graphScene } from "@gridwright/render";
import { scenePng } from "./pictures.ts";

export interface ColouredMap {
  readonly names?: readonly string[];
  readonly colouring: Colouring;
  readonly png: Uint8Array;
}

/**
 * Reads a puzzle. A map is coloured and drawn at once, and its reading comes back without edges:
 * copying a quarter of a million of them would stall the thread that asked.
 */
export async function readAndColour(
  text: string,
  options: ReadOptions,
): Promise<{ reading: Reading; map?: ColouredMap }> {
  const reading = readPuzzle(text, options);
  const { puzzle } = reading;
  if (puzzle.kind !== "colouring") return { reading };
  const colouring = colourGraph(puzzle);
  const names = reading.nodeNames;
  const png = await scenePng(graphScene({ ...puzzle, names }, colouring.solution ?? []));
  return {
    reading: { ...reading, puzzle: { ...puzzle, edges: [] } },
    map: { names, colouring, png },
  };
}
