/** Trouble for the next requests whose "METHOD /path" matches. */
export interface Fault {
  readonly match: RegExp;
  /** Answer with this status; close the connection; or never answer. */
  readonly outcome: number | "close" | "hang";
  /** Carry the request out first, as when Discord stores a message and then fails. */
  readonly afterStoring?: boolean;
  /** Discord's own error code, for a status. */
  readonly code?: number;
  /** For 429. */
  readonly retryAfterSeconds?: number;
  /** By default 1. */
  readonly times?: number;
  /** Called just before the outcome: the moment to kill a process. */
  readonly onHit?: () => void;
}

export class Faults {
  #waiting: { fault: Fault; left: number }[] = [];

  add(fault: Fault): void {
    this.#waiting.push({ fault, left: fault.times ?? 1 });
  }

  clear(): void {
    this.#waiting = [];
  }

  take(request: string): Fault | undefined {
    const entry = this.#waiting.find(({ fault, left }) => left > 0 && fault.match.test(request));
    if (entry) entry.left--;
    return entry?.fault;
  }
}

/** Discord's global limit, in windows of one second. */
export class RateLimit {
  readonly #perSecond: number;
  #windowEnds = 0;
  #used = 0;

  constructor(perSecond: number) {
    this.#perSecond = perSecond;
  }

  /** Counts a request: 0 if it may go ahead, or else the seconds to wait. */
  wait(): number {
    const now = performance.now();
    if (now >= this.#windowEnds) [this.#windowEnds, this.#used] = [now + 1000, 0];
    return ++this.#used <= this.#perSecond ? 0 : (this.#windowEnds - now) / 1000;
  }
}
