import type { Position, Puzzle } from "@gridwright/core";

export interface LinkedGame {
  readonly title: string;
  readonly puzzle: Puzzle;
  readonly position: Position;
  readonly elapsedMs: number;
  readonly hints: number;
  readonly solved: boolean;
}

export interface Ruling {
  readonly status: "solved" | "incomplete" | "wrong";
  readonly elapsedMs: number;
  readonly hints: number;
  readonly message: string;
}

const PATIENCE_MS = 20_000;

/** The bot that served this page. It keeps the clock, counts the hints and judges the answer. */
export function refereeFor(token: string) {
  async function ask<Answer>(path: string, body?: object): Promise<Answer> {
    const response = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${encodeURI(token)}`, "content-type": "application/json" },
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).catch(() => {
      throw new Error("The bot could not be reached. Your progress is kept on this device.");
    });
    const answer = await response.json().catch(() => undefined);
    if (response.ok && answer) return answer;
    throw new Error(
      answer?.error ??
        "The bot did not answer at this address. Press Play in Discord for a new link.",
    );
  }
  return {
    game: () => ask<LinkedGame>("game"),
    hint: (position: Position) => ask<{ hints: number }>("hint", { position }),
    answer: (position: Position) => ask<Ruling>("answer", { position }),
  };
}

export type Referee = ReturnType<typeof refereeFor>;
