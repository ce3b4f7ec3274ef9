import type { IncomingMessage } from "node:http";
import { check, clockTime, counted, type Position, puzzleInfo, withGivens } from "@gridwright/core";
import type { Bot } from "../bot.ts";
import { elapsedMs, withPause } from "../play/clock.ts";
import { takeHint } from "../play/hints.ts";
import { positionIn } from "../play/play.ts";
import {
  changeSession,
  loadSession,
  type Session,
  sessionName,
  withPosition,
} from "../play/sessions.ts";
import { preferencesOf } from "../storage/players.ts";
import { brokenRules } from "../views/text.ts";
import type { LinkGrant } from "./links.ts";
import { bearerOf, HttpError, readJson, throttled } from "./requests.ts";

// The link's HTTP routes exchange whole positions. The page uses the WebSocket instead.

interface LinkRequest {
  readonly bot: Bot;
  readonly grant: LinkGrant;
  readonly session: Session;
  readonly request: IncomingMessage;
}

async function sentPosition({ request, session }: LinkRequest): Promise<Position> {
  const { position = null } = await readJson(request);
  const { puzzle } = session.board;
  const sent = withGivens(puzzle, position as Position);
  const changed = check(puzzle, sent).violations.find(({ rule }) => rule === "given");
  if (changed) throw new HttpError(400, `A given cannot change: ${changed.text}.`);
  return sent;
}

function withReported(session: Session, reported: Position): Session {
  return { ...session, play: { ...session.play, reported } };
}

/** Writes only the cells that the client has changed, so that moves made elsewhere survive. */
function merged(session: Session, sent: Position): Session {
  const { puzzle } = session.board;
  const known = session.play.reported ?? puzzleInfo(puzzle).givens;
  const stored = positionIn(puzzle, session.play);
  const both = sent.map((value, cell) => (value === known[cell] ? stored[cell] : value));
  const position = check(puzzle, sent).status === "solved" ? sent : both;
  return withReported(withPosition(session, position), sent);
}

/** These routes have no Pause, so showing the board ends one. */
async function showGame({ bot, grant }: LinkRequest) {
  const session = await changeSession(bot, grant, (latest) =>
    withReported(withPause(latest, false, bot.now()), positionIn(latest.board.puzzle, latest.play)),
  );
  const { board, play, hints, solvedAt } = session;
  return {
    title: sessionName(session),
    puzzle: board.puzzle,
    position: positionIn(board.puzzle, play),
    elapsedMs: elapsedMs(session, bot.now()),
    hints,
    solved: solvedAt !== null,
  };
}

async function countHint(call: LinkRequest) {
  const { bot, grant, session } = call;
  const position = await sentPosition(call);
  // The client works the hint out for itself, so even one about a broken rule is counted.
  const preferences = { ...(await preferencesOf(bot.db, session.userId)), errorMarks: false };
  const { hints } = await changeSession(
    bot,
    grant,
    async (latest) => (await takeHint(bot, merged(latest, position), preferences)).session,
  );
  return { hints };
}

function congratulation(session: Session, time: number, isRepeat: boolean): string {
  const taking = session.timed && !session.helped ? ` in ${clockTime(time)}` : "";
  if (isRepeat) return `You had already solved this board${taking}; that result stands.`;
  if (session.helped) return "Finished. You had seen the answer, so this board counts as helped.";
  return `Solved${taking}. ${session.ranked ? "Your result is recorded." : "This board is unranked."}`;
}

async function checkAnswer(call: LinkRequest) {
  const { bot, grant, session: before } = call;
  const position = await sentPosition(call);
  const session = await changeSession(bot, grant, (latest) => merged(latest, position));
  const { puzzle } = session.board;
  // The client's moves and another screen's may have finished the board between them.
  const isJustSolved = before.solvedAt === null && session.solvedAt !== null;
  const verdict = check(puzzle, isJustSolved ? positionIn(puzzle, session.play) : position);
  const time = elapsedMs(session, bot.now());
  const messages = {
    solved: congratulation(session, time, before.solvedAt !== null),
    incomplete: `No rule is broken so far, with ${counted(verdict.remaining, "move")} to make.`,
    wrong: brokenRules(verdict, 1).join(" "),
  };
  const { status } = verdict;
  const ranked = status === "solved" && session.ranked === 1;
  return { status, elapsedMs: time, hints: session.hints, ranked, message: messages[status] };
}

function withLink(route: (call: LinkRequest) => Promise<object>) {
  return async (bot: Bot, request: IncomingMessage): Promise<object> => {
    const grant = bearerOf(bot, request.headers.authorization?.replace(/^Bearer /i, ""));
    if (!("gameId" in grant)) throw new HttpError(401, "That token is not a link's.");
    const session = await loadSession(bot, grant.gameId);
    return throttled(bot, session.userId, "tap", () => route({ bot, grant, request, session }));
  };
}

/** The server keeps the clock and judges the answer. It never sends a solution or a seed. */
export const LINK_ROUTES = {
  "GET /api/game": withLink(showGame),
  "POST /api/hint": withLink(countHint),
  "POST /api/answer": withLink(checkAnswer),
};
