import {
  applyAction,
  compactGame,
  decodeText,
  type Game,
  type HintStage,
  interpret,
  NEW_GAME,
  type Position,
  type Puzzle,
  PuzzleError,
  type Reading,
  type ReadOptions,
  viewGame,
  withGivens,
  writePosition,
  writePuzzle,
} from "@gridwright/core";
import type { ColouredMap } from "@gridwright/runtime";
import type { Bot } from "../bot.ts";
import type { Call } from "../discord/handler.ts";
import { Refusal } from "../errors.ts";
import { findPaste, type Paste, savePaste } from "../storage/pastes.ts";
import { type File, readAttachment } from "./attachments.ts";

/** What a person gave. Where there is a file, `grid` is used only if that is a picture of no board. */
export interface Source {
  readonly grid?: string;
  readonly file?: File;
  readonly answer?: string;
  readonly options?: ReadOptions;
}

/** A paste that holds a puzzle on a grid. */
export type BoardPaste = Paste & { readonly reading: Reading & { readonly puzzle: Puzzle } };

interface Outcome {
  readonly paste: Paste;
  readonly problem?: PuzzleError;
  readonly map?: ColouredMap;
}

/** Longer text, which only a file can hold, is read but not kept for the buttons. */
const MAX_KEPT_TEXT = 20_000;
const MAX_KEPT_TITLE = 200;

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

/** What is kept has a bounded size. Nothing leads back to a map, so none is kept. */
function bounded(paste: Paste): Paste {
  if (!holdsBoard(paste)) return { ...paste, reading: null };
  const { id: _, title, ...reading } = paste.reading;
  return { ...paste, reading: { ...reading, title: title?.slice(0, MAX_KEPT_TITLE) } };
}

async function keep({ bot, player, interaction }: Call, content: Omit<Paste, "id">) {
  const isKept = content.grid.length <= MAX_KEPT_TEXT;
  const paste = { ...content, id: interaction.id, ...(!isKept && { grid: "", choices: [] }) };
  await savePaste(bot.db, player.id, bounded(paste), bot.now());
  return paste;
}

async function readText(
  call: Call,
  { grid = "", answer = "", options = {} }: Source,
): Promise<Outcome> {
  const given = { grid, answer, fromImage: false };
  try {
    const { reading: bare, map } = await call.bot.workers.slow.run("readAndColour", [
      grid,
      options,
    ]);
    const reading = await withAnswer(call.bot, bare, answer);
    const choices = reading.alternatives ?? [];
    return { paste: await keep(call, { ...given, reading, choices }), map };
  } catch (problem) {
    if (!(problem instanceof PuzzleError)) throw problem;
    const paste = await keep(call, { ...given, reading: null, choices: problem.choices });
    return { paste, problem };
  }
}

async function readFile(call: Call, file: File, source: Source): Promise<Outcome> {
  const { workers, settings } = call.bot;
  let bytes: Uint8Array;
  try {
    const upload = await readAttachment(workers.slow, file, settings.discordApiUrl);
    if ("reading" in upload) {
      const reading = await withAnswer(call.bot, upload.reading, source.answer ?? "");
      const read = { ...asText(reading), reading, choices: [], fromImage: true };
      return { paste: await keep(call, read) };
    }
    bytes = upload.bytes;
  } catch (problem) {
    if (!(problem instanceof PuzzleError)) throw problem;
    if (source.grid) return readText(call, source);
    const grid = problem.draft ? writePuzzle(problem.draft) : "";
    const unread = { grid, answer: "", reading: null, choices: [], fromImage: true };
    return { paste: await keep(call, unread), problem };
  }
  return readText(call, { ...source, grid: decodeText(bytes) });
}

/** Reads and keeps what was given. Text that cannot be read is kept too, to be mended. */
export function readPaste(call: Call, source: Source): Promise<Outcome> {
  return source.file ? readFile(call, source.file, source) : readText(call, source);
}

/** One of our own boards, as if it had been pasted. */
export async function pasteOf(
  call: Call,
  puzzle: Puzzle,
  position?: Position,
): Promise<BoardPaste> {
  const reading = { puzzle, position, notation: "one of my own boards", assumptions: [] };
  const paste = await keep(call, { ...asText(reading), reading, choices: [], fromImage: false });
  return { ...paste, reading };
}

function gameIn({ game, reading: { puzzle, position } }: BoardPaste): Game {
  const pasted = { type: "position", position: withGivens(puzzle, position) } as const;
  return game ?? applyAction(puzzle, NEW_GAME, pasted);
}

/** The pasted board with the hints taken so far. */
export function progressIn(paste: BoardPaste) {
  return viewGame(paste.reading.puzzle, gameIn(paste), { automaticCrosses: true });
}

/** A new paste, since buttons that other people hold still lead to the old one. */
export async function withHintTaken(
  call: Call,
  paste: BoardPaste,
  stage: HintStage,
): Promise<BoardPaste> {
  const { reading } = paste;
  const { puzzle } = reading;
  const { edits } = interpret(puzzle, progressIn(paste).state, { type: "hint", stage });
  const game = compactGame(puzzle, applyAction(puzzle, gameIn(paste), { type: "turn", edits }), 0);
  return { ...(await keep(call, { ...paste, game })), reading };
}

export async function loadPaste({ bot }: Call, id: string): Promise<Paste> {
  const paste = await findPaste(bot.db, id);
  if (paste) return paste;
  throw new Refusal("That puzzle is no longer kept. Give it to `/solve` again.");
}
