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
