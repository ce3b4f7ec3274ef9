import type { Game, GameHint, Position, Puzzle } from "@gridwright/core";
import type { Change, Stored } from "./changes.ts";

/** The answer to `POST api/sign-in`. */
export interface SignedIn {
  /** Discord's token, for the SDK. */
  readonly accessToken: string;
  /** The bot's token, for `hello`. */
  readonly token: string;
}

/** A game to open: one that exists, a daily, or the player's game in a race. */
export type GameTarget =
  | { readonly gameId: string }
  | { readonly kind: string; readonly number: number }
  | { readonly raceId: string };

export interface Switches {
  readonly automaticCrosses: boolean;
  readonly errorMarks: boolean;
}

export interface Finish {
  /** `null` for a game that was helped or has no time. */
  readonly elapsedMs: number | null;
  /** Rank, streak and the like, as sentences. */
  readonly lines: readonly string[];
  readonly shareText: string;
  /** The next of today's boards that the player has not solved. */
  readonly next: { readonly title: string; readonly target: GameTarget } | null;
}

/** A game as the bot has stored it. It never holds a solution or a seed. */
export interface GameSnapshot {
  readonly id: string;
  /** It rises with each change, from any screen. */
  readonly revision: number;
  readonly title: string;
  readonly detail: string;
  /** `null` while the game is paused. */
  readonly board: { readonly puzzle: Puzzle; readonly game: Game } | null;
  readonly stored: Stored;
  /** `null` for a game that has no time. */
  readonly elapsedMs: number | null;
  readonly canPause: boolean;
  readonly hints: number;
  /** Whether a hint would end an unaided run on a daily. */
  readonly isUnaided: boolean;
  readonly raceId: string | null;
  readonly finish: Finish | null;
}

export interface DailyEntry {
  readonly target: GameTarget;
  readonly title: string;
  readonly detail: string;
  /** Whether this server posts it. Those come first. */
  readonly isPosted: boolean;
  readonly state: "new" | "started" | "solved";
  readonly elapsedMs: number | null;
  /** A solved sample of the kind. Today's board is not shown until its clock starts. */
  readonly sample: { readonly puzzle: Puzzle; readonly position: Position };
}

export interface Racer {
  readonly userId: string;
  readonly name: string;
  readonly progress: number;
  readonly elapsedMs: number | null;
  readonly gaveUp: boolean;
  readonly place: number | null;
}

export interface Race {
  readonly id: string;
  readonly title: string;
  readonly detail: string;
  readonly phase: "lobby" | "countdown" | "running" | "over";
  readonly startsInMs: number;
  /** Best first. */
  readonly racers: readonly Racer[];
}

export type RaceStep = "watch" | "join" | "leave" | "start" | "rematch";

export interface Today {
  readonly streak: number;
  readonly nextDayInMs: number;
  readonly boards: readonly DailyEntry[];
  /** The player's unfinished race, or one that is open in this channel. */
  readonly race: Race | null;
}

/** Another member, and how far they are from 0 to 1. Their moves are never sent. */
export interface OtherPlayer {
  readonly id: string;
  readonly name: string;
  readonly title: string;
  readonly progress: number;
}

export interface Company {
  /** The first few. */
  readonly players: readonly OtherPlayer[];
  readonly count: number;
}

export interface Welcome {
  readonly userId: string;
  readonly switches: Switches;
  /** The board whose Play button the player has just pressed, or the link's game. */
  readonly wanted: GameTarget | null;
}

/** What a page can ask over the WebSocket. `hello` comes first, and a link opens only its own game. */
export interface Calls {
  hello(params: { token: string }): Welcome;
  /** Keeps the connection open, and says whether the page is in view. */
  ping(params: { visible: boolean }): null;
  today(params: object): Today;
  /** The page then hears of every change to this game. */
  open(params: { target: GameTarget }): GameSnapshot;
  /** Opens a practice board like this game's. */
  another(params: { gameId: string }): GameSnapshot;
  change(params: { gameId: string; changes: readonly Change[] }): GameSnapshot;
  pause(params: { gameId: string; paused: boolean }): GameSnapshot;
  hint(params: { gameId: string }): {
    hint: GameHint;
    lesson: string | null;
    snapshot: GameSnapshot;
  };
  /** Posts the result in Discord, and says where. */
  share(params: { gameId: string }): string;
  /** The page then hears how that race goes. A rematch gives the new race. */
  race(params: { raceId: string; step: RaceStep }): Race;
  prefer(params: Switches): null;
}

/** What the bot sends without being asked. */
export interface Pushes {
  game: GameSnapshot;
  /** The open game is no longer kept. */
  gone: null;
  company: Company;
  race: Race;
  /** The player has pressed Play in Discord. */
  wanted: GameTarget;
}

export type Method = keyof Calls;
export type Params<M extends Method> = Parameters<Calls[M]>[0];
export type Result<M extends Method> = ReturnType<Calls[M]>;

export type BotMessage =
  | { readonly id: number; readonly result: unknown }
  /** `status` means what it does in HTTP. */
  | { readonly id: number; readonly status: number; readonly error: string }
  | { [P in keyof Pushes]: { readonly push: P; readonly data: Pushes[P] } }[keyof Pushes];

export const PING_MS = 20_000;
export const MAX_CHANGES = 50;
