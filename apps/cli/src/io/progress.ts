import { grouped } from "./terminal.ts";

const QUIET_AT_FIRST_MS = 400;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;

/** A bar on standard error, for work that turns out long, where that is a terminal. */
export class Progress {
  readonly #noun: string;
  readonly #startedAt = performance.now();
  #nextDrawAt = this.#startedAt + QUIET_AT_FIRST_MS;
  #shown = false;

  constructor(noun: string) {
    this.#noun = noun;
  }

  /** `share` of the whole runs from 0 to 1, and is left out when the whole is unknown. */
  update(done: number, share?: number): void {
    const now = performance.now();
    if (!process.stderr.isTTY || now < this.#nextDrawAt) return;
    this.#nextDrawAt = now + REDRAW_MS;
    const count = `${grouped(done)} ${this.#noun}`;
    process.stderr.write(`\r${share ? this.#bar(Math.min(share, 1), count, now) : count}\x1b[K`);
    this.#shown = true;
  }

  /** Call before anything else is written to the terminal. */
  clear(): void {
    if (this.#shown) process.stderr.write("\r\x1b[K");
    this.#shown = false;
  }

  #bar(share: number, count: string, now: number): string {
    const bar = "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    const secondsLeft = Math.ceil((((now - this.#startedAt) / share) * (1 - share)) / 1000);
    return `${bar} ${Math.floor(share * 100)}%  ${count}, ${secondsLeft} s left`;
  }
}
