import { type Puzzle, validated, withGivens } from "@gridwright/core";
import { boardOf } from "./board.ts";
import { emojiGrid } from "./emoji/grid.ts";
import { boardGeometry, boardScene } from "./picture/board-scene.ts";
import { type Canvas, drawScene } from "./scene/canvas.ts";
import { sceneSvg } from "./scene/svg.ts";
import { describeBoard } from "./text/alt-text.ts";
import { terminalText } from "./text/terminal.ts";
import type { EmojiView, TextView, View } from "./view.ts";

/** A caller's puzzle and view, or a `PuzzleError` if the puzzle or the position is malformed. */
export function checked<V extends View>(input: Puzzle, view: V): [Puzzle, V] {
  const puzzle = validated(input);
  return [puzzle, { ...view, position: withGivens(puzzle, view.position) }];
}

export function renderSvg(puzzle: Puzzle, view: View = {}): string {
  return sceneSvg(boardScene(...checked(puzzle, view)));
}

/** The board in box-drawing characters, under a line that names its kind and rules. */
export function renderText(puzzle: Puzzle, view: TextView = {}): string {
  return terminalText(boardOf(...checked(puzzle, view)), view.colour ?? false);
}

/** The board for Discord, or `null` when emoji cannot show all of it within Discord's limits. */
export function renderEmoji(puzzle: Puzzle, view: EmojiView = {}): string | null {
  return emojiGrid(...checked(puzzle, view));
}

/** The board in words, at most 1,024 characters. */
export function altText(puzzle: Puzzle, view: View = {}): string {
  return describeBoard(boardOf(...checked(puzzle, view)));
}

/** The room that `drawBoard` takes, in the canvas's units. */
export function boardSize(puzzle: Puzzle, view: View = {}): { width: number; height: number } {
  const { width, height } = boardGeometry(...checked(puzzle, view));
  return { width, height };
}

/** Draws from the origin of a 2D context. Scale the context first for another size. */
export function drawBoard(canvas: Canvas, puzzle: Puzzle, view: View = {}): void {
  drawScene(canvas, boardScene(...checked(puzzle, view)));
}
