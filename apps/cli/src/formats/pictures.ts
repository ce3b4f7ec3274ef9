import { PuzzleError, validated, withGivens, writePosition, writePuzzle } from "@gridwright/core";
import { boardScene, graphScene, renderEmoji, type Scene, sceneSvg } from "@gridwright/render";
import type { Figure } from "../reports/report.ts";
import type { OutputStyle } from "./format.ts";

export function sceneOf(figure: Figure, { theme, title }: OutputStyle): Scene {
  if ("graph" in figure)
    return graphScene(figure.graph, figure.colouring, figure.colourNames, { theme, title });
  const puzzle = validated(figure.puzzle);
  const position = withGivens(puzzle, figure.view?.position);
  return boardScene(puzzle, { ...figure.view, position, theme, title });
}

/** A board that emoji cannot show whole goes out in letters, with a warning. */
export function emojiOf(figure: Figure): { body: string; warning?: string } {
  if ("graph" in figure)
    throw new PuzzleError("lossy", "A map has no emoji form; choose svg or png.");
  const { puzzle, view } = figure;
  const grid = renderEmoji(puzzle, view);
  if (grid !== null) return { body: grid };
  const marks = view?.position ? [writePosition(puzzle, view.position)] : [];
  return {
    body: [writePuzzle(puzzle, "text"), ...marks].join("\n"),
    warning:
      "Emoji cannot show this board within Discord's limits, so it is in letters. --format png draws it.",
  };
}

export async function pictureOf(scene: Scene, format: "svg" | "png"): Promise<string | Uint8Array> {
  if (format === "svg") return sceneSvg(scene);
  return (await import("@gridwright/runtime")).scenePng(scene);
}
