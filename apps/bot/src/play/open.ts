import type { GameTarget } from "@gridwright/browser/live";
import { boardName } from "../daily/kinds.ts";
import { button, customId, row } from "../discord/components.ts";
import type { Call } from "../discord/handler.ts";
import type { DailyBoard } from "../storage/boards.ts";
import { saveLaunch } from "../storage/launches.ts";
import { preferencesOf, rememberPlayer } from "../storage/players.ts";
import { sendBoard } from "./button-boards.ts";
import { playDaily, type Session, sessionName } from "./sessions.ts";

interface Launch {
  readonly target: GameTarget;
  readonly title: string;
  /** The `custom_id` that opens the same game with buttons. */
  readonly buttonsId: string;
}

/** Only a first response can launch the Activity, so call this before the first `await`. */
export function prepareLaunch({ bot, reply }: Call): void {
  if (bot.settings.clientSecret) reply.keepOpen();
}

/** False, with nothing sent, if there is no Activity, the player prefers buttons, or Discord refuses. */
export async function launch(call: Call, { target, title, buttonsId }: Launch): Promise<boolean> {
  const { bot, reply, player } = call;
  const { channelId } = call.interaction;
  if (!bot.settings.clientSecret || !(await preferencesOf(bot.db, player.id)).activity)
    return false;
  await rememberPlayer(bot.db, player);
  await saveLaunch(bot.db, player.id, { target, channelId, at: bot.now() });
  if (!(await reply.launchActivity())) return false;
  bot.feed.publish("launch", { userId: player.id, channelId, target });
  // An unverified Activity fails in a large server without the bot's hearing of it.
  await reply.sendPrivately({
    content: `-# ${title} is opening. You can also play it here.`,
    components: [row([button(buttonsId, "Play with buttons")])],
  });
  return true;
}

function launchFor(wanted: DailyBoard | Session): Launch {
  if ("play" in wanted) {
    const { id: gameId } = wanted;
    return {
      target: { gameId },
      title: sessionName(wanted),
      buttonsId: customId("buttons", gameId),
    };
  }
  const { kind, number } = wanted;
  const buttonsId = customId("buttons", kind, number);
  return { target: { kind, number }, title: boardName(wanted), buttonsId };
}

/**
 * Answers Play with the Activity where there is one, and otherwise with the button board. Call it
 * before the first `await`. A daily's clock starts when the player sees the board, and not while
 * the Activity loads.
 */
export async function showBoard(call: Call, find: () => Promise<DailyBoard | Session>) {
  const { bot, player, serverId } = call;
  prepareLaunch(call);
  const wanted = await find();
  if (await launch(call, launchFor(wanted))) return;
  await sendBoard(call, "play" in wanted ? wanted : await playDaily(bot, player, serverId, wanted));
}
