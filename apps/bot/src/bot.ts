import type { Client } from "discord.js";
import type { LRUCache } from "lru-cache";
import type { Background } from "./background.ts";
import type { DailyBoards } from "./daily/boards.ts";
import type { Throttle } from "./discord/throttle.ts";
import type { Log } from "./log.ts";
import type { ClockCheck } from "./monitoring/clock-check.ts";
import type { Monitor } from "./monitoring/monitor.ts";
import type { ButtonBoards } from "./play/button-boards.ts";
import type { Feed } from "./play/feed.ts";
import type { PacedApi } from "./posting/paced-api.ts";
import type { Queues } from "./queues.ts";
import type { Settings } from "./settings.ts";
import type { GameRow } from "./storage/games.ts";
import type { Preferences } from "./storage/players.ts";
import type { Database } from "./storage/schema.ts";
import type { Clock } from "./time.ts";
import type { Links } from "./web/links.ts";
import type { Workers } from "./workers.ts";

/** What every part of a running bot shares. */
export interface Bot {
  readonly settings: Settings;
  readonly now: Clock;
  readonly startedAt: number;
  readonly log: Log;
  readonly background: Background;
  readonly monitor: Monitor;
  readonly clock: ClockCheck;
  readonly db: Database;
  readonly client: Client;
  /** For every request that counts against Discord's global rate limit. */
  readonly api: PacedApi;
  readonly workers: Workers;
  readonly boards: DailyBoards;
  readonly throttle: Throttle;
  readonly queues: Queues;
  readonly feed: Feed;
  /** By id, the games that this process has lately stored. Another may have changed them since. */
  readonly recentGames: LRUCache<string, GameRow>;
  /** By player, kept for a few seconds so that a run of taps need not read them each time. */
  readonly recentPreferences: LRUCache<string, Preferences>;
  readonly buttonBoards: ButtonBoards;
  /** Application emoji as `<:name:id>`, by name. Empty until all of them exist. */
  readonly tiles: Record<string, string>;
  /** `null` without `PUBLIC_URL`. */
  readonly links: Links | null;
}
