import { type Puzzle, puzzleInfo } from "@gridwright/core";
import { OFFERS, type RecipeName } from "@gridwright/generator";
import { releasedBoard } from "../daily/days.ts";
import { KIND_NAMES } from "../daily/kinds.ts";
import { type Button, button, customId } from "../discord/components.ts";
import type { Call } from "../discord/handler.ts";
import { Refusal } from "../errors.ts";
import { changeSession, openPractice, withPosition } from "../play/sessions.ts";
import { findLiveDaily } from "./live-daily.ts";
import { type BoardPaste, progressIn } from "./pastes.ts";

/** A game's hints and pictures share a pool with everybody's taps, so they must stay cheap. */
const LARGEST_SIDE = 12;
/** No generator made a pasted board. */
const NO_GENERATOR = 0;

function recipeFor(puzzle: Puzzle): RecipeName | undefined {
  const { title, rows, columns } = puzzleInfo(puzzle);
  if (Math.max(rows, columns) > LARGEST_SIDE) return undefined;
  const titled = KIND_NAMES.find((name) => OFFERS[name].title === title);
  return titled ?? KIND_NAMES.find((name) => name === puzzle.kind);
}

export function playButton({ id, reading }: BoardPaste): Button[] {
  if (!recipeFor(reading.puzzle)) return [];
  return [button(customId("play-paste", id), "Play this board", { emoji: "▶️", style: "Success" })];
}

/** A practice game from where the paste stands. A live daily is played as the daily that it is. */
export async function gameOfPaste(call: Call, paste: BoardPaste) {
  const { bot, player, serverId, interaction } = call;
  const { puzzle } = paste.reading;
  const daily = await findLiveDaily(call, puzzle);
  if (daily) return releasedBoard(bot, serverId, daily);

  const kind = recipeFor(puzzle);
  const { difficulty } = await bot.workers.slow.run("explain", [puzzle]);
  const diagnosis = difficulty && (await bot.workers.slow.run("diagnose", [puzzle]));
  if (!kind || !difficulty || diagnosis?.status !== "unique") {
    throw new Refusal("I only run games that reasoning can finish, and this board takes guessing.");
  }
  const { solution } = diagnosis;
  const board = { kind, number: null, puzzle, solution, difficulty, generator: NO_GENERATOR };
  const { id: gameId } = await openPractice(bot, interaction.id, player, board);
  const { position } = progressIn(paste).state;
  return changeSession(bot, { gameId, serverId }, (game) => withPosition(game, position));
}
