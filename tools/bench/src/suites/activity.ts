import { connect, databaseLocation } from "@gridwright/bot/internal";
import { OFFERS, type RecipeName } from "@gridwright/generator";
import { ActivityHost } from "@gridwright/stand-in";
import { lacksBrowser, launchBrowser } from "@gridwright/testing";
import type { Suite } from "../harness.ts";
import { type Cleanups, sqlite } from "./bot-load/database.ts";
import { startWithActivity } from "./bot-load/installation.ts";
import { pageRow, printPageRows } from "./studio.ts";

async function measure(cleanups: Cleanups): Promise<string[][]> {
  const { discord, guilds, url, ports } = await startWithActivity(sqlite, 1, cleanups);
  const db = connect(databaseLocation(url));
  cleanups.push(() => db.destroy());
  const newMember = () => discord.person("Bo", { channelId: guilds[0].channelId });
  let member = newMember();
  const host = await new ActivityHost(discord.world, {
    port: () => ports[0],
    member: () => member,
  }).listen();
  cleanups.push(() => host.close());
  const browser = await launchBrowser();
  cleanups.push(() => browser.close());

  const rows = [];
  for (const kind of Object.keys(OFFERS) as RecipeName[]) {
    const { message } = await newMember().command(`daily ${kind}`);
    const daily = db.selectFrom("boards").select("puzzle").where("kind", "=", kind);
    const puzzle = JSON.parse((await daily.executeTakeFirstOrThrow()).puzzle);
    const pressPlay = async () => {
      member = newMember();
      await member.press(message, "Play");
      return host.addressFor("Bo");
    };
    rows.push(await pageRow(browser, `Play on today's ${OFFERS[kind].title}`, pressPlay, puzzle));
  }
  return rows;
}

export const activity: Suite = {
  name: "activity",
  about: "The same for the Activity, signing in included, in the stand-in for Discord's client",
  async run() {
    if (lacksBrowser("the Activity's benchmark")) return;
    const cleanups: Cleanups = [];
    try {
      printPageRows(await measure(cleanups));
    } finally {
      for (const cleanup of cleanups.toReversed()) await cleanup();
    }
  },
};
