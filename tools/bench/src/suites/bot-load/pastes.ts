import { type BinaryPuzzle, LIMITS } from "@gridwright/core";
import { generate } from "@gridwright/generator";
import { seededRandom } from "@gridwright/generator/internal";
import { renderPng } from "@gridwright/runtime";
import type { Guild, OptionValues, StandIn, Upload } from "@gridwright/stand-in";
import { type Canvas, createCanvas, loadImage } from "@napi-rs/canvas";
import { atPace } from "./pace.ts";
import { SHARDS } from "./shards.ts";

/** More than the shards can solve, so that their queues fill. */
const PASTES_A_SECOND = 1;

export interface Paste {
  readonly name: string;
  readonly options: OptionValues;
  /** What a true answer says. */
  readonly answer: RegExp;
}

function textFile(text: string): Upload {
  return { name: "puzzle.txt", bytes: Buffer.from(text), contentType: "text/plain" };
}

function emptyBinary(): BinaryPuzzle {
  const size = LIMITS.boardSize.binary.max;
  return { kind: "binary", size, grid: new Array(size).fill(".".repeat(size)), uniqueLines: true };
}

/** Signs make rows 1 and 4 equal, which a search sees only when it has filled them. */
function bottomlessBinary(): BinaryPuzzle {
  const empty = emptyBinary();
  const signsUnder = (row: number) =>
    empty.grid.map(
      (_, column) =>
        [
          [row, column],
          [row + 1, column],
        ] as const,
    );
  return { ...empty, equal: signsUnder(1), opposite: [0, 2].flatMap(signsUnder) };
}

function randomMap(nodes: number, edges: number): Upload {
  const { below } = seededRandom(`map ${nodes}`);
  const lines = Array.from({ length: edges }, () => {
    const from = below(nodes);
    return `e ${1 + from} ${1 + ((from + 1 + below(nodes - 1)) % nodes)}`;
  });
  return textFile(`p edge ${nodes} ${edges}\n${lines.join("\n")}\n`);
}

async function screenshot(width: number, height: number): Promise<Canvas> {
  const puzzle = generate({ kind: "queens", size: 10, difficulty: "hard", seed: "load" });
  const board = await loadImage(await renderPng(puzzle));
  const canvas = createCanvas(width, height);
  const context = canvas.getContext("2d");
  const scale = (0.7 * height) / board.height;
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.drawImage(board, 0.1 * width, 0.25 * height, scale * board.width, scale * board.height);
  return canvas;
}

/** As many pixels as are allowed, with a band of noise that brings the file near its limit too. */
async function largestScreenshot(): Promise<Upload> {
  const width = 8000;
  const canvas = await screenshot(width, LIMITS.imagePixels / width);
  const context = canvas.getContext("2d");
  const noise = context.createImageData(width, Math.floor((0.9 * LIMITS.imageBytes) / 4 / width));
  const { below } = seededRandom("noise");
  new Uint32Array(noise.data.buffer).forEach((_, at, pixels) => {
    pixels[at] = 0xff000000 + below(2 ** 24);
  });
  context.putImageData(noise, 0, 0);
  return { name: "largest.png", bytes: await canvas.encode("png"), contentType: "image/png" };
}

export async function hardPastes(): Promise<Paste[]> {
  const desktop = await (await screenshot(3840, 2160)).encode("jpeg");
  const asFile = (puzzle: BinaryPuzzle) => textFile(JSON.stringify(puzzle));
  const paste = (name: string, image: Upload, answer: RegExp) => ({
    name,
    options: { image },
    answer,
  });
  return [
    paste("a board that spends every step", asFile(bottomlessBinary()), /I gave up/),
    paste("the largest screenshot", await largestScreenshot(), /Exactly one solution/),
    paste("a dense map", randomMap(150, 8000), /I gave up on fewer/),
    paste("the largest board, empty", asFile(emptyBinary()), /Several solutions/),
    paste(
      "a 4K screenshot",
      { name: "desktop.jpg", bytes: desktop, contentType: "image/jpeg" },
      /Exactly one solution/,
    ),
    paste("the largest map", randomMap(LIMITS.graphNodes, LIMITS.graphEdges), /colours/),
  ];
}

async function outcomeOf(discord: StandIn, { channelId }: Guild, { name, options, answer }: Paste) {
  const reply = await discord
    .person("Paster", { channelId })
    .command("solve", options)
    .then(({ text }) => text, String);
  if (answer.test(reply)) return "answered";
  if (reply.includes("I am busy")) return "busy";
  console.log(`No true answer to ${name}: ${reply.slice(0, 200)}\n`);
  return "failed";
}

/** Each paste goes to each shard in turn, from a new person. Neighbouring servers differ in shard. */
export function pasteUntil(
  discord: StandIn,
  guilds: readonly Guild[],
  pastes: readonly Paste[],
  signal: AbortSignal,
) {
  return atPace(PASTES_A_SECOND, signal, (index) =>
    outcomeOf(discord, guilds[index % SHARDS], pastes[Math.floor(index / SHARDS) % pastes.length]),
  );
}
