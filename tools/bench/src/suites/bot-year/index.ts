import { ensure, printTable, type Suite } from "../../harness.ts";
import { engines } from "../bot-load/database.ts";
import { simulate } from "./simulation.ts";

const SIZE = { servers: 12, members: 10, faultRate: 0.15 };
const FAILURES_SHOWN = 20;

/** `BOT_YEAR_SEED` replays a run, and `BOT_YEAR_DAYS` shortens it. */
export const botYear: Suite = {
  name: "bot-year",
  about: "A year of servers and members on a fake clock, with faults drawn at random",
  async run() {
    const seed = process.env.BOT_YEAR_SEED || String(Date.now());
    const days = Number(process.env.BOT_YEAR_DAYS || 365);
    if (!(Number.isInteger(days) && days > 0)) {
      throw new Error("BOT_YEAR_DAYS must be a whole number above 0.");
    }
    console.log(`BOT_YEAR_SEED=${seed}: ${days} days, ${SIZE.servers} servers.\n`);
    const rows = [];
    for (const [name, engine] of engines()) {
      const { failures, faults, posts, moves, results } = await simulate({
        ...SIZE,
        seed,
        days,
        engine,
      });
      const shown = failures.slice(0, FAILURES_SHOWN).join("\n");
      ensure(failures.length === 0, `on ${name}, with BOT_YEAR_SEED=${seed}:\n${shown}`);
      rows.push([name, faults.length, posts, moves, results]);
    }
    printTable(["Database", "Faults", "Posts", "Moves kept", "Results kept"], rows);
  },
};
