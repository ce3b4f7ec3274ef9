import { KIND_NAMES } from "../daily/kinds.ts";
import type { Actions, Call, Command } from "../discord/handler.ts";
import { leaderboardMessage, SCOPE_CHOICES, SPAN_CHOICES } from "../views/leaderboard.ts";
import { serverCommand, serverOf } from "./builders.ts";

async function show(call: Call, kindName: string | null, spanName: string | null) {
  const kind = KIND_NAMES.find((known) => known === kindName) ?? "all";
  const span = SPAN_CHOICES.find(({ value }) => value === spanName)?.value ?? "today";
  const asker = { serverId: serverOf(call), userId: call.player.id };
  await call.reply.send(await leaderboardMessage(call.bot, asker, kind, span));
}

export const leaderboard: Command = {
  data: serverCommand("leaderboard", "This server's best")
    .addStringOption((option) =>
      option.setName("period").setDescription("By default, today").addChoices(SPAN_CHOICES),
    )
    .addStringOption((option) =>
      option.setName("kind").setDescription("By default, all").addChoices(SCOPE_CHOICES),
    )
    .addBooleanOption((option) =>
      option.setName("public").setDescription("Show it to the whole channel"),
    )
    .toJSON(),
  run(call) {
    const { options } = call.interaction;
    if (options.getBoolean("public")) call.reply.aim("public");
    return show(call, options.getString("kind"), options.getString("period"));
  },
};

export const LEADERBOARD_ACTIONS: Actions = {
  leaderboard: { answer: "private", run: (call, [kind, span]) => show(call, kind, span) },
  rank: {
    answer: "update",
    run(call, [kind, span]) {
      const { interaction } = call;
      // One person's browsing must not change a leaderboard that the channel is looking at.
      if (!interaction.message?.flags.has("Ephemeral")) call.reply.aim("private");
      return show(call, interaction.isStringSelectMenu() ? interaction.values[0] : kind, span);
    },
  },
};
