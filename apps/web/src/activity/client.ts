import {
  applyChange,
  type Company,
  describeAction,
  type GameSnapshot,
  type GameTarget,
  MAX_CHANGES,
  type Race,
  type RaceStep,
  type Today,
  type Welcome,
} from "@gridwright/browser/live";
import type { Game, GameAction } from "@gridwright/core";
import { attempt } from "../storage/store.ts";
import { type CallError, Connection, type TokenSource, unreachable } from "./connection.ts";
import { Outbox } from "./outbox.ts";
import { takeUnreportedEdits } from "./unreported.ts";

export type Screen =
  | { readonly name: "today" }
  | { readonly name: "game"; readonly target: GameTarget }
  | { readonly name: "race"; readonly raceId: string };

/** Something that the bot sent, and when it came by this device's clock. */
export type Received<T> = T & { readonly at: number };

export interface State {
  readonly welcome: Welcome | null;
  /** The connection has failed, and has not yet come back. */
  readonly isOffline: boolean;
  /** Why the page cannot go on. */
  readonly refusal: string | null;
  /** Why the last request failed. */
  readonly problem: string | null;
  readonly screen: Screen;
  readonly today: Received<Today> | null;
  /** The open game as the bot has it, but with this page's waiting changes played on its board. */
  readonly game: Received<GameSnapshot> | null;
  readonly race: Received<Race> | null;
  readonly company: Company;
}

const RESEND_MS = 1000;

const received = <T extends object>(data: T): Received<T> => ({ ...data, at: Date.now() });

/** A race may not have begun, so its countdown opens before its board. */
function screenFor(target: GameTarget): Screen {
  return "raceId" in target ? { name: "race", ...target } : { name: "game", target };
}

/** What the page shows, kept in step with the bot. A move is drawn at once and sent afterwards. */
export class Client {
  state: State = {
    welcome: null,
    isOffline: false,
    refusal: null,
    problem: null,
    screen: { name: "today" },
    today: null,
    game: null,
    race: null,
    company: { players: [], count: 0 },
  };
  onChange = () => {};
  readonly connection: Connection;
  readonly #outbox = new Outbox();
  #sending: Promise<void> | null = null;

  constructor(tokens: TokenSource) {
    this.connection = new Connection(tokens, {
      onOpen: (welcome) => {
        const target = this.state.welcome ? null : welcome.wanted;
        this.#set({
          welcome,
          isOffline: false,
          ...(target && { screen: screenFor(target) }),
        });
        this.#load();
      },
      onDrop: () => this.#set({ isOffline: true }),
      onRefusal: ({ message }) => this.#set({ refusal: message }),
      onPush: ({ push, data }) => {
        if (push === "game") this.#receive(data);
        else if (push === "wanted") this.show(screenFor(data));
        else if (push === "company") this.#set({ company: data });
        else if (push === "race") this.#receiveRace(data);
        else this.#set({ game: null, problem: "This game is no longer kept." });
      },
    });
  }

  show(screen: Screen): void {
    this.#set({ screen, game: null, race: null, problem: null });
    this.#load();
  }

  dismissProblem(): void {
    this.#set({ problem: null });
  }

  act(action: GameAction, next: Game): void {
    const { game } = this.state;
    if (!game?.board) return;
    const { puzzle } = game.board;
    this.#outbox.add(game.id, describeAction(puzzle, game.board.game, action));
    this.#set({ game: { ...game, board: { puzzle, game: next } }, problem: null });
    this.#send();
  }

  async hint(gameId: string) {
    await this.#sendFirst();
    const answer = await this.connection.call("hint", { gameId });
    this.#receive(answer.snapshot);
    return answer;
  }

  pause(gameId: string, paused: boolean): Promise<void> {
    return this.#attempt(async () => {
      await this.#sendFirst();
      this.#receive(await this.connection.call("pause", { gameId, paused }));
    });
  }

  another(gameId: string): Promise<void> {
    return this.#attempt(async () =>
      this.#enter(await this.connection.call("another", { gameId })),
    );
  }

  race(raceId: string, step: RaceStep): Promise<void> {
    return this.#attempt(async () => {
      const race = await this.connection.call("race", { raceId, step });
      this.#set({ screen: { name: "race", raceId: race.id }, game: null, race: received(race) });
    });
  }

  #set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.onChange();
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    this.dismissProblem();
    await work().catch(({ message }) => this.#set({ problem: message }));
  }

  /** Asks for what the screen shows: when it opens, and after every reconnection. */
  async #load(): Promise<void> {
    const { screen } = this.state;
    const isWanted = () => this.state.screen === screen;
    const { connection } = this;
    try {
      await this.#send();
      if (!isWanted()) return;
      if (screen.name === "today") {
        this.#set({ today: received(await connection.call("today", {})) });
      } else if (screen.name === "race") {
        this.#receiveRace(await connection.call("race", { raceId: screen.raceId, step: "watch" }));
      } else {
        const snapshot = await connection.call("open", { target: screen.target });
        if (isWanted()) this.#enter(snapshot);
      }
    } catch (error) {
      const { isTemporary, message } = error as CallError;
      if (!isTemporary) this.#set({ problem: isWanted() ? message : null });
      else if (!this.state.isOffline) setTimeout(() => isWanted() && this.#load(), RESEND_MS);
    }
  }

  #enter(snapshot: GameSnapshot): void {
    const { id: gameId } = snapshot;
    this.#outbox.adopt(gameId);
    this.#set({ screen: { name: "game", target: { gameId } }, game: this.#merged(snapshot) });
    const { board } = this.state.game ?? snapshot;
    const edits = board ? takeUnreportedEdits(gameId, board.puzzle, board.game) : [];
    if (edits.length > 0) this.#outbox.add(gameId, { action: { type: "turn", edits } });
    this.#send();
  }

  #receive(snapshot: GameSnapshot): void {
    const game = this.#merged(snapshot);
    if (this.state.game?.id === game.id) this.#set({ game });
  }

  #receiveRace(race: Race): void {
    const { screen, game } = this.state;
    const shown = screen.name === "race" ? screen.raceId : game?.raceId;
    if (shown === race.id) this.#set({ race: received(race) });
  }

  /** The bot's game, with the changes that it has not yet stored played on top. */
  #merged(snapshot: GameSnapshot): Received<GameSnapshot> {
    const { id, board, stored, finish } = snapshot;
    if (finish) this.#outbox.discard(id);
    else this.#outbox.confirm(id, stored);
    if (!board) return received(snapshot);
    const shown = this.state.game?.id === id ? this.state.game.board : null;
    const puzzle = shown?.puzzle ?? board.puzzle;
    const game = this.#outbox
      .for(id)
      .reduce((sum, change) => attempt(() => applyChange(puzzle, sum, change)) ?? sum, board.game);
    // The same objects as before, so that a mere confirmation redraws nothing.
    const isSame = shown && JSON.stringify(shown.game) === JSON.stringify(game);
    return received({ ...snapshot, board: isSame ? shown : { puzzle, game } });
  }

  /** The bot needs every move before it can give a hint or pause. */
  async #sendFirst(): Promise<void> {
    await this.#send();
    if (this.#outbox.nextGame) throw unreachable();
  }

  #send(): Promise<void> {
    this.#sending ??= this.#sendAll().finally(() => {
      this.#sending = null;
    });
    return this.#sending;
  }

  async #sendAll(): Promise<void> {
    for (let gameId = this.#outbox.nextGame; gameId; gameId = this.#outbox.nextGame) {
      const changes = this.#outbox.for(gameId).slice(0, MAX_CHANGES);
      try {
        this.#receive(await this.connection.call("change", { gameId, changes }));
      } catch (error) {
        const { isTemporary, status, message } = error as CallError;
        if (isTemporary || status === 401) {
          if (status > 401) setTimeout(() => this.#send(), RESEND_MS);
          return;
        }
        this.#outbox.discard(gameId);
        this.#set({ problem: message });
        setTimeout(() => this.#load());
      }
    }
  }
}
