import { OFFERS } from "@gridwright/generator";
import { type Random, seededRandom } from "@gridwright/generator/internal";
import {
  buttonsOf,
  type Component,
  type Exchange,
  type Guild,
  type Message,
  type Person,
  type StandIn,
} from "@gridwright/stand-in";
import { atPace } from "./pace.ts";

export const TAPS_A_SECOND = 100;

const PLAYERS = 200;
const OPENING_AT_ONCE = 10;
/** The parts of a move, in order. A board has buttons for some of them. */
const STEPS = [/:row:/, /:(column|cell):/, /:value:/];
/** Discord's number for an answer that is the changed message itself. */
const UPDATE_MESSAGE = 7;

interface Tap {
  /** A deferred tap got its board too, but in a second request. */
  readonly outcome: "served" | "deferred" | "refused" | "late";
  /** Both count from when the tap was due, so that a stall of ours hides no wait. */
  readonly acknowledgedMs: number;
  readonly answeredMs: number;
}

function outcomeOf(exchange: Exchange, board: Message): Tap["outcome"] {
  if (exchange.message.id !== board.id) return "refused";
  return exchange.callback === UPDATE_MESSAGE ? "served" : "deferred";
}

/** Plays today's daily without thought: a row, a cell, a number. Mistakes are dearer to show. */
class Player {
  readonly #person: Person;
  readonly #board: Message;
  readonly #random: Random;
  readonly #steps: RegExp[];
  #taps = 0;

  constructor(person: Person, board: Message) {
    this.#person = person;
    this.#board = board;
    this.#random = seededRandom(person.user.username);
    this.#steps = STEPS.filter((step) => this.#buttons(step).length > 0);
  }

  async tap(dueAt: number): Promise<Tap> {
    const choices = this.#buttons(this.#steps[this.#taps++ % this.#steps.length]);
    // A row of givens has no cell to tap.
    const button = choices.length > 0 ? this.#random.pick(choices) : "Undo";
    const lagMs = performance.now() - dueAt;
    const exchange = await this.#person.press(this.#board, button).catch(() => null);
    const answeredMs = performance.now() - dueAt;
    if (exchange?.acknowledgedAfterMs === undefined) {
      return { outcome: "late", acknowledgedMs: answeredMs, answeredMs };
    }
    const acknowledgedMs = lagMs + exchange.acknowledgedAfterMs;
    return { outcome: outcomeOf(exchange, this.#board), acknowledgedMs, answeredMs };
  }

  #buttons(step: RegExp): Component[] {
    return buttonsOf(this.#board).filter(
      ({ custom_id = "", disabled }) => !disabled && step.test(custom_id),
    );
  }
}

/** Players of every kind of puzzle, on both shards, each with a private board open. */
export async function seatPlayers(discord: StandIn, guilds: readonly Guild[]): Promise<Player[]> {
  const kinds = Object.keys(OFFERS);
  const seat = async (index: number) => {
    const { channelId } = guilds[index % guilds.length];
    const person = discord.person(`Tapper ${index}`, { channelId });
    const daily = await person.command(`daily ${kinds[index % kinds.length]}`);
    return new Player(person, (await person.press(daily.message, "Play")).message);
  };
  const players: Player[] = [];
  while (players.length < PLAYERS) {
    const group = Array.from({ length: OPENING_AT_ONCE }, (_, at) => seat(players.length + at));
    players.push(...(await Promise.all(group)));
  }
  return players;
}

export function tapUntil(players: readonly Player[], signal: AbortSignal): Promise<Tap[]> {
  return atPace(TAPS_A_SECOND, signal, (index, dueAt) =>
    players[index % players.length].tap(dueAt),
  );
}
