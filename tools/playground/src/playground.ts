import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { readSettings, startBot } from "@gridwright/bot";
import { startStandIn } from "@gridwright/stand-in";
import { Screen } from "./screen.ts";
import { Session } from "./session.ts";

const WELCOME = `DISCORD_TOKEN is not set, so this is the playground: the real bot, on a stand-in for Discord.
Try /daily queens, or /solve AABB ACBB CCDB CDDD. Type help for more, or quit to leave.`;

async function converse(session: Session): Promise<void> {
  const interactive = process.stdin.isTTY === true;
  const lines = createInterface({
    input: process.stdin,
    output: interactive ? process.stdout : undefined,
  });
  const prompt = () => {
    lines.setPrompt(session.prompt);
    if (interactive) lines.prompt();
  };
  prompt();
  for await (const line of lines) {
    if (/^(quit|exit)$/i.test(line.trim())) break;
    if (!interactive) console.log(session.prompt + line);
    await session.enter(line);
    prompt();
  }
  lines.close();
  await session.finish();
}

export async function runPlayground(): Promise<void> {
  console.log(WELCOME);
  const clock = { skippedMs: 0, now: () => Date.now() + clock.skippedMs };
  const discord = await startStandIn({ now: clock.now, schema: false });
  const guild = discord.addGuild();
  const data = mkdtempSync(join(tmpdir(), "gridwright-data-"));
  // Nothing is taken from the environment, so that a real database is never touched.
  const settings = readSettings({
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: join(data, "playground.db"),
    DAILY_SEED: "playground",
    APPLICATION_EMOJI: "off",
    LOG_LEVEL: "warn",
  });
  const bot = await startBot(settings, { now: clock.now });
  try {
    await converse(new Session(discord, guild, clock, new Screen(discord)));
  } finally {
    await bot.stop();
    await discord.close();
    rmSync(data, { recursive: true, force: true });
  }
}
