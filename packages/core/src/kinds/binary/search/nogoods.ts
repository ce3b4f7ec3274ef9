/** A move as one number: `2 * cell + value`. Flipping the lowest bit gives the opposite move. */
export type Choice = number;

/** Moves that no solution has all of. The first two are watched: neither has been made, if possible. */
export interface Nogood {
  readonly choices: Choice[];
  /** How many levels of guessing it spanned when learnt. The fewer, the more often it helps. */
  readonly levels: number;
}

/** What the store needs of the search. */
interface Progress {
  /** 1 for each move that has been made. */
  readonly made: Uint8Array;
  force(choice: Choice, cause: Nogood): void;
}

const FIRST_CAPACITY = 2000;
const CAPACITY_GROWTH = 200;

/** What the search has learnt from its dead ends. */
export class Nogoods {
  /** Nogoods looked at, for the search to charge. */
  visits = 0;
  private all: Nogood[] = [];
  private capacity = FIRST_CAPACITY;
  private watchers: (Nogood[] | undefined)[];

  constructor(cellCount: number) {
    this.watchers = new Array(2 * cellCount).fill(undefined);
  }

  add(nogood: Nogood): void {
    if (nogood.choices.length < 2) return;
    if (this.all.length >= this.capacity) this.forgetWorseHalf();
    this.all.push(nogood);
    this.watch(nogood.choices[0], nogood);
    this.watch(nogood.choices[1], nogood);
  }

  /** After `choice` is made: forces what follows, and gives a nogood that is now complete, if any. */
  propagate(choice: Choice, progress: Progress): Nogood | null {
    const watchers = this.watchers[choice];
    if (!watchers) return null;
    const { made } = progress;
    for (let index = watchers.length - 1; index >= 0; index--) {
      this.visits++;
      const nogood = watchers[index];
      const partner = nogood.choices[0] ^ nogood.choices[1] ^ choice;
      if (made[partner ^ 1]) continue;
      if (this.rewatch(nogood, choice, partner, made)) {
        watchers[index] = watchers[watchers.length - 1];
        watchers.pop();
      } else if (made[partner]) return nogood;
      else progress.force(partner ^ 1, nogood);
    }
    return null;
  }

  private rewatch(nogood: Nogood, choice: Choice, partner: Choice, made: Uint8Array): boolean {
    const { choices } = nogood;
    for (let index = 2; index < choices.length; index++) {
      const unmade = choices[index];
      if (made[unmade]) continue;
      choices[0] = partner;
      choices[1] = unmade;
      choices[index] = choice;
      this.watch(unmade, nogood);
      return true;
    }
    return false;
  }

  private watch(choice: Choice, nogood: Nogood): void {
    this.watchers[choice] ??= [];
    this.watchers[choice].push(nogood);
  }

  private forgetWorseHalf(): void {
    const newestFirst = this.all.reverse();
    const kept = newestFirst.sort((a, b) => a.levels - b.levels).slice(0, this.capacity / 2);
    this.all = [];
    this.watchers.fill(undefined);
    this.capacity += CAPACITY_GROWTH;
    for (const nogood of kept.reverse()) this.add(nogood);
  }
}
