import { createRequire } from "node:module";
import type { Puzzle } from "@gridwright/core";
import type { Canvas, View } from "@gridwright/render";
import { boardScene, type Scene } from "@gridwright/render";
import { checked, drawScene } from "@gridwright/render/internal";

type CanvasModule = typeof import("@napi-rs/canvas");

/** Inter comes as a file for each script and weight. */
const SUBSETS = [
  "latin",
  "latin-ext",
  "greek",
  "greek-ext",
  "cyrillic",
  "cyrillic-ext",
  "vietnamese",
];
const WEIGHTS = [400, 700];

/** A family for each file: given two weights in one family, the canvas draws only the later. */
function familyOf(subset: string, weight: number): string {
  return `Gridwright-${subset}-w${weight}`;
}

function familiesFor(weight: number): string {
  return [...SUBSETS.map((subset) => `"${familyOf(subset, weight)}"`), "sans-serif"].join(", ");
}

/** Twice a scene's size is sharp on a phone. Large scenes get less, to bound time and memory. */
const PIXELS_PER_UNIT = 2;
const LONGEST_SIDE = 2400;

let loading: Promise<CanvasModule> | undefined;

/** The native module is slow to load, and most commands draw nothing. */
function loadCanvas(): Promise<CanvasModule> {
  loading ??= import("@napi-rs/canvas").then((module) => {
    const { resolve } = createRequire(import.meta.url);
    for (const subset of SUBSETS) {
      for (const weight of WEIGHTS) {
        const file = resolve(`@fontsource/inter/files/inter-${subset}-${weight}-normal.woff2`);
        module.GlobalFonts.registerFromPath(file, familyOf(subset, weight));
      }
    }
    return module;
  });
  return loading;
}

function draw(context: Canvas & { textRendering: string }, scene: Scene): void {
  // This turns off Inter's substitutions, which would print the seed "2x3" as "2×3".
  context.textRendering = "optimizeSpeed";
  drawScene(context, scene, familiesFor);
}

/** A scene without a background is an emoji tile or an icon, and keeps its own size. */
function scaleOf({ width, height, background }: Scene): number {
  return Math.min(background ? PIXELS_PER_UNIT : 1, LONGEST_SIDE / Math.max(width, height));
}

/** `scale` is pixels for each of the scene's units. */
export async function scenePng(scene: Scene, scale = scaleOf(scene)): Promise<Uint8Array> {
  const { createCanvas } = await loadCanvas();
  const pixels = (units: number) => Math.max(1, Math.floor(units * scale));
  const canvas = createCanvas(pixels(scene.width), pixels(scene.height));
  const context = canvas.getContext("2d");
  context.scale(scale, scale);
  draw(context, scene);
  const png = await canvas.encode("png");
  // The collector does not see the pixels' memory, and would be slow to free it.
  canvas.width = 1;
  canvas.height = 1;
  return png;
}

export async function renderPng(puzzle: Puzzle, view: View = {}): Promise<Uint8Array> {
  return scenePng(boardScene(...checked(puzzle, view)));
}

/** One page for each scene, whose units are points. Lines stay vectors and text stays text. */
export async function renderPdf(pages: Iterable<Scene>): Promise<Uint8Array> {
  const { PDFDocument } = await loadCanvas();
  const document = new PDFDocument({ creator: "Gridwright" });
  for (const page of pages) {
    draw(document.beginPage(page.width, page.height), page);
    document.endPage();
  }
  return document.close();
}
