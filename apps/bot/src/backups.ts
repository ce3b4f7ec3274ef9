import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Bot } from "./bot.ts";
import { backUpByRows } from "./maintenance.ts";
import type { Backups } from "./settings.ts";
import { HOUR, SECOND } from "./time.ts";

const BACKUP = /^gridwright-\d{4}-\d\d-\d\d\.db$/;
const DRAFT = /^gridwright-\d{4}-\d\d-\d\d\.db\.\d+\.part/;

/** Touches only files that it named itself. Drafts are left by a process that was killed. */
function rotate({ folder, keep }: Backups, newest: string): void {
  const names = readdirSync(folder).sort().reverse();
  const older = names.filter((name) => BACKUP.test(name) && name !== newest);
  for (const name of [...older.slice(keep - 1), ...names.filter((each) => DRAFT.test(each))]) {
    rmSync(join(folder, name), { force: true });
  }
}

async function backUpToday({ settings, now, log, monitor, clock }: Bot, backups: Backups) {
  const name = `gridwright-${new Date(now()).toISOString().slice(0, 10)}.db`;
  const file = join(backups.folder, name);
  if (!existsSync(file)) {
    // A file with a future date would stand in for that day's backup.
    if (await clock.isWrong()) return;
    mkdirSync(backups.folder, { recursive: true, mode: 0o700 });
    await backUpByRows(settings.database, file);
    rotate(backups, name);
    log.info({ file }, "backed up");
  }
  monitor.lastBackup.set(statSync(file).mtimeMs / SECOND);
}

/** One backup for each UTC date, made in its first hour or when the bot starts. */
export function startBackups(bot: Bot, backups: Backups): void {
  bot.background.repeat("the daily backup", HOUR, () => backUpToday(bot, backups));
}
