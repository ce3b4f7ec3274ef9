import { inRows } from "@gridwright/core/internal";
import { inkOn } from "../colour.ts";
import { type Point, path, type Scene, type Segment, text } from "../scene/scene.ts";
import { themeOf } from "../theme.ts";
import type { ThemeName } from "../view.ts";
import { domainDots, type MapSearch, mapColour } from "./domains.ts";

/** In the order of `AUSTRALIA`'s nodes. A rough sketch, as pairs of degrees east and south. */
const STATES = [
  {
    name: "WA",
    label: "122 25",
    outline:
      "129 14.9 127 13.8 125.2 14.6 123.8 16.3 122.9 16.5 122.1 18.2 120.8 19.7 116.8 20.6 114 21.9 113.4 24.3 114.1 26.2 113.3 26.1 115 29.5 115.7 32.6 115 34.2 117.8 35.1 119.9 34 123.6 33.9 124.3 33 126.2 32.3 129 31.7",
  },
  {
    name: "NT",
    label: "133.5 19.5",
    outline:
      "129 14.9 129.8 14.8 130.3 13 131.2 12.2 132.6 12.1 132.2 11.2 135.1 12.2 136.9 12.2 135.9 13.4 135.5 14.9 138 16.5 138 26 129 26",
  },
  {
    name: "SA",
    label: "135.2 28.3",
    outline:
      "129 26 141 26 141 38.1 139.8 37.1 139.2 35.7 138.2 35.6 138.2 34.3 136.9 35.2 137.8 32.8 135.7 34.9 134.1 32.5 131.3 31.5 129 31.7",
  },
  {
    name: "Q",
    label: "144.3 22.5",
    outline:
      "138 16.5 140.3 17.7 141.5 15.6 141.7 12.6 142.5 10.7 143.7 14.3 145.3 14.9 146.3 18.9 148.8 20.4 149.6 22.3 150.7 22.5 153.1 25.4 153.6 28.2 151.4 29.1 150.3 28.6 149 29 141 29 141 26 138 26",
  },
  {
    name: "NSW",
    label: "146.8 31.4",
    outline:
      "141 29 149 29 150.3 28.6 151.4 29.1 153.6 28.2 152.9 31.6 151.3 33.7 150.2 35.8 150 37.5 148.2 36.8 147.9 36 144.8 36 143.3 34.8 141 34",
  },
  {
    name: "V",
    label: "143.6 37.1 140.6 40.2",
    outline:
      "141 34 143.3 34.8 144.8 36 147.9 36 148.2 36.8 150 37.5 147.9 37.9 146.4 39.1 144.8 38.2 143.5 38.8 141 38.1",
  },
  {
    name: "T",
    label: "146.6 42.1 151.3 42.1",
    outline: "144.6 40.6 146.4 41.1 148.3 40.7 148.1 43.1 146.4 43.8 145.3 42.4",
  },
];

function pointsOf(degrees: string): Point[] {
  const pairs = inRows(degrees.split(" ").map(Number), 2);
  return pairs.map(([east, south]) => ({ x: (east - 111.6) * 14, y: (south - 9.4) * 15.4 }));
}

/** `colouring` has a colour's number for each node of `AUSTRALIA`; a negative one leaves it blank. */
export function australiaScene(
  colouring: readonly number[],
  search: MapSearch,
  themeName?: ThemeName,
): Scene {
  const theme = themeOf(themeName);
  const fills = STATES.map((_, node) =>
    colouring[node] >= 0 ? mapColour(colouring[node]) : theme.givenCell,
  );
  const shapes = STATES.map(({ outline }, node) => {
    const corners = pointsOf(outline).map(({ x, y }, index): Segment => [index ? "L" : "M", x, y]);
    return path([...corners, ["Z"]], {
      fill: fills[node],
      stroke: theme.thickLine,
      lineWidth: 2.5,
    });
  });
  const labels = STATES.flatMap(({ name, label }, node) => {
    // The smallest states have no room for their dots, which get a place of their own at sea.
    const [{ x, y }, dots = { x, y: y + 28 }] = pointsOf(label);
    return [
      text(name, { x, y, size: 20, fill: inkOn(fills[node]), bold: true }),
      ...domainDots(search, node, dots, 7, theme),
    ];
  });
  const description = "A map of Australia's states and mainland territories.";
  return {
    width: 610,
    height: 560,
    background: theme.paper,
    description,
    figures: [...shapes, ...labels],
  };
}
