// For the benchmarks, which fill a database faster than play could.
export { numberAt } from "./daily/calendar.ts";
export { PERIODS, periodKey } from "./daily/periods.ts";
export { databaseLocation } from "./storage/location.ts";
export { connect, openDatabase } from "./storage/open.ts";
export { isPostgres } from "./storage/postgres.ts";
export { recordResult } from "./storage/results.ts";
export { saveSchedule } from "./storage/schedules.ts";
export type { Database } from "./storage/schema.ts";
