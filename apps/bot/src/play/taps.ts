import { ComponentType } from "discord.js";
import { releasedBoard } from "../daily/days.ts";
import { dailyNamed } from "../daily/kinds.ts";
import type { ActionCall, Actions, Call } from "../discord/handler.ts";
import { Refusal } from "../errors.ts";
import { type Preferences, preferencesOf, savePreferences } from "../storage/players.ts";
import { SECOND, within } from "../time.ts";
import { type Extras, needsPicture } from "./board-message.ts";
import { sendBoard } from "./button-boards.ts";
import { withPause } from "./clock.ts";
import { endsUnaidedRun, pressHint } from "./hints.ts";
import { MOVES } from "./moves.ts";
import {
  changeSession,
  loadSession,
  playDaily,
  type Session,
  type SessionChange,
  withPosition,
} from "./sessions.ts";

const INTERACTIONS_REMEMBERED = 32;
/** How long a tap waits for the answer to the one before it to reach Discord. */
const TIMEOUT = SECOND / 2;

function owned({ player }: Call, session: Session): Session {
  if (session.userId === player.id) return session;
  throw new Refusal("That is someone else's board. Start your own with `/daily` or `/play`.");
}

export async function ownSession(call: Call, gameId: string): Promise<Session> {
  return owned(call, await loadSession(call.bot, gameId));
}

/** Changes the caller's own game, once however many copies of the bot hear of it. */
export function changeOwn(
  call: ActionCall,
  gameId: string,
  change: SessionChange,
): Promise<Session> {
  const { bot, serverId, interaction } = call;
  return changeSession(bot, { gameId, serverId }, async (session) => {
    const { applied } = owned(call, session).play;
    if (session.solvedAt !== null || applied.includes(interaction.id)) return session;
    const changed = await change(session);
    if (changed === session) return session;
    const latest = [...applied, interaction.id].slice(-INTERACTIONS_REMEMBERED);
    return { ...changed, play: { ...changed.play, applied: latest } };
  });
}

/**
 * Makes a player's moves in the order of their arrival. `move` gives the function that answers.
 * Answers go out in that order too, but one that hangs does not hold up the next move.
 */
export async function inTurn(
  { bot, player }: Call,
  move: (isNewest: () => boolean) => Promise<() => Promise<void>>,
): Promise<void> {
  const { answered } = await bot.queues.run(player.id, async (isNewest) => {
    const answered = (await move(isNewest))();
    await within(TIMEOUT, answered, undefined);
    return { answered };
  });
  await answered;
}

/** What must be confirmed before this tap is carried out. */
function questionFor(
  session: Session,
  preferences: Preferences,
  [move, detail]: readonly string[],
): Extras["question"] {
  if (detail === "sure") return undefined;
  if (move === "give-up") return move;
  return move === "hint" && endsUnaidedRun(session, preferences) ? move : undefined;
}

function applyTap(
  { bot, interaction }: ActionCall,
  session: Session,
  preferences: Preferences,
  [move, detail = ""]: readonly string[],
): Session | Promise<Session> {
  const { board, play, pausedAt } = session;
  if (move === "resume") return withPause(session, false, bot.now());
  if (pausedAt !== null || questionFor(session, preferences, [move, detail])) return session;
  if (move === "pause") {
    return withPause({ ...session, play: { ...play, menuOpen: false } }, true, bot.now());
  }
  if (move === "give-up") return { ...withPosition(session, board.solution), helped: 1 };
  if (move === "hint") {
    return detail === "sure" && play.hint ? session : pressHint(bot, session, preferences);
  }
  if (!Object.hasOwn(MOVES, move)) return session;
  const picked = interaction.isStringSelectMenu() ? interaction.values[0] : detail;
  return { ...session, play: MOVES[move](board.puzzle, play, picked) };
}

/** A switch's button names the value that it sets, so that hearing it twice does no harm. */
async function preferencesAfter({ bot, player }: ActionCall, [name, value]: readonly string[]) {
  const recent = bot.recentPreferences.get(player.id);
  if (recent && !Object.hasOwn(recent, name)) return recent;
  let preferences = await preferencesOf(bot.db, player.id);
  if (Object.hasOwn(preferences, name)) {
    preferences = { ...preferences, [name]: value === "on" };
    await savePreferences(bot.db, player.id, preferences);
  }
  bot.recentPreferences.set(player.id, preferences);
  return preferences;
}

function showsPicture({ interaction }: ActionCall): boolean {
  const parts = interaction.message?.components ?? [];
  return parts.some(({ type }) => type === ComponentType.MediaGallery);
}

export const TAP_ACTIONS: Actions = {
  tap: {
    answer: "update",
    weight: "tap",
    run: (call, [gameId, ...move]) =>
      inTurn(call, async (isNewest) => {
        const preferences = await preferencesAfter(call, move);
        let question: Extras["question"];
        const session = await changeOwn(call, gameId, (before) => {
          question = questionFor(before, preferences, move);
          return applyTap(call, before, preferences, move);
        });
        // A picture that the next tap would replace is not worth drawing and uploading.
        const isPicture = needsPicture(session, preferences) || showsPicture(call);
        if (isPicture && !isNewest()) return () => call.reply.defer();
        return () => sendBoard(call, session, { preferences, question });
      }),
  },
  /** It names a game by its id, or a daily by its kind and number. */
  buttons: {
    answer: "private",
    async run(call, [name, number]) {
      const { bot, player, serverId } = call;
      if (!number) return sendBoard(call, await ownSession(call, name));
      const board = await releasedBoard(bot, serverId, dailyNamed(name, number));
      await sendBoard(call, await playDaily(bot, player, serverId, board));
    },
  },
};
