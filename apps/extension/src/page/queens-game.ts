import { CROSS, fillOf, numberIn, type PageCells, QUEEN, shown, shows } from "./elements.ts";

function inReadingOrder(a: Element, b: Element): number {
  const gap = (attribute: string) => numberIn(a, attribute) - numberIn(b, attribute);
  return gap("data-row") || gap("data-col");
}

/** Names each cell after the first of those that it can reach without crossing a wall. */
function regionsByWalls(cells: readonly Element[]): string[] {
  const size = Math.round(Math.sqrt(cells.length));
  const isOpen = (cell: number, side: string) =>
    cells[cell]?.classList.contains(`thick-border-${side}`) === false;
  let names = cells.map((_, cell) => cell);
  const join = (first: number, second: number) => {
    const [kept, dropped] = [names[first], names[second]];
    if (kept !== dropped) names = names.map((name) => (name === dropped ? kept : name));
  };
  for (const cell of cells.keys()) {
    if ((cell + 1) % size > 0 && isOpen(cell, "r") && isOpen(cell + 1, "l")) join(cell, cell + 1);
    if (isOpen(cell, "b") && isOpen(cell + size, "t")) join(cell, cell + size);
  }
  return names.map(String);
}

function markIn(cell: Element): number | null {
  if (shows(cell, ".queens-icon-svg")) return QUEEN;
  return shows(cell, ".cell-input--cross") ? CROSS : null;
}

/** queensgame.vercel.app. Colours come before walls, which cannot show a region in two pieces. */
export function queensGame(page: Document): PageCells | undefined {
  const cells = shown(page, ".board")
    .map((board) => shown(board, ":scope > .square[data-row][data-col]"))
    .find((found) => found.length > 0)
    ?.sort(inReadingOrder);
  if (!cells) return undefined;
  const fills = cells.map(fillOf);
  return { namings: [fills, regionsByWalls(cells)], fills, position: cells.map(markIn), stars: 1 };
}
