import { setImmediate as yieldToTaps } from "node:timers/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { numbersPossiblyLive } from "../daily/calendar.ts";
import { button, customId, row } from "../discord/components.ts";
import type { Actions, Call, Command } from "../discord/handler.ts";
import type { Message, Upload } from "../discord/message.ts";
import { Refusal } from "../errors.ts";
import { forgetPlayer, playerData } from "../storage/players.ts";
import { resultPages } from "../storage/results.ts";
import { findSchedule } from "../storage/schedules.ts";
import { resetRankings } from "../storage/servers.ts";
import { markSpent } from "../storage/spent.ts";
import { adminCommand, managedServerOf, playerCommand, withSubcommands } from "./builders.ts";

const MAX_UPLOAD = 10 * 2 ** 20;

async function exportFile(name: string, bytes: Buffer): Promise<Upload> {
  if (bytes.length <= MAX_UPLOAD) return { name, bytes };
  const packed = await promisify(gzip)(bytes);
  if (packed.length <= MAX_UPLOAD) return { name: `${name}.gz`, bytes: packed };
  throw new Refusal("The export is too large for Discord. Ask whoever runs this bot for a copy.");
}

async function exportPlayer({ bot, player, reply }: Call): Promise<void> {
  const json = JSON.stringify(await playerData(bot.db, player.id), null, 1);
  const file = await exportFile("gridwright-player.json", Buffer.from(json));
  await reply.send({ content: "This is all that I keep about you.", files: [file] });
}

/** One result a line, read in pages so that a large server stalls nobody's taps. */
async function exportServer({ bot, reply }: Call, serverId: string): Promise<void> {
  const settings = JSON.stringify(await findSchedule(bot.db, serverId));
  const pages: Buffer[] = [];
  for await (const results of resultPages(bot.db, serverId)) {
    const rows = results.map((result) => `\n${JSON.stringify(result)}`).join(",");
    pages.push(Buffer.from(pages.length > 0 ? `,${rows}` : rows));
    await yieldToTaps();
  }
  const opening = Buffer.from(`{"schedule":${settings},"results":[`);
  const bytes = Buffer.concat([opening, ...pages, Buffer.from("\n]}\n")]);
  const file = await exportFile("gridwright-server.json", bytes);
  await reply.send({ content: "This server's settings and results.", files: [file] });
}

function areYouSure(question: string, action: string, label: string): Message {
  const buttons = [
    button(customId(action), label, { style: "Danger" }),
    button(customId("cancel"), "Cancel"),
  ];
  return { content: `${question} This cannot be undone.`, components: [row(buttons)] };
}

export const myData: Command = {
  data: withSubcommands(playerCommand("my-data", "What Gridwright keeps about you"), {
    export: "Get a file of all that is kept about you",
    delete: "Delete your games, results and streaks everywhere",
  }),
  run(call) {
    if (call.interaction.options.getSubcommand() === "export") return exportPlayer(call);
    const question = "Delete your games, results, streaks and settings, in every server?";
    return call.reply.send(areYouSure(question, "forget-me", "Delete my data"));
  },
};

export const serverData: Command = {
  data: withSubcommands(adminCommand("server-data", "What Gridwright keeps about this server"), {
    export: "Get a file of this server's settings and results",
    reset: "Empty this server's leaderboards",
  }),
  async run(call) {
    const serverId = managedServerOf(call);
    if (call.interaction.options.getSubcommand() === "export") return exportServer(call, serverId);
    const question = "Delete this server's results, leaderboards and group streaks?";
    await call.reply.send(areYouSure(question, "reset-server", "Reset the rankings"));
  },
};

export const DATA_ACTIONS: Actions = {
  "forget-me": {
    answer: "update",
    async run({ bot, player, reply }) {
      await bot.queues.run(player.id, async () => {
        await markSpent(bot.db, player.id, numbersPossiblyLive(bot.now()), bot.now());
        await forgetPlayer(bot.db, player.id);
      });
      await reply.send({ content: "Your data is deleted." });
    },
  },
  "reset-server": {
    answer: "update",
    async run(call) {
      await resetRankings(call.bot.db, managedServerOf(call));
      await call.reply.send({ content: "The rankings are reset. The daily post carries on." });
    },
  },
  cancel: { answer: "update", run: ({ reply }) => reply.send({ content: "Nothing was deleted." }) },
};
