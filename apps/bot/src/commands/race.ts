import { DIFFICULTIES, listOf } from "@gridwright/core";
import type { PermissionsString } from "discord.js";
import { DAILY_KINDS, dailyKindNamed, gradeNamed, titleOf } from "../daily/kinds.ts";
import { customId } from "../discord/components.ts";
import type { Action, Actions, Call, Command } from "../discord/handler.ts";
import { missingPermissions } from "../discord/permissions.ts";
import { Refusal } from "../errors.ts";
import { sendBoard } from "../play/button-boards.ts";
import { launch, prepareLaunch } from "../play/open.ts";
import { loadSession } from "../play/sessions.ts";
import {
  COUNTDOWN,
  joinRace,
  leaveRace,
  noteRaceMessage,
  openRace,
  raceGame,
  raceState,
  rematch,
  startRace,
} from "../race/races.ts";
import { raceMessage } from "../views/race.ts";
import { postedMessageId, serverCommand, serverOf } from "./builders.ts";

/** To keep a race's message up to date. */
const NEEDED: readonly PermissionsString[] = ["ViewChannel", "EmbedLinks"];

const LOOK_EVERY_MS = 50;

function definition() {
  const command = serverCommand("race", "Race other members on one fresh board");
  for (const kind of DAILY_KINDS) {
    command.addSubcommand((subcommand) =>
      subcommand
        .setName(kind)
        .setDescription(`Open a ${titleOf(kind)} race`)
        .addStringOption((option) =>
          option
            .setName("difficulty")
            .setDescription("How hard; by default, easy")
            .addChoices(DIFFICULTIES.map((value) => ({ name: value, value }))),
        ),
    );
  }
  return command.toJSON();
}

export const race: Command = {
  data: definition(),
  async run(call) {
    const { bot, reply, player, interaction } = call;
    const { id, options, channelId, appPermissions } = interaction;
    const place = { serverId: serverOf(call), channelId };
    const missing = missingPermissions(appPermissions, NEEDED);
    if (missing.length > 0) throw new Refusal(`To run a race here, I need **${listOf(missing)}**.`);
    const kind = dailyKindNamed(options.getSubcommand());
    const grade = gradeNamed(options.getString("difficulty")) ?? "easy";
    reply.setTarget("public");
    await openRace(bot, player, id, place, { kind, grade });
    await reply.send(await raceMessage(bot, await raceState(bot, id)));
    const messageId = await postedMessageId(call);
    if (messageId) await noteRaceMessage(bot, id, messageId);
  },
};

function onRaceMessage(
  change: (bot: Call["bot"], player: Call["player"], id: string) => Promise<unknown>,
): Action {
  return {
    answer: "update",
    async run({ bot, reply, player, interaction }, [id]) {
      await change(bot, player, id);
      await reply.send(await raceMessage(bot, await raceState(bot, id)));
      // The message's id may have been lost in a crash.
      if (interaction.message) await noteRaceMessage(bot, id, interaction.message.id);
    },
  };
}

/** Those who press Play during the countdown all get their boards at the start. */
async function playWithButtons(call: Call, id: string): Promise<void> {
  const { bot, player } = call;
  await joinRace(bot, player, id);
  const { startsAt } = await raceState(bot, id);
  const isCountdown = (leftMs: number) => leftMs > 0 && leftMs <= COUNTDOWN;
  while (startsAt !== null && isCountdown(startsAt - bot.now()) && !bot.background.stopping) {
    await bot.background.rest(LOOK_EVERY_MS);
  }
  await sendBoard(call, await loadSession(bot, await raceGame(bot, player, id)));
}

async function play(call: Call, raceId: string): Promise<void> {
  prepareLaunch(call);
  await joinRace(call.bot, call.player, raceId);
  const { title } = await raceState(call.bot, raceId);
  const buttonsId = customId("race-buttons", raceId);
  if (await launch(call, { target: { raceId }, title, buttonsId })) return;
  await playWithButtons(call, raceId);
}

export const RACE_ACTIONS: Actions = {
  "race-join": onRaceMessage(joinRace),
  "race-leave": onRaceMessage(leaveRace),
  "race-start": onRaceMessage(startRace),
  "race-again": onRaceMessage(rematch),
  "race-play": { answer: "private", run: (call, [id]) => play(call, id) },
  "race-buttons": { answer: "private", run: (call, [id]) => playWithButtons(call, id) },
};
