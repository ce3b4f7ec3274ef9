import type { Shape } from "@gridwright/core";
import type { Random } from "@gridwright/generator/internal";
import type { SKRSContext2D as Context } from "@napi-rs/canvas";
import { between } from "./queens-styles.ts";

/** Draws one game in one seeded style. Lengths are in cells, and shapes are placed by their centres. */
export class Pen {
  readonly context: Context;
  readonly random: Random;
  /** The width of a pixel. */
  readonly pixel: number;
  readonly isDark: boolean;
  readonly hue: number;
  readonly ink: string;
  /** The colour of a player's entries. */
  readonly accent: string;
  /** How much of the board the player has done. */
  readonly progress: number;
  private readonly shape: Shape;
  private readonly font: string;
  private readonly paper: number;

  constructor(context: Context, random: Random, shape: Shape, pixel: number, family: string) {
    this.context = context;
    this.random = random;
    this.shape = shape;
    this.pixel = pixel;
    this.isDark = this.chance(0.35);
    this.hue = random.below(360);
    this.paper = this.isDark ? this.between(0, 20) : this.between(93, 100);
    this.ink = this.grey(this.between(0.75, 1));
    this.accent = `hsl(${this.hue}, 75%, ${this.isDark ? 65 : 40}%)`;
    this.progress = random.pick([0, 0, this.between(0.1, 0.5), this.between(0.3, 0.9), 1]);
    this.font = `${random.pick([400, 400, 700])} 100px "${family}"`;
  }

  between = (least: number, most: number) => between(this.random, least, most);
  chance = (share: number) => this.random.fraction() < share;

  /** From the paper at 0 to the strongest ink at 1. */
  grey(share: number): string {
    return `hsl(220, 8%, ${this.paper + ((this.isDark ? 100 : 0) - this.paper) * share}%)`;
  }

  /** From the paper at 0 to a full colour at 1. */
  tint(hue: number, share: number): string {
    const saturation = share === 0 ? 0 : this.isDark ? 25 + 45 * share : 70;
    return `hsl(${Math.round(hue) % 360}, ${saturation}%, ${this.paper + (45 - this.paper) * share}%)`;
  }

  centreOf(cell: number): [x: number, y: number] {
    return [(cell % this.shape.columns) + 0.5, Math.floor(cell / this.shape.columns) + 0.5];
  }

  box(x: number, y: number, width: number, height: number, fill: string, radius = 0): void {
    this.context.beginPath();
    this.context.roundRect(x - width / 2, y - height / 2, width, height, radius);
    this.context.fillStyle = fill;
    this.context.fill();
  }

  outline(
    x: number,
    y: number,
    width: number,
    height: number,
    ink: string,
    line: number,
    radius = 0,
  ) {
    this.context.beginPath();
    this.context.roundRect(x - width / 2, y - height / 2, width, height, radius);
    this.stroke(ink, line);
  }

  disc(x: number, y: number, side: number, fill: string): void {
    this.box(x, y, side, side, fill, side / 2);
  }

  line([x, y, toX, toY]: readonly number[], ink: string, width: number): void {
    this.context.beginPath();
    this.context.moveTo(x, y);
    this.context.lineTo(toX, toY);
    this.stroke(ink, width);
  }

  write(text: string, x: number, y: number, size: number, ink: string, mostWidth = 0.8): void {
    const { context } = this;
    context.save();
    context.translate(x, y);
    context.scale(size / 100, size / 100);
    Object.assign(context, { font: this.font, fillStyle: ink, textAlign: "center" });
    const { actualBoundingBoxAscent: up, actualBoundingBoxDescent: down } =
      context.measureText(text);
    context.fillText(text, 0, (up - down) / 2, (100 * mostWidth) / size);
    context.restore();
  }

  /** The thin lines, no stronger than `darkest`, and a frame. */
  rule(darkest = 0.8): void {
    const { rows, columns } = this.shape;
    const [ink, width] = [this.grey(this.between(0.12, darkest)), this.between(0.01, 0.035)];
    for (let x = 0; x <= columns; x++) this.line([x, 0, x, rows], ink, width);
    for (let y = 0; y <= rows; y++) this.line([0, y, columns, y], ink, width);
    if (this.chance(0.6))
      this.outline(columns / 2, rows / 2, columns, rows, this.grey(darkest), 0.06);
  }

  private stroke(strokeStyle: string, width: number): void {
    const lineWidth = Math.max(this.pixel, width);
    Object.assign(this.context, { strokeStyle, lineWidth, lineCap: "round" });
    this.context.stroke();
  }
}
