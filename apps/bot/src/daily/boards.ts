import { createHmac } from "node:crypto";
import { positionOf, validated } from "@gridwright/core";
import { type GenerateRequest, WEEKDAYS } from "@gridwright/generator";
import { altText } from "@gridwright/render";
import type { Pool } from "@gridwright/runtime";
import { LRUCache } from "lru-cache";
import type { Upload } from "../discord/message.ts";
import {
  type Board,
  type DailyBoard,
  type DailyId,
  findBoard,
  issueBoard,
} from "../storage/boards.ts";
import type { Database } from "../storage/schema.ts";
import { galleryScene } from "../views/gallery.ts";
import { weekdayOf } from "./calendar.ts";
import { dailyOrder, recipeOf } from "./kinds.ts";

/** A designed board for practice. It keeps nothing of the seed. */
export async function makeBoard(pool: Pool, request: GenerateRequest): Promise<Board> {
  const made = await pool.run("generate", [{ ...request, designed: true }]);
  if (!made.solution || !made.difficulty) throw new Error("The generator made a fixture.");
  const puzzle = validated(made);
  const { difficulty, generator } = made;
  const solution = positionOf(puzzle, made.solution);
  return { kind: request.kind, number: null, puzzle, solution, difficulty, generator };
}

/** Makes each thing once, however many ask for it together, and forgets a failure. */
class PromiseCache<T> {
  readonly #items = new LRUCache<string, Promise<T>>({ max: 100 });

  get(key: string, make: () => Promise<T>): Promise<T> {
    let item = this.#items.get(key);
    if (!item) {
      item = make();
      this.#items.set(key, item);
      item.catch(() => this.#items.delete(key));
    }
    return item;
  }
}

type Picture = Omit<Upload, "name">;

/** The installation's one board for each series and number, and its pictures. */
export class DailyBoards {
  readonly #db: Database;
  readonly #pool: Pool;
  readonly #secret: string;
  readonly #boards = new PromiseCache<DailyBoard>();
  readonly #pictures = new PromiseCache<Picture>();
  readonly #galleries = new PromiseCache<Uint8Array>();

  constructor(db: Database, pool: Pool, secret: string) {
    this.#db = db;
    this.#pool = pool;
    this.#secret = secret;
  }

  get({ kind, number }: DailyId): Promise<DailyBoard> {
    const load = async () =>
      (await findBoard(this.#db, { kind, number })) ?? this.#issue({ kind, number });
    return this.#boards.get(`${kind}/${number}`, load);
  }

  picture(board: DailyBoard, side: "puzzle" | "answer"): Promise<Picture> {
    const view = side === "answer" ? { position: board.solution } : {};
    return this.#pictures.get(`${board.kind}/${board.number}/${side}`, async () => ({
      bytes: await this.#pool.run("renderPng", [board.puzzle, view]),
      description: altText(board.puzzle, view),
    }));
  }

  /** One picture of several boards of a day, or of their covers. */
  gallery(boards: readonly DailyBoard[], sealed: boolean): Promise<Uint8Array> {
    const key = [sealed, ...boards.map(({ kind, number }) => `${kind}/${number}`)].join();
    return this.#galleries.get(key, () =>
      this.#pool.run("scenePng", [galleryScene(boards, sealed)]),
    );
  }

  async #issue({ kind, number }: DailyId): Promise<DailyBoard> {
    // Hashed, so that working one day's seed out from its board would tell nothing of the next.
    const seed = createHmac("sha256", this.#secret).update(`${kind}/${number}`).digest("hex");
    const recipe = recipeOf(kind);
    // A recipe's own daily rises by rating from Monday to Sunday.
    const order =
      kind === recipe ? { weekday: WEEKDAYS[weekdayOf(number)] } : dailyOrder({ kind, number });
    const board = await makeBoard(this.#pool, { kind: recipe, seed, ...order });
    return issueBoard(this.#db, { ...board, kind, number });
  }
}
