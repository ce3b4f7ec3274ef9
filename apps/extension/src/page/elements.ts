// What the readers of the sites share.
import type { Position } from "@gridwright/core";

export const CROSS = 0;
export const QUEEN = 1;

/** A board as a page shows it, not yet checked. Its lists run in reading order. */
export interface PageCells {
  /** The ways in which the page names each cell's region, the most trusted first. */
  readonly namings: readonly (readonly string[])[];
  /** Computed CSS colours, or none on a board without colour. */
  readonly fills: readonly string[];
  readonly position: Position;
  /** Pieces in each row; `null` where the page leaves that in doubt. */
  readonly stars: number | null;
}

const TRANSPARENT = "rgba(0, 0, 0, 0)";

/** What the player can see: a board behind a start button is not yet theirs to read. */
export function shown(within: ParentNode, selector: string): Element[] {
  return Array.from(within.querySelectorAll(selector)).filter((element) =>
    element.checkVisibility({ visibilityProperty: true }),
  );
}

export function shows(cell: Element, selector: string): boolean {
  return cell.matches(selector) || shown(cell, selector).length > 0;
}

/** The background of a cell, or of the first element in it that has one. */
export function fillOf(cell: Element): string {
  for (const element of [cell, ...shown(cell, "*")]) {
    const { backgroundColor } = getComputedStyle(element);
    if (backgroundColor !== TRANSPARENT) return backgroundColor;
  }
  return "";
}

export function numberIn(element: Element, attribute: string): number {
  return Number(element.getAttribute(attribute));
}
