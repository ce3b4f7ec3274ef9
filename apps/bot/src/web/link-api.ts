import type { IncomingMessage, ServerResponse } from "node:http";
import { check, type Position, PuzzleError } from "@gridwright/core";
import { clockTime, counted, withGivens } from "@gridwright/core/internal";
import type { Bot } from "../bot.ts";
import { boardName } from "../daily/kinds.ts";
import { Refusal } from "../errors.ts";
import { positionIn } from "../play/play.ts";
import {
  changeSession,
  elapsedMs,
  loadSession,
  type Session,
  withPosition,
} from "../play/sessions.ts";
import { findGame } from "../storage/games.ts";
import { brokenRules } from "../views/text.ts";
import type { Ticket } from "./links.ts";
import { sendJson } from "./listen.ts";

const MAX_BODY_BYTES = 16 * 1024;

class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

interface Visit {
  readonly bot: Bot;
  readonly ticket: Ticket;
  readonly session: Session;
  readonly request: IncomingMessage;
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  let text = "";
  for await (const chunk of request.setEncoding("latin1").iterator({ destroyOnReturn: false })) {
    text += chunk;
    if (text.length > MAX_BODY_BYTES) throw new HttpError(413, "That is too much for one board.");
  }
  try {
    return JSON.parse(text);
  } catch {
    throw new HttpError(400, "The request is not JSON.");
  }
}

async function sentPosition({ request, session }: Visit): Promise<Position> {
  const { position = null } = Object(await readJson(request));
  const { puzzle } = session.board;
  const sent = withGivens(puzzle, position);
  const changed = check(puzzle, sent).violations.find(({ rule }) => rule === "given");
  if (changed) throw new HttpError(400, `A given cannot change: ${changed.text}.`);
  return sent;
}

async function showGame({ bot, session }: Visit) {
  const { board, play, hints, solvedAt } = session;
  return {
    title: boardName(board),
    puzzle: board.puzzle,
    position: positionIn(board.puzzle, play),
    elapsedMs: elapsedMs(session, bot.now()),
    hints,
    solved: solvedAt !== null,
  };
}

async function countHint(visit: Visit) {
  const position = await sentPosition(visit);
  const { hints } = await changeSession(visit.bot, visit.ticket, (session) => ({
    ...withPosition(session, position),
    hints: session.hints + 1,
  }));
  return { hints };
}

function congratulation(session: Session, time: number, isRepeat: boolean): string {
  if (isRepeat)
    return `You had already solved this board in ${clockTime(time)}; that result stands.`;
  const standing = session.ranked ? "Your result is recorded." : "This board is unranked.";
  return `Solved in ${clockTime(time)}. ${standing}`;
}

async function checkAnswer(visit: Visit) {
  const { bot, ticket, session: before } = visit;
  const position = await sentPosition(visit);
  const session = await changeSession(bot, ticket, (latest) => withPosition(latest, position));
  const verdict = check(session.board.puzzle, position);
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

const ROUTES = new Map<string, (visit: Visit) => Promise<object>>([
  ["GET /api/game", showGame],
  ["POST /api/hint", countHint],
  ["POST /api/answer", checkAnswer],
]);

function ticketOf({ links }: Bot, { headers }: IncomingMessage): Ticket {
  const ticket = links?.read(headers.authorization?.replace(/^Bearer /i, "") ?? "") ?? "forged";
  if (typeof ticket !== "string") return ticket;
  const problem = ticket === "expired" ? "has expired" : "is not valid";
  throw new HttpError(401, `This link ${problem}. Press Play in Discord for a new one.`);
}

async function answer(bot: Bot, request: IncomingMessage): Promise<object> {
  const route = ROUTES.get(`${request.method} ${request.url?.split("?")[0]}`);
  if (!route) throw new HttpError(404, "There is no such address.");
  const ticket = ticketOf(bot, request);
  const game = await findGame(bot.db, ticket.gameId);
  if (!game) throw new HttpError(404, "This game is no longer kept.");
  return bot.throttle.admit(game.userId, "tap", async () =>
    route({ bot, ticket, request, session: await loadSession(bot, game.id) }),
  );
}

function failureOf(error: unknown): HttpError | null {
  if (error instanceof PuzzleError) return new HttpError(400, error.describe());
  if (error instanceof Refusal) return new HttpError(429, error.message);
  return error instanceof HttpError ? error : null;
}

/** The server keeps the clock and judges the answer. It never sends a solution or a seed. */
export async function serveLinkApi(bot: Bot, request: IncomingMessage, response: ServerResponse) {
  try {
    sendJson(response, 200, await answer(bot, request));
  } catch (err) {
    const failure = failureOf(err);
    if (!failure) bot.log.error({ err }, "a request from the studio failed");
    const error = failure?.message ?? "Something went wrong on the server. Please try again.";
    sendJson(response, failure?.status ?? 500, { error });
  }
}
