export interface Point {
  readonly x: number;
  readonly y: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** Lines have round ends and joins. A shape without `fill` is hollow. */
export interface Paint {
  readonly fill?: string;
  readonly stroke?: string;
  readonly lineWidth?: number;
  readonly opacity?: number;
}

/** Move, line, cubic curve and close, as SVG writes them. */
export type Segment =
  | readonly ["M" | "L", number, number]
  | readonly ["C", number, number, number, number, number, number]
  | readonly ["Z"];

/** `y` is the middle of a capital letter, so that text centres alike in every backend. */
export interface Lettering extends Point {
  readonly size: number;
  readonly fill: string;
  readonly bold?: boolean;
  readonly align?: "start" | "end";
}

export type Figure =
  | ({ readonly type: "rect"; readonly radius?: number } & Box & Paint)
  | ({ readonly type: "circle"; readonly radius: number } & Point & Paint)
  | ({ readonly type: "path"; readonly segments: readonly Segment[] } & Paint)
  | ({ readonly type: "text"; readonly text: string } & Lettering)
  | ({
      readonly type: "group";
      readonly scale: number;
      readonly figures: readonly Figure[];
    } & Point);

/** A picture as plain data, drawn from the first figure to the last. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  /** Transparent when absent. */
  readonly background?: string;
  /** For those who cannot see the picture. */
  readonly description?: string;
  readonly figures: readonly Figure[];
}

export function rect(box: Box, paint: Paint, radius?: number): Figure {
  return { type: "rect", ...box, ...paint, radius };
}

export function circle({ x, y }: Point, radius: number, paint: Paint): Figure {
  return { type: "circle", x, y, radius, ...paint };
}

export function path(segments: readonly Segment[], paint: Paint): Figure {
  return { type: "path", segments, ...paint };
}

export function text(words: string, lettering: Lettering): Figure {
  return { type: "text", text: words, ...lettering };
}

/** Figures in their own units, with their origin at a point. */
export function group({ x, y }: Point, scale: number, figures: readonly Figure[]): Figure {
  return { type: "group", x, y, scale, figures };
}

export function line(fromX: number, fromY: number, toX: number, toY: number): Segment[] {
  return [
    ["M", fromX, fromY],
    ["L", toX, toY],
  ];
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}
