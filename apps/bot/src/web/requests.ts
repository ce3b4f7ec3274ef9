import type { IncomingMessage } from "node:http";
import { PuzzleError } from "@gridwright/core";
import { BusyError } from "@gridwright/runtime";
import type { Bot } from "../bot.ts";
import { Refusal } from "../errors.ts";
import { MissingGame } from "../play/sessions.ts";
import type { LinkGrant, Member } from "./links.ts";

const MAX_BODY_BYTES = 16 * 1024;

/** A request's failure as a page is told of it, over HTTP and over the WebSocket alike. */
export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Logs a fault of ours, and tells the page nothing about it. */
export function failureOf({ log }: Bot, err: unknown): HttpError {
  if (err instanceof HttpError) return err;
  if (err instanceof PuzzleError) return new HttpError(400, err.describe());
  if (err instanceof MissingGame) return new HttpError(404, "This game is no longer kept.");
  if (err instanceof Refusal) return new HttpError(409, err.message);
  if (err instanceof BusyError) return new HttpError(503, "The bot is busy. Please try again.");
  log.error({ err }, "a request from a page failed");
  return new HttpError(500, "Something went wrong on the server. Please try again.");
}

/** Runs `work` unless this player is asking too fast. */
export async function throttled<T>(
  { throttle }: Bot,
  userId: string,
  weight: "tap" | "request",
  work: () => Promise<T>,
): Promise<T> {
  await throttle
    .admit(userId, weight, async () => {})
    .catch(({ message }) => {
      throw new HttpError(429, message);
    });
  return work();
}

export async function readJson(request: IncomingMessage): Promise<Record<string, unknown>> {
  let text = "";
  for await (const chunk of request.setEncoding("latin1").iterator({ destroyOnReturn: false })) {
    text += chunk;
    if (text.length > MAX_BODY_BYTES) throw new HttpError(413, "That is too much for one board.");
  }
  try {
    return Object(JSON.parse(text));
  } catch {
    throw new HttpError(400, "The request is not JSON.");
  }
}

export function bearerOf({ links }: Bot, token: unknown): LinkGrant | Member {
  const bearer = links?.read(String(token)) ?? "forged";
  if (typeof bearer !== "string") return bearer;
  const problem = bearer === "expired" ? "has expired" : "is not valid";
  throw new HttpError(401, `This link ${problem}. Press Play in Discord for a new one.`);
}
