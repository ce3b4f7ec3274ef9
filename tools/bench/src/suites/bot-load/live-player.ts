import type { Change, GameSnapshot, Today } from "@gridwright/browser/live";
import { PING_MS } from "@gridwright/browser/live";
import {
  applyAction,
  type Edit,
  type Game,
  gameState,
  NEW_GAME,
  type Puzzle,
  puzzleInfo,
} from "@gridwright/core";
import { type Random, seededRandom } from "@gridwright/generator/internal";
import { ActivityPage, type Person, type StandIn } from "@gridwright/stand-in";
import { ensure } from "../../harness.ts";

/** Games begin anywhere up to this far on, since a long game costs more to store. */
const MOST_EARLIER_TURNS = 100;

/** Plays one of today's boards without thought, through a WebSocket as the page does. */
export class LivePlayer {
  readonly #page: ActivityPage;
  readonly #gameId: string;
  readonly #puzzle: Puzzle;
  readonly #random: Random;
  readonly #pings: NodeJS.Timeout;
  readonly #edits: Edit[] = [];

  constructor(page: ActivityPage, { id, board }: GameSnapshot, random: Random) {
    ensure(board, "a new game has no board");
    this.#page = page;
    this.#gameId = id;
    this.#puzzle = board.puzzle;
    this.#random = random;
    this.#pings = setInterval(() => page.call("ping", { visible: true }).catch(() => {}), PING_MS);
  }

  static async seat(discord: StandIn, person: Person, origin: string): Promise<LivePlayer> {
    const random = seededRandom(person.user.username);
    const page = await ActivityPage.open(discord, person, origin);
    const { boards } = await page.call<Today>("today");
    const snapshot = await page.call<GameSnapshot>("open", { target: random.pick(boards).target });
    const player = new LivePlayer(page, snapshot, random);
    for (const length of [
      random.below(MOST_EARLIER_TURNS / 2),
      random.below(MOST_EARLIER_TURNS / 2),
    ]) {
      await player.#send(Array.from({ length }, () => player.#nextChange()));
    }
    return player;
  }

  /** Gives the time from when the move was due until the bot said that it was stored. */
  async move(dueAt: number): Promise<number> {
    await this.#send([this.#nextChange()]);
    return performance.now() - dueAt;
  }

  agreesWith(games: ReadonlyMap<string, Game>): boolean {
    const own = applyAction(this.#puzzle, NEW_GAME, { type: "turn", edits: this.#edits });
    const [ours, theirs] = [own, games.get(this.#gameId) ?? NEW_GAME].map((game) =>
      gameState(this.#puzzle, game).position.join(),
    );
    return ours === theirs;
  }

  leave(): void {
    clearInterval(this.#pings);
    this.#page.close();
  }

  #nextChange(): Change {
    const { givens, values } = puzzleInfo(this.#puzzle);
    const open = givens.flatMap((given, cell) => (given === null ? cell : []));
    // The first open cell is left empty, so that no game ends by luck.
    const edit = { cell: this.#random.pick(open.slice(1)), value: this.#random.pick(values).value };
    const serial = this.#edits.push(edit);
    return { sender: "bench", serial, action: { type: "turn", edits: [edit] } };
  }

  async #send(changes: readonly Change[]): Promise<void> {
    await this.#page.call("change", { gameId: this.#gameId, changes });
  }
}
