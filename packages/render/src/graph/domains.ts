import { indexes } from "../grid.ts";
import { PALETTE } from "../palette.ts";
import { circle, type Figure, type Point, rect } from "../scene/scene.ts";
import type { Theme } from "../theme.ts";

/** The palette with its brightest colours first, since most maps need only four. */
const MAP_SLOTS = [5, 2, 6, 3, 0, 1, 10, 9, 7, 4, 8];

/** A search for a colouring, at one moment. */
export interface MapSearch {
  readonly colours: number;
  /** For each node, the colours that it may still take. */
  readonly domains: readonly (readonly number[])[];
  /** The nodes at which the search has just failed. */
  readonly failed: readonly number[];
}

export function mapColour(colour: number): string {
  return PALETTE[MAP_SLOTS[colour] ?? colour % PALETTE.length];
}

/** A dot for each colour, hollow once the node has lost it. */
export function domainDots(
  search: MapSearch,
  node: number,
  at: Point,
  radius: number,
  theme: Theme,
): Figure[] {
  const pitch = radius * 2.5;
  const [width, height] = [pitch * search.colours + radius, pitch + radius];
  const edge = search.failed.includes(node)
    ? { stroke: theme.error, lineWidth: 3 }
    : { stroke: theme.thinLine, lineWidth: 1 };
  const tray = { x: at.x - width / 2, y: at.y - height / 2, width, height };
  const dots = indexes(search.colours).map((colour) => {
    const centre = { x: at.x + (colour - (search.colours - 1) / 2) * pitch, y: at.y };
    return search.domains[node].includes(colour)
      ? circle(centre, radius, { fill: mapColour(colour), stroke: theme.thickLine, lineWidth: 1 })
      : circle(centre, radius / 2.5, { stroke: theme.thinLine, lineWidth: 1 });
  });
  return [rect(tray, { fill: theme.paper, ...edge }, height / 2), ...dots];
}
