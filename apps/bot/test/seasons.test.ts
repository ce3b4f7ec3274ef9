import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { periodDays, periodKey, periodName } from "../src/daily/periods.ts";
import { streakOf } from "../src/daily/streaks.ts";
import { databaseLocation } from "../src/storage/location.ts";
import { connect } from "../src/storage/open.ts";
import { forgetPlayer } from "../src/storage/players.ts";
import { dayRanking, periodRanking } from "../src/storage/rankings.ts";
import { recordResult, removeResult } from "../src/storage/results.ts";
import { findSchedule } from "../src/storage/schedules.ts";
import { ENGINES, freshDatabase, opened, versionOne } from "./support/databases.ts";
import { expectedStandings, seeded, storedStandings } from "./support/standings.ts";

const SERVER = "1152921504606846976";
const MINUTE = 60_000;

const result = (userId, changes = {}) => ({
  ...{ serverId: SERVER, kind: "queens", number: 1100, userId },
  ...{ elapsedMs: MINUTE, hints: 0, helped: 0, solvedAt: 1_799_000_000_000, ...changes },
});

const record = (db, each) => db.transaction().execute((tx) => recordResult(tx, each));

/** Twelve players, around the turn of a week, a month and a year, with ties. */
function randomResults(seed, count) {
  const below = seeded(seed);
  const results = Array.from({ length: count }, () =>
    result(String(100 + below(12)), {
      kind: ["queens", "tango"][below(2)],
      number: [1096, 1097, 1099, 1100][below(4)],
      elapsedMs: 1001 * (1 + below(40)),
      hints: below(4) === 0 ? 1 + below(2) : 0,
      helped: Number(below(8) === 0),
    }),
  );
  return [
    ...new Map(
      results.map((each) => [`${each.userId}/${each.kind}/${each.number}`, each]),
    ).values(),
  ];
}

describe.each(ENGINES)("on %s", (engine) => {
  const fresh = async () => opened(await freshDatabase(engine));
  const week = (db, number = 1100) =>
    periodRanking(db, SERVER, { kind: "all", period: "week", number });

  test("a day ranks by hints and time, then the untimed, then the helped; a repeat counts once", async () => {
    const db = await fresh();
    const results = [
      result("helped", { helped: 1, elapsedMs: 1 }),
      result("untimed", { timed: 0, elapsedMs: 0 }),
      result("hinted", { hints: 1, elapsedMs: 2 }),
      result("slow", { elapsedMs: 3_000_000_000 }),
      result("fast"),
      result("slow", { elapsedMs: 1 }),
      result("elsewhere", { serverId: "2" }),
    ];
    for (const each of results) await record(db, each);
    const day = dayRanking(db, SERVER, { kind: "queens", number: 1100 });
    const top = await day.top(9);
    expect(top.map(({ userId, points }) => `${userId} ${points}`).join()).toBe(
      "fast 10,slow 8,hinted 6,untimed 1,helped 0",
    );
    for (const each of top) expect(await day.placeOf(each.userId)).toEqual(each);
    expect(await day.turnout()).toEqual({ solvers: 5, unaided: 3, timedSolvers: 3 });
    expect(await week(db).placeOf("slow")).toMatchObject({ place: 2, medianMs: 3_000_000_000 });
    expect(await week(db).placeOf("untimed")).toMatchObject({ place: 4, medianMs: null });
    expect(await week(db).placeOf("helped")).toBeNull();
  });

  test("six wins and a missed day beat seven days without one, and an interruption moves no median", async () => {
    const db = await fresh();
    for (let number = 1100; number < 1107; number++) {
      if (number < 1106) await record(db, result("winner", { number }));
      else await record(db, result("visitor", { number }));
      await record(
        db,
        result("regular", { number, elapsedMs: number === 1102 ? 330 * MINUTE : 2 * MINUTE }),
      );
    }
    expect(await week(db).top(2)).toMatchObject([
      { userId: "winner", points: 60, wins: 6, solved: 6 },
      { userId: "regular", points: 56, wins: 0, solved: 7, medianMs: 2 * MINUTE },
    ]);
  });

  test("standings match a count from scratch after simultaneous results, removals and a deletion", async () => {
    const db = await fresh();
    const below = seeded(2);
    const results = randomResults(1, 250).map((each) => ({
      ...each,
      ...(below(9) === 0 && { timed: 0, elapsedMs: 0 }),
      ...(each.kind === "tango" && each.number === 1099 && { kind: "tango.hard", posted: 0 }),
    }));
    await Promise.all(results.map((each) => record(db, each)));
    const removed = results.filter(() => below(6) === 0);
    await Promise.all(removed.map((each) => removeResult(db, each)));
    expect(await record(db, removed[0])).toBe(false);
    await forgetPlayer(db, "101", 1);
    const left = results.filter((each) => !removed.includes(each) && each.userId !== "101");
    expect(await storedStandings(db, SERVER)).toEqual(expectedStandings(left));
    const table = await week(db, 1099).top(20);
    for (const each of table) expect(await week(db, 1099).placeOf(each.userId)).toEqual(each);
    expect(await week(db, 1099).top(3, 4)).toEqual(table.slice(4, 7));
  });

  test("the first release's results migrate whole, and are scored as new ones would be", async () => {
    const url = await versionOne(engine);
    const old = connect(databaseLocation(url));
    await old.insertInto("results").values(randomResults(3, 250)).execute();
    const results = sql`select server_id, kind, number, user_id, elapsed_ms, hints, helped, solved_at
      from results order by kind, number, user_id`;
    const { rows: before } = await results.execute(old);
    await old.destroy();

    const db = await opened(url);
    expect((await results.execute(db)).rows).toEqual(before);
    expect(await storedStandings(db, SERVER)).toEqual(expectedStandings(before));
    const late = result("late", { elapsedMs: 1 });
    await record(db, late);
    expect(await storedStandings(db, SERVER)).toEqual(expectedStandings([...before, late]));
    expect(await findSchedule(db, SERVER)).toMatchObject({
      ...{ kinds: ["queens", "tango"], digest: false, rotation: false, difficulty: null },
      ...{ sealed: false, announce: "off", joinable: false, championRoleId: null },
    });
  });
});

test("weeks begin on Monday and months on the first", () => {
  // Thursday 31 December, Friday 1 January, Sunday 3 January and Monday 4 January.
  const days = [1096, 1097, 1099, 1100];
  expect(days.map((number) => periodKey("week", number))).toEqual([
    "2026-W53",
    "2026-W53",
    "2026-W53",
    "2027-W01",
  ]);
  expect(days.map((number) => periodDays("month", number).first)).toEqual([1066, 1097, 1097, 1097]);
  expect([1099, 1100].map((number) => periodName("week", number))).toEqual([
    "28 December – 3 January",
    "4–10 January",
  ]);
});

// One character a day: x solved, . missed, e excused. The last day is today.
test.each([
  ["xxx.", { current: 3, best: 3, freezes: 0 }],
  ["xxx..", { current: 0, best: 3 }],
  ["xxxex", { current: 4 }],
  ["xxxxxx.x", { current: 1, best: 6, frozen: [] }],
  ["xxxxxxx", { current: 7, freezes: 1 }],
  ["xxxxxxx.x", { current: 8, freezes: 0, frozen: [8] }],
  ["xxxxxxx..", { current: 7, freezes: 0, frozen: [8] }],
  ["xxxxxxxex", { current: 8, freezes: 1, frozen: [] }],
  ["xxxxxxx..x", { current: 1, best: 7, freezes: 0 }],
  [`${"x".repeat(28)}..x`, { current: 29, freezes: 0, frozen: [29, 30] }],
  [`${"x".repeat(28)}...x`, { current: 1, best: 28 }],
])("the streak of %s", (days, expected) => {
  const marked = (mark) => [...days].flatMap((each, index) => (each === mark ? index + 1 : []));
  expect(streakOf(marked("x"), new Set(marked("e")), days.length)).toMatchObject(expected);
});
