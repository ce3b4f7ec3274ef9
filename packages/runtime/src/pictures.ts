import { createRequire } from "node:module";
import type { Puzzle } from "@gridwright/core";
import type { View } from "@gridwright/render";
import { boardScene, checked, drawScene, type Scene } from "@gridwright/render/internal";

type CanvasModule = typeof import("@napi-rs/canvas");

/** Inter comes as a file for each script. Each is its own family, to fall back from one to the next. */
const SUBSETS = [
  "latin",
  "latin-ext",
  "greek",
  "greek-ext",
  "cyrillic",
  "cyrillic-ext",
  "vietnamese",
];
const WEIGHTS = [500, 700];
const familyOf = (subset: string) => `Gridwright ${subset}`;
const FAMILIES = [...SUBSETS.map((subset) => `"${familyOf(subset)}"`), "sans-serif"].join(", ");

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
        module.GlobalFonts.registerFromPath(file, familyOf(subset));
      }
    }
    return module;
  });
  return loading;
}

/** A scene without a background is an emoji tile or an icon, and keeps its own size. */
function scaleOf({ width, height, background }: Scene): number {
  return Math.min(background ? PIXELS_PER_UNIT : 1, LONGEST_SIDE / Math.max(width, height));
}

/** `scale` is pixels for each of the scene's units. */
export async function scenePng(scene: Scene, scale = scaleOf(scene)): Promise<Uint8Array> {
  const { createCanvas } = await loadCanvas();
  const canvas = createCanvas(Math.floor(scene.width * scale), Math.floor(scene.height * scale));
  const context = canvas.getContext("2d");
  context.scale(scale, scale);
  drawScene(context, scene, FAMILIES);
  return canvas.encode("png");
}

export async function renderPng(puzzle: Puzzle, view: View = {}): Promise<Uint8Array> {
  return scenePng(boardScene(...checked(puzzle, view)));
}

/** One page for each scene, whose units are points. Lines stay vectors and text stays text. */
export async function renderPdf(pages: Iterable<Scene>): Promise<Uint8Array> {
  const { PDFDocument } = await loadCanvas();
  const document = new PDFDocument({ creator: "Gridwright" });
  for (const page of pages) {
    drawScene(document.beginPage(page.width, page.height), page, FAMILIES);
    document.endPage();
  }
  return document.close();
}
