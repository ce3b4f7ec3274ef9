import COLOUR_NAMES from "color-name";

/** Red, green and blue, each from 0 to 255. */
type Channels = readonly number[];

/** A CSS colour name, `#rgb` or `#rrggbb` as `#rrggbb`; anything else is no colour. */
export function parseColour(colour: string | undefined): string | undefined {
  const name = colour?.trim().toLowerCase() ?? "";
  if (/^#[0-9a-f]{6}$/.test(name)) return name;
  if (/^#[0-9a-f]{3}$/.test(name)) return name.replace(/\w/g, "$&$&");
  if (!Object.hasOwn(COLOUR_NAMES, name)) return undefined;
  return hexOf(COLOUR_NAMES[name as keyof typeof COLOUR_NAMES]);
}

export function channelsOf(hex: string): Channels {
  return [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));
}

function hexOf(channels: Channels): string {
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}

export function mixed(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  return hexOf(channelsOf(from).map((value, index) => value + (target[index] - value) * share));
}

function linearLight(hex: string): number[] {
  return channelsOf(hex)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
}

type Matrix = readonly (readonly number[])[];

function transformed(matrix: Matrix, [first, second, third]: readonly number[]): number[] {
  return matrix.map((row) => row[0] * first + row[1] * second + row[2] * third);
}

/** Linear sRGB to CIE XYZ, each row divided by daylight's white. */
const TO_XYZ: Matrix = [
  [0.4339, 0.3762, 0.1899],
  [0.2126, 0.7152, 0.0722],
  [0.0177, 0.1095, 0.8728],
];

/** Protanopia, deuteranopia and tritanopia in linear sRGB (Machado, Oliveira and Fernandes, 2009). */
const COLOUR_BLINDNESS: readonly Matrix[] = [
  [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
];

function labOf(light: readonly number[]): number[] {
  const visible = light.map((value) => Math.min(1, Math.max(0, value)));
  const [x, y, z] = transformed(TO_XYZ, visible).map((value) =>
    value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116,
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

function appearances(hex: string): number[][] {
  const light = linearLight(hex);
  return [light, ...COLOUR_BLINDNESS.map((matrix) => transformed(matrix, light))].map(labOf);
}

function distance(a: readonly number[], b: readonly number[]): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/** The one of `others` that looks most like a colour, with normal colour vision. */
export function nearestColour(colour: string, others: readonly string[]): string {
  const lab = labOf(linearLight(colour));
  const distances = others.map((other) => distance(lab, labOf(linearLight(other))));
  return others[distances.indexOf(Math.min(...distances))];
}

/** How far apart each two colours are (CIE76) for the colour vision that finds them most alike. */
export function differenceTable(colours: readonly string[]): number[][] {
  const seen = colours.map(appearances);
  return seen.map((first) =>
    seen.map((second) => Math.min(...first.map((lab, eye) => distance(lab, second[eye])))),
  );
}

/** Near-black or white, whichever reads better on a ground. */
export function inkOn(ground: string): string {
  const [, luminance] = transformed(TO_XYZ, linearLight(ground));
  return luminance > 0.22 ? "#14161c" : "#ffffff";
}
