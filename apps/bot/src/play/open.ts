import { boardName } from "../daily/kinds.ts";
import { button, customId, row } from "../discord/components.ts";
import type { Call } from "../discord/handler.ts";
import type { DailyBoard } from "../storage/boards.ts";
import { saveLaunch } from "../storage/launches.ts";
import { preferencesOf, rememberPlayer } from "../storage/players.ts";
import { sendBoard } from "./button-boards.ts";
import { playDaily, type Session } from "./sessions.ts";

type Wanted = DailyBoard | Session;

/** False if Discord would not open the Activity. */
async function launch({ bot, reply, player, interaction }: Call, wanted: Wanted): Promise<boolean> {
  const { channelId } = interaction;
  const target =
    "play" in wanted ? { gameId: wanted.id } : { kind: wanted.kind, number: wanted.number };
  await rememberPlayer(bot.db, player);
  await saveLaunch(bot.db, player.id, { target, channelId, at: bot.now() });
  if (!(await reply.launchActivity())) return false;
  bot.feed.publish("launch", { userId: player.id, channelId, target });
  // An unverified Activity fails in a large server without the bot's hearing of it.
  const buttons = button(customId("buttons", ...Object.values(target)), "Play with buttons");
  await reply.sendPrivately({
    content: `-# ${boardName(wanted)} is opening. You can also play it here.`,
    components: [row([buttons])],
  });
  return true;
}

/**
 * Answers Play with the Activity where there is one, and otherwise with the button board. Call it
 * before the first `await`, since only a first response can launch the Activity. A daily's clock
 * starts when the player sees the board, and not while the Activity loads.
 */
export async function showBoard(call: Call, find: () => Promise<Wanted>): Promise<void> {
  const { bot, reply, player, serverId } = call;
  const hasActivity = bot.settings.clientSecret !== null;
  if (hasActivity) reply.keepOpen();
  const wanted = await find();
  const preferences = await preferencesOf(bot.db, player.id);
  if (hasActivity && preferences.activity && (await launch(call, wanted))) return;
  const session = "play" in wanted ? wanted : await playDaily(bot, player, serverId, wanted);
  await sendBoard(call, session, { preferences });
}
