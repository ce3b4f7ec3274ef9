import type { Calendar } from "../daily/calendar.ts";
import { DAILY_KINDS, type DailyKind } from "../daily/kinds.ts";
import { isPostgres } from "./postgres.ts";
import { findRow, insertNew, updateRows, upsert } from "./rows.ts";
import { type Database, flag, type Tables } from "./schema.ts";
import { registerServer } from "./servers.ts";

type Row = Tables["schedules"];

type Switch = "thread" | "rotation" | "sealed" | "joinable";

export interface Schedule
  extends Readonly<Omit<Row, Switch | "kinds" | "digest"> & Record<Switch, boolean>> {
  /** In the admin's order, which a rotation follows. */
  readonly kinds: readonly DailyKind[];
  readonly digest: boolean | null;
}

/** What a server has before its first `/setup`. */
export const DEFAULT_SCHEDULE: Omit<Schedule, "serverId" | "channelId"> = {
  postTime: "09:00",
  zone: "UTC",
  leastNumber: 1,
  kinds: DAILY_KINDS.slice(0, 1),
  roleId: null,
  thread: false,
  nextPostAt: null,
  failedAt: null,
  failure: null,
  adminId: null,
  digest: null,
  rotation: false,
  difficulty: null,
  sealed: false,
  announce: "highlights",
  joinable: false,
  championRoleId: null,
};

function fromRow(row: Row): Schedule {
  return {
    ...row,
    kinds: row.kinds.split(",") as DailyKind[],
    digest: row.digest === null ? null : row.digest === 1,
    thread: row.thread === 1,
    rotation: row.rotation === 1,
    sealed: row.sealed === 1,
    joinable: row.joinable === 1,
  };
}

function toRow(schedule: Schedule): Row {
  return {
    ...schedule,
    kinds: schedule.kinds.join(","),
    digest: schedule.digest === null ? null : flag(schedule.digest),
    thread: flag(schedule.thread),
    rotation: flag(schedule.rotation),
    sealed: flag(schedule.sealed),
    joinable: flag(schedule.joinable),
  };
}

export async function findSchedule(db: Database, serverId: string): Promise<Schedule | null> {
  const row = await findRow(db, "schedules", { serverId });
  return row && fromRow(row);
}

/** `excused`: the days that this change cuts short or skips. */
export async function saveSchedule(
  db: Database,
  schedule: Partial<Schedule> & Pick<Schedule, "serverId" | "channelId">,
  excused: readonly number[] = [],
): Promise<void> {
  const { serverId } = schedule;
  const row = toRow({ ...DEFAULT_SCHEDULE, ...schedule });
  await db.transaction().execute(async (tx) => {
    await registerServer(tx, serverId);
    await upsert(tx, "schedules", row);
    await insertNew(tx, "excusedDays", ...excused.map((number) => ({ serverId, number })));
  });
}

export async function updateSchedule(
  db: Database,
  serverId: string,
  changes: Partial<Pick<Row, "nextPostAt" | "leastNumber" | "failedAt" | "failure">>,
): Promise<void> {
  await updateRows(db, "schedules", { serverId }, changes);
}

/** Within a transaction, nobody else can take or change these until it ends. */
export async function dueSchedules(db: Database, now: number, limit: number): Promise<Schedule[]> {
  const rows = await db
    .selectFrom("schedules")
    .innerJoin("servers", "servers.id", "schedules.serverId")
    .selectAll("schedules")
    .where("nextPostAt", "<=", now)
    .where("removedAt", "is", null)
    .orderBy("nextPostAt")
    .limit(limit)
    .$if(isPostgres(db), (query) => query.forUpdate("schedules").skipLocked())
    .execute();
  return rows.map(fromRow);
}

/** Those whose next post is after `time`, or whose least number is above `number`. */
export async function schedulesAhead(db: Database, time: number, number: number) {
  const rows = await db
    .selectFrom("schedules")
    .selectAll()
    .where((row) => row("nextPostAt", ">", time).or("leastNumber", ">", number))
    .execute();
  return rows.map(fromRow);
}

/** For each zone in use, the calendar whose days end last. */
export function latestCalendars(db: Database): Promise<Calendar[]> {
  return db
    .selectFrom("schedules")
    .select(({ fn }) => [
      "zone",
      fn.max("postTime").as("postTime"),
      fn.min("leastNumber").as("leastNumber"),
    ])
    .groupBy("zone")
    .execute();
}

export async function daysExcusedIn(db: Database, serverId: string): Promise<number[]> {
  const query = db.selectFrom("excusedDays").select("number").where("serverId", "=", serverId);
  return (await query.execute()).map(({ number }) => number);
}

/** The days excused in any server where the player has a result. */
export async function daysExcusedFor(db: Database, userId: string): Promise<number[]> {
  const servers = db.selectFrom("results").select("serverId").where("userId", "=", userId);
  const query = db.selectFrom("excusedDays").select("number").where("serverId", "in", servers);
  return (await query.execute()).map(({ number }) => number);
}
