import { counted, type Graph } from "@gridwright/core";
import { checkOptions } from "@gridwright/core/internal";
import { inkOn, parseColour } from "../colour.ts";
import { indexes } from "../grid.ts";
import { FIXED_COLOURS } from "../palette.ts";
import { MARGIN, TITLE_HEIGHT } from "../picture/geometry.ts";
import { titleFigures } from "../picture/surround.ts";
import { circle, type Figure, line, type Point, path, type Scene, text } from "../scene/scene.ts";
import { fitted, textWidth } from "../scene/type.ts";
import { type Theme, themeOf } from "../theme.ts";
import type { View } from "../view.ts";
import { domainDots, type MapSearch, mapColour } from "./domains.ts";
import { layoutOf } from "./layout.ts";

/** Past this, edges are a solid blot that takes long to draw. */
const MAX_DRAWN_EDGES = 12_000;
/** Stroking one long path costs far more than stroking many short ones. */
const EDGES_PER_PATH = 8;
const KEY_LINE = 30;
const MIN_WIDTH = 360;

/** An animation draws one graph many times. */
const layouts = new WeakMap<Graph, ReturnType<typeof layoutOf>>();

interface Swatch {
  readonly fill: string;
  readonly name: string;
  /** Shown on each node where the fill alone would not tell the colours apart. */
  readonly badge?: string;
}

function swatchesOf(count: number, names: readonly string[], theme: Theme): Swatch[] {
  const numbered = !theme.coloured || count > FIXED_COLOURS;
  return indexes(count).map((colour) => {
    const standard = mapColour(colour);
    return {
      fill: theme.coloured ? (parseColour(names[colour]) ?? standard) : theme.cell,
      name: names[colour] ?? `colour ${colour}`,
      badge: numbered ? String(colour) : undefined,
    };
  });
}

function disc(at: Point, radius: number, label: string, fill: string, theme: Theme): Figure[] {
  const { text: words, size } = fitted(label, Math.min(15, radius * 1.2), radius * 1.6);
  return [
    circle(at, radius, { fill, stroke: theme.thickLine, lineWidth: Math.min(2, radius / 8) }),
    ...(words ? [text(words, { ...at, size, fill: inkOn(fill), bold: true })] : []),
  ];
}

function edgeFigures({ edges, nodes }: Graph, points: readonly Point[], theme: Theme): Figure[] {
  if (edges.length > MAX_DRAWN_EDGES) return [];
  const crowded = edges.length > 4 * nodes;
  const paint = {
    stroke: theme.faintInk,
    lineWidth: crowded ? 1 : 2,
    opacity: crowded ? 0.4 : 0.8,
  };
  return indexes(Math.ceil(edges.length / EDGES_PER_PATH)).map((batch) => {
    const ends = edges.slice(batch * EDGES_PER_PATH, (batch + 1) * EDGES_PER_PATH);
    const segments = ends.flatMap(([a, b]) =>
      line(points[a].x, points[a].y, points[b].x, points[b].y),
    );
    return path(segments, paint);
  });
}

/** The colours' names, in rows from `top`. */
function keyFigures(swatches: readonly Swatch[], top: number, width: number, theme: Theme) {
  let [x, y] = [2 * MARGIN, top];
  const figures = swatches.flatMap(({ fill, name, badge = "" }) => {
    const { text: words, size } = fitted(name, 14, 160);
    const room = 42 + textWidth(words, size);
    if (x + room > width) [x, y] = [2 * MARGIN, y + KEY_LINE];
    const label = text(words, { x: x + 26, y, size, fill: theme.ink, align: "start" });
    const swatch = disc({ x: x + 10, y }, 10, badge, fill, theme);
    x += room;
    return [...swatch, label];
  });
  return { figures, bottom: swatches.length > 0 ? y + KEY_LINE : top };
}

function summaryOf({ nodes, edges }: Graph, colours: number): string {
  const parts = [counted(nodes, "node"), counted(edges.length, "edge")];
  if (edges.length > MAX_DRAWN_EDGES) parts[1] += " (too many to draw)";
  return [...parts, ...(colours > 0 ? [counted(colours, "colour")] : [])].join(", ");
}

/** `colouring` has a colour's number, from 0, for each node; a negative one leaves it blank. */
export function graphScene(
  graph: Graph,
  colouring: readonly number[] = [],
  colourNames: readonly string[] = [],
  view: Pick<View, "title" | "theme"> & { readonly search?: MapSearch } = {},
): Scene {
  checkOptions(view, ["title", "theme", "search"]);
  const theme = themeOf(view.theme);
  const labels = indexes(graph.nodes).map((node) => graph.names?.[node] ?? String(node));
  const longest = Math.max(0, ...labels.map((label) => textWidth(label, 12)));
  const radius = Math.min(44, Math.max(23, longest / 1.6));
  const clearance = radius * 2.5;
  const layout = layouts.get(graph) ?? layoutOf(graph);
  layouts.set(graph, layout);
  const width = Math.max(MIN_WIDTH, Math.ceil(layout.width * clearance + 2 * radius + 4 * MARGIN));
  const left = (width - layout.width * clearance) / 2;
  const top = (view.title ? TITLE_HEIGHT : 0) + 2 * MARGIN + radius;
  const points = layout.points.map(({ x, y }) => ({
    x: left + x * clearance,
    y: top + y * clearance,
  }));

  const { search } = view;
  const colours = search?.colours ?? Math.max(-1, ...colouring) + 1;
  const swatches = swatchesOf(colours, colourNames, theme);
  const nodes = points.flatMap((point, node) => {
    const { fill = theme.cell, badge } = swatches[colouring[node]] ?? {};
    const corner = { x: point.x + radius * 0.8, y: point.y - radius * 0.8 };
    const figures = disc(point, radius, labels[node], fill, theme);
    if (search)
      figures.push(...domainDots(search, node, { x: point.x, y: point.y + radius }, 4.5, theme));
    return badge ? [...figures, ...disc(corner, 10, badge, theme.paper, theme)] : figures;
  });
  const keyTop = top + layout.height * clearance + radius + 36;
  const key = keyFigures(swatches, keyTop, width, theme);
  const summary = summaryOf(graph, swatches.length);
  const figures = [
    ...titleFigures(view.title, width, theme),
    ...edgeFigures(graph, points, theme),
    ...nodes,
    ...key.figures,
    text(summary, { x: 2 * MARGIN, y: key.bottom, size: 13, fill: theme.faintInk, align: "start" }),
  ];
  const height = Math.ceil(key.bottom + 2 * MARGIN);
  return { width, height, background: theme.paper, description: `A map: ${summary}.`, figures };
}
