import type { Position, QueensPuzzle } from "@gridwright/core";
import type { SKRSContext2D as Context } from "@napi-rs/canvas";
import type { Style } from "./queens-styles.ts";

/** The outline of a crown one unit wide, about its centre. */
const CROWN = [-0.38, 0.2, -0.5, -0.26, -0.2, -0.04, 0, -0.42, 0.2, -0.04, 0.5, -0.26, 0.38, 0.2];

function stroke(context: Context, ink: string, width: number, lines: readonly number[][]): void {
  context.beginPath();
  for (const [fromX, fromY, toX, toY] of lines) {
    context.moveTo(fromX, fromY);
    context.lineTo(toX, toY);
  }
  context.strokeStyle = ink;
  context.lineWidth = width;
  context.lineCap = "square";
  context.stroke();
}

function paintCrown(context: Context, { crown }: Style): void {
  context.scale(crown.size, crown.size);
  context.beginPath();
  if (crown.look === "disc") context.arc(0, 0, 0.45, 0, 2 * Math.PI);
  else {
    for (let at = 0; at < CROWN.length; at += 2) context.lineTo(CROWN[at], CROWN[at + 1]);
    context.closePath();
    context.rect(-0.38, 0.28, 0.76, 0.12);
  }
  context.fillStyle = crown.look === "gold" ? "#f5b400" : "#111";
  context.fill();
  context.strokeStyle = "#8a5200";
  context.lineWidth = 0.06;
  if (crown.look === "gold") context.stroke();
}

function paintCross(context: Context, { cross }: Style, pixel: number): void {
  const arm = cross.size / 2;
  const arms = [arm, -arm].map((rise) => [-arm, -rise, arm, rise]);
  stroke(context, cross.ink, Math.max(pixel, cross.stroke), arms);
}

function paintFills(context: Context, { size, regions }: QueensPuzzle, style: Style): void {
  // Fills that touch overlap a little, or the page would show through the seams.
  const [inset, side] = style.lines === "tiles" ? [style.wall / 2, 1 - style.wall] : [0, 1.04];
  [...regions.join("")].forEach((letter, cell) => {
    const light = cell === style.pointer?.cell ? 1 - style.pointer.shade : 1;
    const fill = style.fills[letter.charCodeAt(0) - 65].map((value) => Math.round(value * light));
    const [x, y] = [(cell % size) + inset, Math.floor(cell / size) + inset];
    context.fillStyle = `rgb(${fill})`;
    context.beginPath();
    context.roundRect(x, y, side, side, style.lines === "tiles" ? style.rounding : 0);
    context.fill();
  });
}

function paintLines(context: Context, puzzle: QueensPuzzle, style: Style, pixel: number): void {
  const { size, regions } = puzzle;
  const all: number[][] = [];
  const walls: number[][] = [];
  for (let line = 1; line < size; line++) {
    all.push([line, 0, line, size], [0, line, size, line]);
    for (let at = 0; at < size; at++) {
      if (regions[at][line - 1] !== regions[at][line]) walls.push([line, at, line, at + 1]);
      if (regions[line - 1][at] !== regions[line][at]) walls.push([at, line, at + 1, line]);
    }
  }
  if (style.lines !== "bare") stroke(context, style.thinInk, Math.max(pixel, style.thin), all);
  if (style.lines !== "thin") stroke(context, style.ink, Math.max(2 * pixel, style.wall), walls);
}

/** Draws in units of one cell, from the origin. `pixel` is the thinnest line in those units. */
export function paintBoard(
  context: Context,
  puzzle: QueensPuzzle,
  position: Position,
  style: Style,
  pixel: number,
): void {
  const { size } = puzzle;
  const outline = () => {
    context.beginPath();
    context.roundRect(0, 0, size, size, style.rounding);
  };
  context.save();
  outline();
  context.clip();
  paintFills(context, puzzle, style);
  if (style.lines !== "tiles") paintLines(context, puzzle, style, pixel);
  context.restore();
  if (style.frame > 0 && style.lines !== "tiles") {
    outline();
    context.strokeStyle = style.ink;
    context.lineWidth = style.frame;
    context.stroke();
  }
  position.forEach((value, cell) => {
    context.save();
    context.translate((cell % size) + 0.5, Math.floor(cell / size) + 0.5);
    if (value === 1) paintCrown(context, style);
    if (value === 0) paintCross(context, style, pixel);
    context.restore();
  });
}
