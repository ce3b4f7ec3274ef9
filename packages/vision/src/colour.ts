import { median } from "./numbers.ts";

/** Brightness and the two colour differences, as JPEG keeps them: it blurs only the latter. */
export type Colour = readonly [luma: number, blue: number, red: number];

export function fromRgb(red: number, green: number, blue: number): Colour {
  const luma = 0.299 * red + 0.587 * green + 0.114 * blue;
  return [luma, 0.564 * (blue - luma), 0.713 * (red - luma)];
}

export function distance(a: Colour, b: Colour): number {
  const luma = a[0] - b[0];
  const blue = a[1] - b[1];
  const red = a[2] - b[2];
  return Math.sqrt(luma * luma + blue * blue + red * red);
}

export function meanColour(colours: readonly Colour[], weights?: readonly number[]): Colour {
  let [luma, blue, red, total] = [0, 0, 0, 0];
  colours.forEach((colour, index) => {
    const weight = weights?.[index] ?? 1;
    luma += colour[0] * weight;
    blue += colour[1] * weight;
    red += colour[2] * weight;
    total += weight;
  });
  return [luma / total, blue / total, red / total];
}

export function medianColour(colours: readonly Colour[]): Colour {
  const middle = (channel: number) => median(colours.map((colour) => colour[channel]));
  return [middle(0), middle(1), middle(2)];
}

const WHITE = 255;
/** The most black or white that a page lays over the cell under the pointer. */
const DEEPEST_SHADE = 0.4;

/** How far `colour` is from the nearest darkened or lightened version of `base`. */
export function distanceFromShade(colour: Colour, base: Colour): number {
  const veil = colour[0] < base[0] ? 0 : WHITE;
  const opacity = Math.min(DEEPEST_SHADE, (colour[0] - base[0]) / (veil - base[0] || 1));
  return distance(colour, meanColour([base, [veil, 0, 0]], [1 - opacity, opacity]));
}
