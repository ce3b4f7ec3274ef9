import type { Pixels } from "../pixels.ts";
import type { EdgeMap, Pair, Span } from "./edges.ts";

/** A part of the picture that may hold a grid, perhaps with other things. */
export type Window = Pair<Span>;

/** The picture in square blocks, each marked or not. */
interface Blocks {
  readonly side: number;
  readonly columns: number;
  readonly marked: Uint8Array;
}

const BLOCK = 3;
const BOLD_EDGE = 45;
const COLOURFUL = 24;
const SMALLEST_WINDOW = 40;
const MOST_WINDOWS = 30;

/** A blank column and row follow the last, so that a fill cannot wrap round. */
function blankBlocks({ width, height }: Pixels, side: number): Blocks {
  const columns = Math.ceil(width / side) + 1;
  return { side, columns, marked: new Uint8Array(columns * (Math.ceil(height / side) + 1)) };
}

function edgeBlocks(pixels: Pixels, [upright, level]: Pair<EdgeMap>, least: number): Blocks {
  const blocks = blankBlocks(pixels, BLOCK);
  for (let y = 0, at = 0; y < pixels.height; y++) {
    const rowStart = Math.floor(y / BLOCK) * blocks.columns;
    for (let x = 0; x < pixels.width; x++, at++) {
      if (upright.strength[at] < least && level.strength[at] < least) continue;
      blocks.marked[rowStart + Math.floor(x / BLOCK)] = 1;
    }
  }
  return blocks;
}

function colourBlocks(pixels: Pixels): Blocks {
  const { width, height, data } = pixels;
  const blocks = blankBlocks(pixels, BLOCK);
  for (let y = 0; y < height; y += BLOCK) {
    for (let x = 0; x < width; x += BLOCK) {
      const at = (y * width + x) * 4;
      const tint = Math.abs(data[at] - data[at + 1]) + Math.abs(data[at + 1] - data[at + 2]);
      if (tint > COLOURFUL) blocks.marked[(y * blocks.columns + x) / BLOCK] = 1;
    }
  }
  return blocks;
}

/** Larger blocks bridge the gaps between tiles. */
function coarser(pixels: Pixels, fine: Blocks, factor: number): Blocks {
  const blocks = blankBlocks(pixels, fine.side * factor);
  for (let block = 0; block < fine.marked.length; block++) {
    if (!fine.marked[block]) continue;
    const row = Math.floor(block / fine.columns / factor);
    blocks.marked[row * blocks.columns + Math.floor((block % fine.columns) / factor)] = 1;
  }
  return blocks;
}

/** The box round each patch of touching blocks. It rubs the marks out as it goes. */
function patches({ side, columns, marked }: Blocks): Window[] {
  const steps = [1, columns - 1, columns, columns + 1].flatMap((step) => [step, -step]);
  const windows: Window[] = [];
  for (let seed = marked.indexOf(1); seed >= 0; seed = marked.indexOf(1, seed)) {
    let [left, right, last] = [columns, 0, seed];
    const waiting = [seed];
    marked[seed] = 0;
    for (let block = waiting.pop(); block !== undefined; block = waiting.pop()) {
      left = Math.min(left, block % columns);
      right = Math.max(right, block % columns);
      last = Math.max(last, block);
      for (const step of steps) {
        if (block + step < 0 || !marked[block + step]) continue;
        marked[block + step] = 0;
        waiting.push(block + step);
      }
    }
    const [top, bottom] = [Math.floor(seed / columns), Math.floor(last / columns)];
    windows.push([
      [left * side, (right + 1) * side],
      [top * side, (bottom + 1) * side],
    ]);
  }
  return windows;
}

/** The box round each group of touching edges. */
export function outlinedPatches(pixels: Pixels, edges: Pair<EdgeMap>): Window[] {
  return patches(edgeBlocks(pixels, edges, 1));
}

function shorterSide([[left, right], [top, bottom]]: Window): number {
  return Math.min(right - left, bottom - top);
}

function isAlike(a: Window, b: Window): boolean {
  const others = b.flat();
  return a.flat().every((place, index) => Math.abs(place - others[index]) < shorterSide(a) / 25);
}

/** Patches of lines and patches of colour, the largest first. Clutter seldom spoils them all. */
export function findWindows(pixels: Pixels, edges: Pair<EdgeMap>): Window[] {
  const lined = edgeBlocks(pixels, edges, 1);
  const coloured = colourBlocks(pixels);
  const layers = [
    lined,
    edgeBlocks(pixels, edges, BOLD_EDGE),
    coloured,
    coarser(pixels, lined, 3),
    coarser(pixels, coloured, 4),
  ];
  const whole: Window = [
    [0, pixels.width],
    [0, pixels.height],
  ];
  const found = [whole, ...layers.flatMap(patches)]
    .filter((window) => shorterSide(window) >= SMALLEST_WINDOW)
    .sort((a, b) => shorterSide(b) - shorterSide(a));
  const kept: Window[] = [];
  for (const window of found) {
    if (kept.length < MOST_WINDOWS && !kept.some((other) => isAlike(window, other))) {
      kept.push(window);
    }
  }
  return kept;
}
