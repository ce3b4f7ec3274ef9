import {
  type Puzzle,
  PuzzleError,
  type Reading,
  type ReadOptions,
  writePosition,
  writePuzzle,
} from "@gridwright/core";
import { decodeText } from "@gridwright/core/internal";
import { isImage } from "@gridwright/runtime";
import type { Bot } from "../bot.ts";
import type { Call } from "../discord/handler.ts";
import { Refusal } from "../errors.ts";
import { findPaste, type Paste, savePaste } from "../storage/pastes.ts";
import { download } from "./download.ts";

/** What a person gave: text or a file, and perhaps an answer to check. */
export interface Source {
  readonly grid?: string;
  readonly file?: { readonly url: string; readonly size: number };
  readonly answer?: string;
  readonly options?: ReadOptions;
}

/** A paste that holds a puzzle on a grid. */
export type BoardPaste = Paste & { readonly reading: Reading & { readonly puzzle: Puzzle } };

/** Longer text, which only a file can hold, is read but not kept for the buttons. */
const MAX_KEPT_TEXT = 20_000;

export function holdsBoard(paste: Paste): paste is BoardPaste {
  return paste.reading !== null && paste.reading.puzzle.kind !== "colouring";
}

async function withAnswer({ workers }: Bot, reading: Reading, answer: string): Promise<Reading> {
  const { puzzle } = reading;
  if (answer.trim() === "" || puzzle.kind === "colouring") return reading;
  const position = await workers.slow.run("readPosition", [puzzle, answer, reading.position]);
  return { ...reading, position };
}

/** A screenshot becomes text, so that a misread cell can be corrected like a typing slip. */
function asText({ puzzle, position }: Reading): { grid: string; answer: string } {
  const answer = position && puzzle.kind !== "colouring" ? writePosition(puzzle, position) : "";
  return { grid: writePuzzle(puzzle), answer };
}

async function keep({ bot, player, interaction }: Call, content: Omit<Paste, "id">) {
  const grid = content.grid.length <= MAX_KEPT_TEXT ? content.grid : "";
  const paste = { ...content, id: interaction.id, grid, choices: grid ? content.choices : [] };
  // Nothing leads back to a map, and one can be large.
  const isMap = paste.reading?.puzzle.kind === "colouring";
  await savePaste(bot.db, player.id, isMap ? { ...paste, reading: null } : paste, bot.now());
  return paste;
}

/** Reads and keeps what was given. Text that cannot be read is kept too, to be mended. */
export async function readPaste(
  call: Call,
  { file, options = {}, ...typed }: Source,
): Promise<{ paste: Paste; problem?: PuzzleError }> {
  const { bot } = call;
  const { answer = "" } = typed;
  const bytes = file && (await download(file, bot.settings.discordApiUrl));
  if (bytes && isImage(bytes)) {
    const reading = await withAnswer(bot, await bot.workers.slow.run("readImage", [bytes]), answer);
    return {
      paste: await keep(call, { ...asText(reading), reading, choices: [], fromImage: true }),
    };
  }
  const given = { grid: bytes ? decodeText(bytes) : (typed.grid ?? ""), answer, fromImage: false };
  try {
    const bare = await bot.workers.slow.run("readPuzzle", [given.grid, options]);
    const reading = await withAnswer(bot, bare, answer);
    return { paste: await keep(call, { ...given, reading, choices: reading.alternatives ?? [] }) };
  } catch (problem) {
    if (!(problem instanceof PuzzleError)) throw problem;
    return {
      paste: await keep(call, { ...given, reading: null, choices: problem.choices }),
      problem,
    };
  }
}

/** One of our own boards, as if it had been pasted. */
export async function pasteOf(call: Call, puzzle: Puzzle): Promise<BoardPaste> {
  const reading = { puzzle, notation: "one of my own boards", assumptions: [] };
  const paste = await keep(call, { ...asText(reading), reading, choices: [], fromImage: false });
  return { ...paste, reading };
}

export async function loadPaste({ bot }: Call, id: string): Promise<Paste> {
  const paste = await findPaste(bot.db, id);
  if (paste) return paste;
  throw new Refusal("That puzzle is no longer kept. Give it to `/solve` again.");
}
