import { listOf } from "@gridwright/core";
import { RESTJSONErrorCodes as Code, DiscordAPIError, HTTPError, RateLimitError } from "discord.js";
import { POSTING_PERMISSIONS, permissionName } from "../discord/permissions.ts";
import { MINUTE, SECOND } from "../time.ts";

interface Failure {
  /** For the admin, in `/schedule status`. `null` for a wait that is nobody's fault. */
  readonly reason: string | null;
  /** `null`: today's post is given up. */
  readonly retryInMs: number | null;
  /** Tomorrow's would fail too, until someone runs `/setup`. */
  readonly pauses?: true;
  /** Only the server's admin can put it right, so they are told. */
  readonly needsAdmin?: true;
}

function refusalOf({ code, status }: DiscordAPIError, channel: string): Failure {
  if (code === Code.UnknownChannel) {
    const reason = "The channel was deleted, so posting has stopped. Choose another with `/setup`.";
    return { reason, retryInMs: null, pauses: true, needsAdmin: true };
  }
  if (code === Code.MissingAccess || code === Code.MissingPermissions) {
    const needed = listOf(POSTING_PERMISSIONS.map(permissionName));
    const reason = `I lack a permission in ${channel}, where I need ${needed}.`;
    return { reason, retryInMs: null, needsAdmin: true };
  }
  return { reason: `Discord refused the post (status ${status}, code ${code}).`, retryInMs: null };
}

const REQUEST_TIMED_OUT = 408;

function isFinalRefusal(error: unknown): error is DiscordAPIError {
  return error instanceof DiscordAPIError && error.status !== REQUEST_TIMED_OUT;
}

/** True when Discord certainly stored nothing. */
export function wasRejected(error: unknown): boolean {
  return error instanceof RateLimitError || isFinalRefusal(error);
}

export function failureOf(error: unknown, channelId: string, attempts: number): Failure {
  if (error instanceof RateLimitError) {
    return { reason: null, retryInMs: Math.ceil(Math.max(error.retryAfter, 0)) };
  }
  // A refused token ends the process, and the post waits for the next one.
  if (isFinalRefusal(error) && error.status !== 401) {
    return refusalOf(error, `<#${channelId}>`);
  }
  const hasStatus = error instanceof HTTPError || error instanceof DiscordAPIError;
  const cause = hasStatus ? `Discord answered ${error.status}` : "The post did not go through";
  const retryInMs = Math.min(SECOND * 2 ** attempts, MINUTE);
  return { reason: `${cause}; such a failure is retried.`, retryInMs };
}

const THREAD_FAILURES: Record<number, string> = {
  [Code.MissingAccess]: "I need Create Public Threads there",
  [Code.MissingPermissions]: "I need Create Public Threads there",
  [Code.MaximumActiveThreads]: "the server has reached Discord's limit of active threads",
  [Code.MaximumActiveAnnouncementThreads]:
    "the server has reached Discord's limit of active announcement threads",
};

export function threadFailureOf(error: unknown): string {
  const cause = THREAD_FAILURES[Object(error).code] ?? "Discord did not open it";
  return `The post went out without its thread, because ${cause}.`;
}
