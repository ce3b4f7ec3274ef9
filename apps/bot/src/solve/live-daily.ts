import { isNearCopy, type Puzzle } from "@gridwright/core";
import type { Bot } from "../bot.ts";
import { numbersPossiblyLive } from "../daily/calendar.ts";
import { isLiveAnywhere, todayIn } from "../daily/days.ts";
import { KIND_NAMES } from "../daily/kinds.ts";
import { boardsNumbered, type DailyBoard } from "../storage/boards.ts";

/** The daily that this puzzle is, if that daily is live anywhere. */
export async function findLiveDaily(
  bot: Bot,
  serverId: string | null,
  puzzle: Puzzle,
): Promise<DailyBoard | undefined> {
  // With a shared seed, another installation may have shown a board that this one has yet to make.
  if (bot.settings.dailySeed) {
    const number = await todayIn(bot, serverId);
    await Promise.all(KIND_NAMES.map((kind) => bot.boards.get({ kind, number })));
  }
  const boards = await boardsNumbered(bot.db, numbersPossiblyLive(bot.now()));
  const newestFirst = boards.toSorted((a, b) => b.number - a.number);
  const daily = newestFirst.find((board) => isNearCopy(puzzle, board.puzzle));
  return daily && (await isLiveAnywhere(bot, daily.number)) ? daily : undefined;
}
