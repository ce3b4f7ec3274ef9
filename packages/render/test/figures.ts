import { boardOf } from "../src/board.ts";
import type { Figure, Scene } from "../src/index.ts";
import { textWidth } from "../src/scene/type.ts";

function flattened(
  figures: readonly Figure[],
  x = 0,
  y = 0,
  scale = 1,
): { figure: Figure; x: number; y: number; scale: number }[] {
  return figures.flatMap((figure) =>
    figure.type === "group"
      ? flattened(figure.figures, x + figure.x * scale, y + figure.y * scale, scale * figure.scale)
      : [{ figure, x, y, scale }],
  );
}

export function wordsOf(scene: Scene): string[] {
  return flattened(scene.figures).flatMap(({ figure }) =>
    figure.type === "text" ? [figure.text] : [],
  );
}

function cornersOf(figure: Figure): number[][] {
  if (figure.type === "path") {
    return figure.segments
      .filter(([command]) => command !== "Z")
      .map((segment) => segment.slice(-2) as number[]);
  }
  const { x, y } = figure;
  if (figure.type === "rect")
    return [
      [x, y],
      [x + figure.width, y + figure.height],
    ];
  if (figure.type === "circle")
    return [-1, 1].map((way) => [x + way * figure.radius, y + way * figure.radius]);
  if (figure.type !== "text") return [];
  const width = textWidth(figure.text, figure.size);
  const left = x - width * { start: 0, middle: 0.5, end: 1 }[figure.align ?? "middle"];
  return [
    [left, y - figure.size / 2],
    [left + width, y + figure.size / 2],
  ];
}

/** The figures that reach past a margin inside the scene's edge, or that have no real place. */
export function strays({ figures, width, height }: Scene, margin = 0): Figure[] {
  const within = (value: number, length: number) => value >= margin && value <= length - margin;
  return flattened(figures)
    .filter(({ figure, x, y, scale }) =>
      cornersOf(figure).some(
        ([across, down]) => !within(x + across * scale, width) || !within(y + down * scale, height),
      ),
    )
    .map(({ figure }) => figure);
}

/** The colour of each region's letter, also of those not yet painted. */
export function regionColours(puzzle) {
  const regions = Object.values(boardOf(puzzle, {}).palette);
  return Object.fromEntries(regions.map(({ letter, colour }) => [letter, colour]));
}
