import type { Cell } from "@gridwright/core";
import { cellsIn, type Rectangle, rectangle } from "@gridwright/core/internal/patches";
import type { Random } from "../../random.ts";
import type { Order } from "../../recipe.ts";

/** The bot has an emoji for every clue up to this. */
const LARGEST_AREA = 16;
const LONGEST_SIDE = 7;

/** The height and width of a rectangle for a gap. It is never one cell, and leaves no lone cell. */
function sidesFor(
  rowsLeft: number,
  gap: number,
  { size, designed }: Order,
  random: Random,
): [number, number] {
  const longest = Math.min(size - 1, LONGEST_SIDE);
  const largest = Math.min(2 * size - 2, LARGEST_AREA);
  for (;;) {
    const height = 1 + random.below(Math.min(rowsLeft, longest));
    const width = 1 + random.below(Math.min(gap, longest));
    const leavesOne = rowsLeft === 1 ? gap - width === 1 : rowsLeft - height === 1 && width === 1;
    if (leavesOne || height * width === 1 || height * width > largest) continue;
    // Thin strips fill the gaps that others leave, so few are needed where there is a choice.
    // On a large designed board they are long, since short ones are hard to give symmetric clues.
    const odds = designed && size > 8 ? height * width * height * width : 33;
    if (Math.min(height, width) > 1 || random.below(100) < odds) return [height, width];
  }
}

/** Fills a square from the top, always at the first gap. It is then mirrored, so no edge is special. */
export function randomTiling(order: Order, random: Random): Rectangle[] {
  const { size } = order;
  const depths = new Array<number>(size).fill(0);
  const way = random.below(8);
  const flipped = (bit: number, start: number, length: number) =>
    way & bit ? size - start - length : start;
  const patches = [];
  for (let top = 0; top < size; top = Math.min(...depths)) {
    const left = depths.indexOf(top);
    let gap = 1;
    while (depths[left + gap] === top) gap++;
    const [height, width] = sidesFor(size - top, gap, order, random);
    depths.fill(top + height, left, left + width);
    const [row, column] = [flipped(1, top, height), flipped(2, left, width)];
    patches.push(
      way & 4
        ? rectangle(column, row, column + width - 1, row + height - 1)
        : rectangle(row, column, row + height - 1, column + width - 1),
    );
  }
  return patches;
}

/** Chooses a cell for the clue of each rectangle, so that a symmetry takes clues to clues. */
export class CluePlacer {
  private readonly owners: number[];
  /** For each rectangle, the cells whose image is in another, or is the cell itself. */
  private readonly options: Cell[][];
  private readonly images: readonly Cell[];
  private readonly random: Random;

  /** `images` gives the cell to which a reflection or half turn takes each cell. */
  constructor(
    size: number,
    patches: readonly Rectangle[],
    images: readonly Cell[],
    random: Random,
  ) {
    const cells = patches.map((patch) => cellsIn({ rows: size, columns: size }, patch));
    const owners = new Array<number>(size * size).fill(0);
    for (const [patch, own] of cells.entries()) for (const cell of own) owners[cell] = patch;
    this.options = cells.map((own, patch) =>
      own.filter((cell) => images[cell] === cell || owners[images[cell]] !== patch),
    );
    this.owners = owners;
    this.images = images;
    this.random = random;
  }

  /** Places the clues that have no cell (-1), and `moving` in another. `null` if there is no way. */
  placed(before: readonly Cell[], moving?: number): Cell[] | null {
    if (this.options.some(({ length }) => length === 0)) return null;
    const cells = [...before];
    const barred = moving === undefined ? -1 : cells[moving];
    if (moving !== undefined) cells[moving] = cells[this.partnerAt(barred)] = -1;
    for (let patch = 0; patch < cells.length; patch++) {
      if (cells[patch] >= 0) continue;
      const cell = this.random.pick(this.options[patch]);
      if (cell !== barred && cells[this.partnerAt(cell)] < 0) this.pair(cells, patch, cell);
      else if (!this.augment(cells, patch, barred, new Set())) return null;
    }
    return cells;
  }

  private pair(cells: Cell[], patch: number, cell: Cell): void {
    cells[patch] = cell;
    cells[this.partnerAt(cell)] = this.images[cell];
  }

  private partnerAt(cell: Cell): number {
    return this.owners[this.images[cell]];
  }

  /** Clues pair up as in a matching, so one may take a partner whose old partner finds another. */
  private augment(cells: Cell[], patch: number, barred: Cell, seen: Set<number>): boolean {
    const { images, random } = this;
    seen.add(patch);
    const options = random.shuffle(
      this.options[patch].filter((cell) => cell !== barred && images[cell] !== barred),
    );
    const isOpen = (cell: Cell) => images[cell] === cell || !seen.has(this.partnerAt(cell));
    const isFree = (cell: Cell) => isOpen(cell) && cells[this.partnerAt(cell)] < 0;
    const isFreed = (cell: Cell) => {
      if (!isOpen(cell)) return false;
      const partner = this.partnerAt(cell);
      const [held, old] = [cells[partner], this.partnerAt(cells[partner])];
      seen.add(partner);
      cells[old] = -1;
      if (old === partner || this.augment(cells, old, barred, seen)) return true;
      cells[old] = images[held];
      return false;
    };
    const cell = options.find(isFree) ?? options.find(isFreed);
    if (cell !== undefined) this.pair(cells, patch, cell);
    return cell !== undefined;
  }
}
