import { Counter, Gauge, Histogram, Registry } from "prom-client";
import { type Clock, MINUTE } from "../time.ts";

/** A full disk fails some writes and not others, so one success does not mean that all is well. */
const QUERY_FAILURE_COUNTS_FOR = MINUTE;
/** Longer than the wait before a post's next attempt. */
const POST_FAILURE_COUNTS_FOR = 5 * MINUTE;

/** `refused`: Discord said no, or asked us to wait. `failed`: the fault is on our side. */
type PostOutcome = "sent" | "refused" | "failed";
type InteractionOutcome = "answered" | "refused" | "expired" | "failed";

/** What the rest of the bot reports, for `/health` and `/metrics`. */
export class Monitor {
  readonly registry = new Registry();
  readonly lastBackup = new Gauge(
    this.describe("last_backup_timestamp_seconds", "When the newest daily backup was written."),
  );
  readonly #now: Clock;
  readonly #interactions = new Histogram({
    ...this.describe("interaction_seconds", "The time taken to answer commands and buttons."),
    labelNames: ["outcome"],
    buckets: [0.05, 0.15, 0.5, 1, 3, 10, 60],
  });
  readonly #posts = new Counter({
    ...this.describe("post_attempts_total", "Attempts to send a daily post."),
    labelNames: ["outcome"],
  });
  readonly #queryFailures = new Counter(
    this.describe("query_failures_total", "Database queries that failed."),
  );
  /** By server, when a post last failed for a reason of ours. */
  readonly #failingPosts = new Map<string, number>();
  #lastQueryFailure: { error: unknown; at: number } | null = null;

  constructor(now: Clock) {
    this.#now = now;
  }

  /** The options that make a metric one of ours. */
  describe(name: string, help: string) {
    return { name: `gridwright_${name}`, help, registers: [this.registry] };
  }

  noteInteraction(outcome: InteractionOutcome, seconds: number): void {
    this.#interactions.observe({ outcome }, seconds);
  }

  notePost({ serverId, kind }: { serverId: string; kind: string }, outcome: PostOutcome): void {
    this.#posts.inc({ outcome });
    if (outcome === "failed") this.#failingPosts.set(`${serverId}/${kind}`, this.#now());
    else this.#failingPosts.delete(`${serverId}/${kind}`);
  }

  noteQueryFailure(error: unknown): void {
    this.#queryFailures.inc();
    this.#lastQueryFailure = { error, at: this.#now() };
  }

  /** The error of a query that failed in the last minute, if one did. */
  get recentQueryFailure(): unknown {
    const last = this.#lastQueryFailure;
    return last && this.#isWithin(QUERY_FAILURE_COUNTS_FOR, last.at) ? last.error : undefined;
  }

  get hasFailingPosts(): boolean {
    return [...this.#failingPosts.values()].some((at) =>
      this.#isWithin(POST_FAILURE_COUNTS_FOR, at),
    );
  }

  #isWithin(span: number, time: number): boolean {
    return Math.abs(this.#now() - time) < span;
  }
}
