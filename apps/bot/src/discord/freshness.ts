import { type Client, Events, GatewayDispatchEvents, type Interaction } from "discord.js";
import { type Clock, SECOND } from "../time.ts";

/** Of Discord's three seconds, this leaves one for the answer. */
const OLDEST_ANSWERABLE = 2 * SECOND;

/**
 * An interaction that arrives after its three seconds has already failed on the member's screen,
 * so it must have no effect. That happens when a resumed session replays what it missed, and when
 * a connection stalls.
 */
export class Freshness {
  readonly #now: Clock;
  readonly #replayingShards = new Set<number>();
  #isReplay = false;
  /** The apparent age of the last fresh interaction, which is mostly the error of our clock. */
  #usualAge = 0;

  constructor(client: Client, now: Clock) {
    this.#now = now;
    client.on(Events.ShardReconnecting, (shard) => this.#replayingShards.add(shard));
    // Unlike a shard's status, these events keep their order among the interactions.
    for (const event of [GatewayDispatchEvents.Resumed, GatewayDispatchEvents.Ready]) {
      client.ws.on(event, (_, shard) => this.#replayingShards.delete(shard));
    }
    client.ws.on(GatewayDispatchEvents.InteractionCreate, (_, shard) => {
      this.#isReplay = this.#replayingShards.has(shard);
    });
  }

  /** Call it as the interaction arrives. Only Discord can tell whether a doubtful one is alive. */
  judge(interaction: Interaction): "fresh" | "doubtful" | "expired" {
    const age = this.#now() - interaction.createdTimestamp;
    const looksOld = age - this.#usualAge > OLDEST_ANSWERABLE;
    if (this.#isReplay) return looksOld ? "expired" : "doubtful";
    if (looksOld) return "doubtful";
    // An older one is not taken as usual, or a stall that grew slowly would go unseen.
    this.#usualAge = Math.min(this.#usualAge, age);
    return "fresh";
  }

  /** Discord accepted an answer to a doubtful interaction, so its apparent age was our clock's. */
  confirm(interaction: Interaction): void {
    this.#usualAge = this.#now() - interaction.createdTimestamp;
  }
}
