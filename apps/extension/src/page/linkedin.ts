import { CROSS, fillOf, numberIn, type PageCells, QUEEN, shown, shows } from "./elements.ts";

/** The older layout, then the newer. LinkedIn's other games number their cells in the same way. */
const GRIDS = '#queens-grid, #queens-game-board [data-testid="interactive-grid"]';
const ENGLISH_LABEL = /^(?<state>Empty cell|Cross|Queen) of colou?r (?<colour>[^,]+),/;
const MARKS: Record<string, number | null> = { "Empty cell": null, Cross: CROSS, Queen: QUEEN };

const labelOf = (cell: Element) => cell.ariaLabel?.match(ENGLISH_LABEL)?.groups;
const colourClassOf = (cell: Element) => cell.className.match(/\bcell-color-\d+\b/)?.[0];

function markIn(cell: Element): number | null {
  if (shows(cell, '.cell-input--queen, [data-testid="queen-svg"]')) return QUEEN;
  const label = labelOf(cell);
  if (label) return MARKS[label.state];
  // The newer layout has no steady name for a cross, but a cell holds no other picture.
  return shows(cell, ".cell-input--cross, svg") ? CROSS : null;
}

export function linkedIn(page: Document): PageCells | undefined {
  const cells = shown(page, GRIDS)
    .map((grid) => shown(grid, "[data-cell-idx]"))
    .find((found) => found.length > 0)
    ?.sort((a, b) => numberIn(a, "data-cell-idx") - numberIn(b, "data-cell-idx"));
  if (!cells) return undefined;
  const fills = cells.map(fillOf);
  const byClass = cells.map((cell) => colourClassOf(cell) ?? "");
  const byLabel = cells.map((cell) => labelOf(cell)?.colour ?? "");
  return { namings: [byClass, byLabel, fills], fills, position: cells.map(markIn), stars: 1 };
}
