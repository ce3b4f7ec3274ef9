import { DateTime } from "luxon";

/** Gives whole numbers below a bound, the same ones for the same seed. */
export function seeded(seed) {
  let state = seed * 7919;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * bound);
  };
}

const asLine = ({ kind, period, userId, points, wins, solved, medianMs }) =>
  [kind, period, userId, points, wins, solved, medianMs].join(" ");

export async function storedStandings(db, serverId) {
  const rows = await db
    .selectFrom("standings")
    .selectAll()
    .where("serverId", "=", serverId)
    .execute();
  return rows.map(asLine).sort();
}

/** One server's standings by the written rules, using none of the bot's code. */
export function expectedStandings(results) {
  const counted = results.filter(({ helped }) => !helped);
  const tables = new Map();
  for (const own of counted) {
    const isAhead = (other) =>
      (other.hints - own.hints ||
        other.elapsedMs - own.elapsedMs ||
        (other.userId < own.userId ? -1 : 1)) < 0;
    const rivals = counted.filter(
      ({ kind, number, timed }) => kind === own.kind && number === own.number && timed !== 0,
    );
    const points =
      own.timed === 0 ? 1 : ([10, 8, 6, 5, 4, 3, 2][rivals.filter(isAhead).length] ?? 1);
    const date = DateTime.utc(2023, 12, 31).plus({ days: own.number });
    for (const period of [date.toISOWeekDate().slice(0, 8), date.toISODate().slice(0, 7), "all"]) {
      for (const kind of [own.kind.split(".")[0], ...(own.posted === 0 ? [] : ["all"])]) {
        const key = [kind, period, own.userId].join(" ");
        tables.set(key, [...(tables.get(key) ?? []), { ...own, points }]);
      }
    }
  }
  const lines = [...tables].map(([key, solves]) => {
    let times = solves.filter(({ timed }) => timed !== 0).map(({ elapsedMs }) => elapsedMs);
    while (times.length > 2) times = times.toSorted((a, b) => a - b).slice(1, -1);
    const median = times.length > 0 ? Math.floor((times[0] + times.at(-1)) / 2) : "";
    const points = solves.reduce((sum, solve) => sum + solve.points, 0);
    return [
      key,
      points,
      solves.filter((solve) => solve.points === 10).length,
      solves.length,
      median,
    ].join(" ");
  });
  return lines.sort();
}
