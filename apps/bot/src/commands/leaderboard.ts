import { DAILY_KINDS } from "../daily/kinds.ts";
import type { Actions, Call, Command } from "../discord/handler.ts";
import { leaderboardMessage, SCOPE_CHOICES, SPAN_CHOICES } from "../views/leaderboard.ts";
import { publicOption, serverCommand, serverOf } from "./builders.ts";

/** The buttons of the first release give only a kind and a span. */
async function show(call: Call, [kind, span, number, page]: readonly (string | null)[]) {
  const message = await leaderboardMessage(call.bot, {
    serverId: serverOf(call),
    userId: call.player.id,
    kind: DAILY_KINDS.find((known) => known === kind) ?? "all",
    span: SPAN_CHOICES.find(({ value }) => value === span)?.value ?? "today",
    number: Math.trunc(Number(number)) || null,
    page: Math.trunc(Number(page)) || 0,
  });
  await call.reply.send(message);
}

export const leaderboard: Command = {
  data: serverCommand("leaderboard", "This server's best")
    .addStringOption((option) =>
      option.setName("period").setDescription("By default, today").addChoices(SPAN_CHOICES),
    )
    .addStringOption((option) =>
      option.setName("kind").setDescription("By default, all").addChoices(SCOPE_CHOICES),
    )
    .addBooleanOption(publicOption)
    .toJSON(),
  run(call) {
    const { options } = call.interaction;
    if (options.getBoolean("public")) call.reply.setTarget("public");
    return show(call, [options.getString("kind"), options.getString("period")]);
  },
};

export const LEADERBOARD_ACTIONS: Actions = {
  leaderboard: { answer: "private", run: show },
  rank: {
    answer: "own",
    run(call, [kind, ...rest]) {
      const { interaction } = call;
      // One person's browsing must not change a leaderboard that the channel is looking at.
      call.reply.setTarget(interaction.message?.flags.has("Ephemeral") ? "update" : "private");
      return show(call, [interaction.isStringSelectMenu() ? interaction.values[0] : kind, ...rest]);
    },
  },
};
