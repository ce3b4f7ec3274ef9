import type { Figure, Paint, Scene, Segment } from "./scene.ts";
import { baselineOf, FONT_FAMILIES, plainText, weightOf } from "./type.ts";

/** The part of a 2D canvas context that drawing uses. A browser's fits, as does @napi-rs/canvas's. */
export interface Canvas {
  fillStyle: unknown;
  strokeStyle: unknown;
  globalAlpha: number;
  lineWidth: number;
  lineCap: string;
  lineJoin: string;
  font: string;
  textAlign: string;
  textBaseline: string;
  save(): void;
  restore(): void;
  translate(x: number, y: number): void;
  scale(x: number, y: number): void;
  beginPath(): void;
  closePath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void;
  arc(x: number, y: number, radius: number, start: number, end: number): void;
  roundRect(x: number, y: number, width: number, height: number, radius: number): void;
  fill(): void;
  stroke(): void;
  fillRect(x: number, y: number, width: number, height: number): void;
  fillText(text: string, x: number, y: number): void;
}

/** The CSS font families for a weight. */
type Families = (weight: number) => string;

function trace(canvas: Canvas, segment: Segment): void {
  if (segment[0] === "Z") canvas.closePath();
  else if (segment[0] === "C") {
    const [, ...points] = segment;
    canvas.bezierCurveTo(...points);
  } else if (segment[0] === "M") canvas.moveTo(segment[1], segment[2]);
  else canvas.lineTo(segment[1], segment[2]);
}

function paint(canvas: Canvas, { fill, stroke, lineWidth = 1, opacity = 1 }: Paint): void {
  canvas.globalAlpha = opacity;
  if (fill) {
    canvas.fillStyle = fill;
    canvas.fill();
  }
  if (stroke) {
    canvas.strokeStyle = stroke;
    canvas.lineWidth = lineWidth;
    canvas.stroke();
  }
  canvas.globalAlpha = 1;
}

function drawFigure(canvas: Canvas, figure: Figure, families: Families): void {
  if (figure.type === "group") {
    canvas.save();
    canvas.translate(figure.x, figure.y);
    canvas.scale(figure.scale, figure.scale);
    for (const part of figure.figures) drawFigure(canvas, part, families);
    canvas.restore();
  } else if (figure.type === "text") {
    const weight = weightOf(figure);
    canvas.font = `${weight} ${figure.size.toFixed(2)}px ${families(weight)}`;
    canvas.textAlign = figure.align ?? "center";
    canvas.fillStyle = figure.fill;
    canvas.fillText(plainText(figure.text), figure.x, baselineOf(figure));
  } else {
    canvas.beginPath();
    if (figure.type === "path") for (const segment of figure.segments) trace(canvas, segment);
    else if (figure.type === "circle")
      canvas.arc(figure.x, figure.y, figure.radius, 0, 2 * Math.PI);
    else canvas.roundRect(figure.x, figure.y, figure.width, figure.height, figure.radius ?? 0);
    paint(canvas, figure);
  }
}

/** Draws from the canvas's origin, under its present transform, and leaves its state as it was. */
export function drawScene(
  canvas: Canvas,
  scene: Scene,
  families: Families = () => FONT_FAMILIES,
): void {
  canvas.save();
  canvas.lineCap = "round";
  canvas.lineJoin = "round";
  canvas.textBaseline = "alphabetic";
  if (scene.background) {
    canvas.fillStyle = scene.background;
    canvas.fillRect(0, 0, scene.width, scene.height);
  }
  for (const figure of scene.figures) drawFigure(canvas, figure, families);
  canvas.restore();
}
