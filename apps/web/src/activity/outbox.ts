import { type Change, isStored, type Stored } from "@gridwright/browser/live";
import { forget, keysFrom, load, newKey, save } from "../storage/store.ts";

/**
 * The changes that the bot has yet to store, by game. Where there is local storage they outlast the
 * page, and the next page to open that game sends them. The bot ignores any that it gets twice.
 */
export class Outbox {
  readonly #sender = newKey("page").replace(".", "-");
  readonly #changes = new Map<string, readonly Change[]>();
  #lastSerial = 0;

  for(gameId: string): readonly Change[] {
    return this.#changes.get(gameId) ?? [];
  }

  /** A game that has changes waiting. */
  get nextGame(): string | undefined {
    return [...this.#changes.keys()][0];
  }

  add(gameId: string, change: Pick<Change, "action" | "effects">): void {
    const numbered = { ...change, sender: this.#sender, serial: ++this.#lastSerial };
    this.#set(gameId, [...this.for(gameId), numbered]);
  }

  /** Takes over what other pages on this device have left unsent. */
  adopt(gameId: string): void {
    const keys = keysFrom(`outbox.${gameId}.`).filter((key) => key !== this.#keyOf(gameId));
    const left = keys.flatMap((key) => (load(key)?.changes as Change[] | undefined) ?? []);
    this.#set(gameId, [...left, ...this.for(gameId)]);
    keys.forEach(forget);
  }

  confirm(gameId: string, stored: Stored): void {
    const waiting = this.for(gameId).filter((change) => !isStored(change, stored));
    if (waiting.length < this.for(gameId).length) this.#set(gameId, waiting);
  }

  discard(gameId: string): void {
    this.#set(gameId, []);
  }

  #keyOf(gameId: string): string {
    return `outbox.${gameId}.${this.#sender}`;
  }

  #set(gameId: string, changes: readonly Change[]): void {
    if (changes.length > 0) {
      this.#changes.set(gameId, changes);
      save(this.#keyOf(gameId), { changes });
    } else {
      this.#changes.delete(gameId);
      forget(this.#keyOf(gameId));
    }
  }
}
