import { isNearCopy, type Puzzle } from "@gridwright/core";
import { numbersPossiblyLive } from "../daily/calendar.ts";
import { isLiveAnywhere } from "../daily/days.ts";
import { DAILY_KINDS } from "../daily/kinds.ts";
import { dayIn } from "../daily/line-up.ts";
import type { Call } from "../discord/handler.ts";
import { Refusal } from "../errors.ts";
import { raceState } from "../race/races.ts";
import { boardsNumbered, type DailyBoard } from "../storage/boards.ts";
import { noteSighting } from "../storage/sightings.ts";
import { DAY } from "../time.ts";

async function refuseRunningRace({ bot, player }: Call, puzzle: Puzzle): Promise<void> {
  const games = await bot.db
    .selectFrom("games")
    .select(["raceId", "board"])
    .where("userId", "=", player.id)
    .where("raceId", "is not", null)
    .where("solvedAt", "is", null)
    .where("startedAt", ">", bot.now() - DAY)
    .$narrowType<{ raceId: string; board: string }>()
    .execute();
  const game = games.find(({ board }) => isNearCopy(puzzle, JSON.parse(board).puzzle));
  if (game && (await raceState(bot, game.raceId)).phase !== "over") {
    throw new Refusal("That is the board of a race that you are in. Ask me again when it is over.");
  }
}

/** The daily that this puzzle is, if that is live anywhere. The asker's running race is refused. */
export async function findLiveDaily(call: Call, puzzle: Puzzle): Promise<DailyBoard | undefined> {
  const { bot, serverId, player } = call;
  await refuseRunningRace(call, puzzle);
  // With a shared seed, another installation may have shown a board that this one has yet to make.
  if (bot.settings.dailySeed) {
    const { number, lineUp } = await dayIn(bot, serverId);
    // One at a time, which leaves the workers free for hints in between.
    for (const kind of [...DAILY_KINDS, ...lineUp]) await bot.boards.get({ kind, number });
  }
  const boards = await boardsNumbered(bot.db, numbersPossiblyLive(bot.now()));
  const newestFirst = boards.toSorted((a, b) => b.number - a.number);
  const daily = newestFirst.find((board) => isNearCopy(puzzle, board.puzzle));
  if (!daily || !(await isLiveAnywhere(bot, daily.number))) return undefined;
  // Whoever pastes a board has seen it, which starts their clock where the dailies are sealed.
  await noteSighting(bot.db, player.id, daily, bot.now());
  return daily;
}
