import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { readSettings, startBot } from "@gridwright/bot";
import { ActivityHost, startStandIn } from "@gridwright/stand-in";
import { FIRST_MEMBER, Members } from "./members.ts";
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

export async function runPlayground(studioFiles?: () => Promise<string>): Promise<void> {
  console.log(WELCOME);
  const clock = { skippedMs: 0, now: () => Date.now() + clock.skippedMs };
  const discord = await startStandIn({ now: clock.now, schema: false });
  const members = new Members(discord, discord.addGuild());
  // A script that pipes lines in should not wait for pages that it will never open.
  const browser = new EventEmitter();
  const pagesWanted = process.stdin.isTTY ? Promise.resolve() : once(browser, "request");
  let port = 0;
  const host = await new ActivityHost(discord.world, {
    member: (name) => members.named(name),
    port() {
      browser.emit("request");
      return port;
    },
  }).listen();
  const data = mkdtempSync(join(tmpdir(), "gridwright-data-"));
  const databaseUrl = join(data, "playground.db");
  // Nothing is taken from the environment, so that a real database is never touched.
  const settings = readSettings({
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DISCORD_CLIENT_SECRET: discord.world.activities.clientSecret,
    PUBLIC_URL: host.origin,
    WEB_PORT: "0",
    DATABASE_URL: databaseUrl,
    DAILY_SEED: "playground",
    APPLICATION_EMOJI: "off",
    LOG_LEVEL: "warn",
  });
  const bot = await startBot(settings, {
    now: clock.now,
    studioFiles: studioFiles && (() => pagesWanted.then(studioFiles)),
  });
  port = bot.ports.web ?? 0;
  console.log(`To play in the Activity, open ${host.addressFor(FIRST_MEMBER)}`);
  try {
    await converse(new Session({ discord, bot, host, members, clock, databaseUrl }));
  } finally {
    await host.close();
    await bot.stop();
    await discord.close();
    rmSync(data, { recursive: true, force: true });
  }
}
