import type { ActionCall, Actions, Call } from "../discord/handler.ts";
import { Refusal } from "../errors.ts";
import { type Preferences, preferencesOf, savePreferences } from "../storage/players.ts";
import { boardMessage, needsPicture } from "./board-message.ts";
import { pressHint } from "./hints.ts";
import { MOVES } from "./moves.ts";
import { changeSession, loadSession, type Session, withPosition } from "./sessions.ts";

const INTERACTIONS_REMEMBERED = 32;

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
  change: (session: Session) => Session | Promise<Session>,
): Promise<Session> {
  const { bot, serverId, interaction } = call;
  return changeSession(bot, { gameId, serverId }, async (session) => {
    const { applied } = owned(call, session).play;
    if (session.solvedAt !== null || applied.includes(interaction.id)) return session;
    const changed = await change(session);
    const latest = [...applied, interaction.id].slice(-INTERACTIONS_REMEMBERED);
    return { ...changed, play: { ...changed.play, applied: latest } };
  });
}

function giveUp(session: Session, confirmed: boolean): Session {
  const { board, play } = session;
  if (!confirmed) return { ...session, play: { ...play, asking: "give-up" } };
  return { ...withPosition(session, board.solution), helped: 1 };
}

function applyTap(
  call: ActionCall,
  asked: Session,
  preferences: Preferences,
  [move, detail]: readonly string[],
): Session | Promise<Session> {
  const confirmed = asked.play.asking === move;
  const session = { ...asked, play: { ...asked.play, asking: null } };
  if (move === "hint") return pressHint(call.bot, session, { preferences, confirmed });
  if (move === "give-up") return giveUp(session, confirmed);
  const picked = call.interaction.isStringSelectMenu() ? call.interaction.values[0] : detail;
  if (!Object.hasOwn(MOVES, move) || !/^\d*$/.test(picked ?? "")) return session;
  return { ...session, play: MOVES[move](session.board.puzzle, session.play, Number(picked ?? 0)) };
}

/** A switch's button names the value that it sets, so that hearing it twice does no harm. */
async function preferencesAfter({ bot, player }: ActionCall, [name, value]: readonly string[]) {
  const preferences = await preferencesOf(bot.db, player.id);
  if (!Object.hasOwn(preferences, name)) return preferences;
  const switched = { ...preferences, [name]: value === "on" };
  await savePreferences(bot.db, player.id, switched);
  return switched;
}

export const TAP_ACTIONS: Actions = {
  tap: {
    answer: "update",
    weight: "tap",
    run: (call, [gameId, ...move]) =>
      call.bot.queues.run(call.player.id, async (isNewest) => {
        const preferences = await preferencesAfter(call, move);
        const session = await changeOwn(call, gameId, (before) =>
          applyTap(call, before, preferences, move),
        );
        // A picture that the next tap would replace is not worth drawing and uploading.
        if (needsPicture(session, preferences) && !isNewest()) return call.reply.defer();
        await call.reply.send(await boardMessage(call, session, preferences));
      }),
  },
};
