import { setImmediate as yieldToTaps } from "node:timers/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { retireChampion } from "../club/roles.ts";
import { numbersPossiblyLive, WEEK } from "../daily/calendar.ts";
import { todayIn } from "../daily/days.ts";
import {
  boardName,
  DAILY_CHOICES,
  dailyKindNamed,
  dailyKindOf,
  dailyNamed,
} from "../daily/kinds.ts";
import { dayIn } from "../daily/line-up.ts";
import { button, customId, row } from "../discord/components.ts";
import type { Actions, Call, Command, CommandCall } from "../discord/handler.ts";
import type { Message, Upload } from "../discord/message.ts";
import { Refusal } from "../errors.ts";
import { markKnownBoards } from "../storage/deletion-marks.ts";
import { forgetPlayer, playerData } from "../storage/players.ts";
import { markOutdatedFrom } from "../storage/posts.ts";
import { dayRanking } from "../storage/rankings.ts";
import { boardsSolved, removeResult, resultPages } from "../storage/results.ts";
import { findSchedule } from "../storage/schedules.ts";
import { resetRankings, serverRecords } from "../storage/servers.ts";
import { resultLine } from "../views/recap.ts";
import { playerName } from "../views/text.ts";
import {
  adminCommand,
  managedServerOf,
  memberNamed,
  playerCommand,
  withSubcommands,
} from "./builders.ts";

const MAX_UPLOAD = 10 * 2 ** 20;

/** Centuries away, and within what the database takes for a number. */
const LAST_NUMBER = 100_000;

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
  const others = {
    schedule: await findSchedule(bot.db, serverId),
    ...(await serverRecords(bot.db, serverId)),
  };
  const pages: Buffer[] = [];
  for await (const results of resultPages(bot.db, serverId)) {
    const rows = results.map((result) => `\n${JSON.stringify(result)}`).join(",");
    pages.push(Buffer.from(pages.length > 0 ? `,${rows}` : rows));
    await yieldToTaps();
  }
  const opening = Buffer.from(`${JSON.stringify(others).slice(0, -1)},"results":[`);
  const bytes = Buffer.concat([opening, ...pages, Buffer.from("\n]}\n")]);
  const file = await exportFile("gridwright-server.json", bytes);
  await reply.send({ content: "This server's settings, results and races.", files: [file] });
}

function areYouSure(question: string, id: string, label: string): Message {
  const buttons = [button(id, label, { style: "Danger" }), button(customId("cancel"), "Cancel")];
  return { content: `${question} This cannot be undone.`, components: [row(buttons)] };
}

async function askToRemove(call: CommandCall, serverId: string): Promise<void> {
  const { bot, reply } = call;
  const { options } = call.interaction;
  const member = memberNamed(call) ?? call.player;
  const wanted = dailyKindNamed(options.getString("kind", true));
  const { number } = await dayIn(bot, serverId, options.getInteger("number"));
  for (const kind of await boardsSolved(bot.db, serverId, number)) {
    if (dailyKindOf(kind) !== wanted) continue;
    const result = await dayRanking(bot.db, serverId, { kind, number }).placeOf(member.id);
    if (!result) continue;
    const question = `${resultLine(result)}\nRemove this result from ${boardName(result)} in this server?`;
    return reply.send(
      areYouSure(question, customId("remove-result", kind, number, member.id), "Remove it"),
    );
  }
  throw new Refusal(
    `${playerName(member)} has no result for ${boardName({ kind: wanted, number })} here.`,
  );
}

export const myData: Command = {
  data: withSubcommands(playerCommand("my-data", "What Gridwright keeps about you"), {
    export: "Get a file of all that is kept about you",
    delete: "Delete your games, results and streaks everywhere",
  }),
  run(call) {
    if (call.interaction.options.getSubcommand() === "export") return exportPlayer(call);
    const question =
      "Delete your games, results, streaks, races, reminders and settings, in every server?";
    return call.reply.send(areYouSure(question, "forget-me", "Delete my data"));
  },
};

function serverDataDefinition() {
  const command = adminCommand("server-data", "What Gridwright keeps about this server");
  command.addSubcommand((subcommand) =>
    subcommand
      .setName("remove-result")
      .setDescription("Remove one member's result from this server's rankings")
      .addUserOption((option) =>
        option.setName("member").setDescription("Whose result").setRequired(true),
      )
      .addStringOption((option) =>
        option
          .setName("kind")
          .setDescription("Which puzzle")
          .addChoices(DAILY_CHOICES)
          .setRequired(true),
      )
      .addIntegerOption((option) =>
        option
          .setName("number")
          .setDescription("The puzzle's number; by default, today's")
          .setMinValue(1)
          .setMaxValue(LAST_NUMBER),
      ),
  );
  return withSubcommands(command, {
    export: "Get a file of this server's settings, results and races",
    reset: "Empty this server's leaderboards",
  });
}

export const serverData: Command = {
  data: serverDataDefinition(),
  async run(call) {
    const serverId = managedServerOf(call);
    const wanted = call.interaction.options.getSubcommand();
    if (wanted === "export") return exportServer(call, serverId);
    if (wanted === "remove-result") return askToRemove(call, serverId);
    const question = "Delete this server's results, leaderboards, races and group streak?";
    await call.reply.send(areYouSure(question, "reset-server", "Reset the rankings"));
  },
};

export const DATA_ACTIONS: Actions = {
  "forget-me": {
    answer: "update",
    async run({ bot, player, reply }) {
      await retireChampion(bot, player.id);
      await bot.queues.run(player.id, async () => {
        const live = numbersPossiblyLive(bot.now());
        await markKnownBoards(bot.db, player.id, live, bot.now());
        await forgetPlayer(bot.db, player.id, live[0]);
        bot.recentPreferences.delete(player.id);
      });
      await reply.send({ content: "Your data is deleted." });
    },
  },
  "reset-server": {
    answer: "update",
    async run(call) {
      const { db, now } = call.bot;
      const serverId = managedServerOf(call);
      await resetRankings(db, serverId);
      await markOutdatedFrom(db, serverId, numbersPossiblyLive(now())[0]);
      await call.reply.send({ content: "The rankings are reset. The daily post carries on." });
    },
  },
  "remove-result": {
    answer: "update",
    async run(call, [kind, number, userId]) {
      const serverId = managedServerOf(call);
      const { db } = call.bot;
      const daily = dailyNamed(kind, number);
      await removeResult(db, { serverId, userId, ...daily });
      // It may change who was crowned.
      const lastWeek = (await todayIn(call.bot, serverId)) - WEEK;
      await markOutdatedFrom(db, serverId, Math.max(daily.number + 2, lastWeek));
      await call.reply.send({
        content: "The result is removed, and those below it have moved up.",
      });
    },
  },
  cancel: { answer: "update", run: ({ reply }) => reply.send({ content: "Nothing was deleted." }) },
};
