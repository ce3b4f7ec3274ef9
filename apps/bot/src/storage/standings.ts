import { sql } from "kysely";
import { dailyKindOf } from "../daily/kinds.ts";
import { PERIODS, periodDays, periodKey } from "../daily/periods.ts";
import { median, PLACE_POINTS } from "../daily/points.ts";
import type { Result, ResultId } from "./results.ts";
import { type Database, flag, type Tables } from "./schema.ts";

export type Standing = Readonly<Tables["standings"]>;

const winsIn = (points: number) => flag(points === PLACE_POINTS[0]);

/** The rows of a member's standings that a result of this day can count in. */
function periodsOf({ number }: ResultId): string[] {
  return PERIODS.map((period) => periodKey(period, number));
}

/** Follows a change in the points of a result that is counted already. */
export async function shiftStandings(tx: Database, result: Result, points: number): Promise<void> {
  const { serverId, userId, kind, posted } = result;
  await tx
    .updateTable("standings")
    .set({
      points: sql`points + ${points - result.points}`,
      wins: sql`wins + ${winsIn(points) - winsIn(result.points)}`,
    })
    .where((row) => row.and({ serverId, userId }))
    .where("kind", "in", posted ? [dailyKindOf(kind), "all"] : [dailyKindOf(kind)])
    .where("period", "in", periodsOf(result))
    .execute();
}

/** Counts a member's standings afresh from their results, since a median cannot be adjusted. */
export async function recountStandings(tx: Database, changed: ResultId): Promise<void> {
  const { serverId, userId } = changed;
  const results = await tx
    .selectFrom("results")
    .select(["kind", "number", "elapsedMs", "timed", "posted", "points"])
    .where((row) => row.and({ serverId, userId }))
    .where("points", ">", 0)
    .execute();
  const scopes = [dailyKindOf(changed.kind), "all"] as const;
  const standings = scopes.flatMap((kind) => {
    const ofKind = results.filter((each) =>
      kind === "all" ? each.posted : dailyKindOf(each.kind) === kind,
    );
    return PERIODS.flatMap((period): Standing[] => {
      const { first, last } = periodDays(period, changed.number);
      const counted = ofKind.filter(({ number }) => number >= first && number <= last);
      if (counted.length === 0) return [];
      const totals = {
        points: counted.reduce((sum, { points }) => sum + points, 0),
        wins: counted.filter(({ points }) => winsIn(points)).length,
        solved: counted.length,
        medianMs: median(counted.filter(({ timed }) => timed).map(({ elapsedMs }) => elapsedMs)),
      };
      return [{ serverId, userId, kind, period: periodKey(period, changed.number), ...totals }];
    });
  });
  await tx
    .deleteFrom("standings")
    .where((row) => row.and({ serverId, userId }))
    .where("kind", "in", scopes)
    .where("period", "in", periodsOf(changed))
    .execute();
  if (standings.length > 0) await tx.insertInto("standings").values(standings).execute();
}
