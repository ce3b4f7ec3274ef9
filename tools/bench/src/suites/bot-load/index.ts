import { ensure, type Suite } from "../../harness.ts";
import { engines } from "./database.ts";
import { hardPastes } from "./pastes.ts";
import { printReport } from "./report.ts";
import { type Run, runOn } from "./run.ts";

const SERVERS = { usual: 2500, least: 50, most: 5000 };
const COMPLAINTS_SHOWN = 3;
const COMPLAINT_LENGTH = 240;

/** `BOT_LOAD_SERVERS` makes a shorter or a longer run. The number of results follows it. */
function serverCount(): number {
  const { usual, least, most } = SERVERS;
  const count = Number(process.env.BOT_LOAD_SERVERS || usual);
  if (Number.isInteger(count) && count >= least && count <= most) return count;
  throw new Error(`BOT_LOAD_SERVERS must be a whole number from ${least} to ${most}.`);
}

function verify(engine: string, { posts, taps, tapsStored, complaints }: Run): void {
  if (complaints.length > 0) {
    const shown = complaints
      .slice(0, COMPLAINTS_SHOWN)
      .map((line) => line.slice(0, COMPLAINT_LENGTH))
      .join("\n");
    console.log(
      `On ${engine}, ${complaints.length} lines of the log were not routine:\n${shown}\n`,
    );
  }
  ensure(posts.missed + posts.duplicated === 0, `not one post for each server on ${engine}`);
  const redrawn = taps.filter(({ outcome }) => outcome === "served" || outcome === "deferred");
  ensure(tapsStored >= redrawn.length, `a tap was answered but not stored on ${engine}`);
}

export const botLoad: Suite = {
  name: "bot-load",
  about: "Two shard processes posting, under taps and the hardest pastes; then leaderboards",
  async run() {
    const load = { servers: serverCount(), pastes: await hardPastes() };
    const runs = new Map<string, Run>();
    for (const [name, engine] of engines()) runs.set(name, await runOn(engine, load));
    printReport(load.servers, runs);
    for (const [name, run] of runs) verify(name, run);
  },
};
