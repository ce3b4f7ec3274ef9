// Pictures that our painters did not draw: Simon Tatham's prints, and worse copies of real ones.
import { execFileSync } from "node:child_process";
import { type Puzzle, readPuzzle } from "@gridwright/core";
import { seededRandom } from "@gridwright/generator/internal";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { runPeer } from "../../harness.ts";
import { saved } from "./queens.ts";
import { between } from "./queens-styles.ts";
import type { Trial } from "./trials.ts";

const TATHAM = [
  ["solo", "3x3"],
  ["solo", "2x3"],
  ["towers", "5"],
  ["towers", "6dh"],
  ["rect", "7x7"],
  ["rect", "11x8"],
  ["rect", "10x15"],
];

/** A page that one of his programs prints, turned into a picture by Ghostscript. */
export function tathamPrint(seed: string, index: number): Trial {
  const [game, parameters] = TATHAM[index % TATHAM.length];
  const id = runPeer(`sgt-${game}`, ["--generate", "1", `${parameters}#${seed}`]).stdout;
  const input = runPeer(`sgt-${game}`, ["--print", "1x1"], id).stdout;
  const resolution = `-r${110 + seededRandom(seed).below(90)}`;
  const flags = ["-q", "-sDEVICE=pnggray", "-dTextAlphaBits=4", "-dGraphicsAlphaBits=4"];
  const bytes = execFileSync("gs", [...flags, resolution, "-o", "-", "-"], { input });
  return { bytes, puzzle: readPuzzle(id).puzzle as Puzzle, about: `${game} ${parameters}` };
}

/** Any picture shrinks and is compressed again. A photograph is also turned, skewed, blurred and shaded. */
export async function degraded(trial: Trial, seed: string, isPhotograph: boolean): Promise<Trial> {
  const random = seededRandom(seed);
  const image = await loadImage(trial.bytes);
  const longer = Math.max(image.width, image.height);
  const scale = between(random, 0.65, 1) * Math.min(1, (isPhotograph ? 900 : 2000) / longer);
  const angle = isPhotograph ? (random.below(4) * Math.PI) / 2 + between(random, -0.3, 0.3) : 0;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map(Math.abs);
  const width = Math.round(scale * (image.width * cos + image.height * sin));
  const height = Math.round(scale * (image.width * sin + image.height * cos));
  const canvas = createCanvas(width, height);
  const context = canvas.getContext("2d");
  context.fillStyle = isPhotograph ? "#999" : "#fff";
  context.fillRect(0, 0, width, height);
  context.save();
  context.translate(width / 2, height / 2);
  context.rotate(angle);
  context.transform(scale, 0, isPhotograph ? between(random, -0.06, 0.06) : 0, scale, 0, 0);
  context.imageSmoothingQuality = "high";
  if (isPhotograph) context.filter = `blur(${between(random, 0, 0.9)}px)`;
  context.drawImage(image, -image.width / 2, -image.height / 2);
  context.restore();
  const shade = context.createLinearGradient(0, random.below(height), width, random.below(height));
  shade.addColorStop(between(random, 0.2, 0.5), "#0000");
  shade.addColorStop(between(random, 0.55, 1), `rgba(0, 0, 0, ${between(random, 0.1, 0.5)})`);
  context.fillStyle = shade;
  if (isPhotograph) context.fillRect(0, 0, width, height);
  return { ...trial, ...saved(random, canvas, trial.about) };
}
