import { describePuzzle, fingerprint, type Puzzle } from "@gridwright/core";
import { inRows, orientations } from "@gridwright/core/internal";
import type { Bot } from "../bot.ts";
import { numbersPossiblyLive } from "../daily/calendar.ts";
import { isLiveAnywhere, todayIn } from "../daily/days.ts";
import { KIND_NAMES } from "../daily/kinds.ts";
import { boardsNumbered, type DailyBoard } from "../storage/boards.ts";

/**
 * A player's own cells, pasted as if they were givens, make a different puzzle. So for each way
 * that the daily could be turned, this keeps only the cells where it would have a given.
 */
function withoutExtraGivens(pasted: Puzzle, daily: Puzzle): Puzzle[] {
  const own = describePuzzle(pasted);
  const original = describePuzzle(daily);
  if (own.input === "mark") return [pasted];
  return orientations(original).map(({ sources }) => {
    const kept = own.givens.map((value, cell) =>
      original.givens[sources[cell]] === null ? null : value,
    );
    // Every kind with givens reads them from `grid`, in rows among other forms.
    return { ...pasted, grid: inRows(kept, own.columns) } as Puzzle;
  });
}

/** Even turned, mirrored, recoloured or partly filled in. */
function isSameBoard(pasted: Puzzle, daily: Puzzle): boolean {
  if (pasted.kind !== daily.kind || pasted.size !== daily.size) return false;
  if (describePuzzle(pasted).givens.length !== describePuzzle(daily).givens.length) return false;
  const wanted = fingerprint(daily);
  return withoutExtraGivens(pasted, daily).some((puzzle) => fingerprint(puzzle) === wanted);
}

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
  const daily = newestFirst.find((board) => isSameBoard(puzzle, board.puzzle));
  return daily && (await isLiveAnywhere(bot, daily.number)) ? daily : undefined;
}
