import { highestBit } from "../../grid/bits.ts";

const FITS = 16;

/**
 * Finds which candidates of a line appear in some order of its towers that meets its clues.
 *
 * It does not list the orders, of which a line of 12 has 479 million. All that the rest of a line
 * needs to know of its start is the set of heights used and the number of towers still owed to a
 * clue, so each such state is visited once, and only while it may support a new candidate.
 */
export class OrderFilter {
  /** The states that the last call visited, as a measure of work. */
  visits = 0;
  private readonly size: number;
  private readonly tallest: number;
  /** For each set of used heights: bit `owed` once visited, and bit `FITS + owed` if it fits. */
  private readonly memory: Int32Array;
  private readonly candidates: Int32Array;
  /** For each place, its candidates that no order has used so far. */
  private readonly unsupported: Int32Array;
  /** The same for each place and all after it. */
  private readonly unsupportedOnwards: Int32Array;
  /** For each place, the heights that no later place can take. */
  private readonly due: Int32Array;
  private lastPlaceOfTallest = 0;
  private farClue = 0;

  constructor(size: number) {
    this.size = size;
    this.tallest = 1 << (size - 1);
    this.memory = new Int32Array(1 << size);
    this.candidates = new Int32Array(size);
    this.unsupported = new Int32Array(size);
    this.unsupportedOnwards = new Int32Array(size + 1);
    this.due = new Int32Array(size);
  }

  /** A clue of 0 is none. Gives false, and leaves the line alone, if no order fits. */
  narrow(line: Int32Array, nearClue: number, farClue: number): boolean {
    const { size, tallest, candidates, unsupported, unsupportedOnwards, due } = this;
    let later = 0;
    for (let place = size - 1; place >= 0; place--) {
      const heights = line[place];
      candidates[place] = heights;
      unsupported[place] = heights;
      due[place] = (2 * tallest - 1) & ~later;
      if (heights & due[place] & tallest) this.lastPlaceOfTallest = place;
      later |= heights;
      unsupportedOnwards[place] = later;
    }
    this.farClue = farClue;
    this.visits = 0;
    this.memory.fill(0);
    if (!this.fits(0, 0, nearClue)) return false;
    for (let place = 0; place < size; place++) line[place] &= ~unsupported[place];
    return true;
  }

  /**
   * Whether the line can be finished from `place`. `owed` counts the towers that the near clue
   * has yet to see, or the far clue once the tallest is placed; the tallest is always among them.
   */
  private fits(place: number, used: number, owed: number): boolean {
    const { size, tallest, memory, unsupported, unsupportedOnwards } = this;
    if (memory[used] & (1 << owed)) return (memory[used] & (1 << (FITS + owed))) !== 0;
    this.visits++;

    const inView = owed === 0 ? 0 : this.heightsInView(used);
    let options = this.optionsAt(place, used, owed, inView);
    let anyFits = false;
    while (options !== 0) {
      const height = 1 << highestBit(options & unsupported[place] || options);
      options ^= height;
      const stillOwed = height === tallest ? this.farClue : height & inView ? owed - 1 : owed;
      const isLast = place === size - 1;
      if (isLast ? stillOwed > 1 : !this.fits(place + 1, used | height, stillOwed)) continue;
      anyFits = true;
      unsupported[place] &= ~height;
      unsupportedOnwards[place] = unsupported[place] | unsupportedOnwards[place + 1];
      if ((unsupportedOnwards[place + 1] & ~used) === 0) options &= unsupported[place];
    }
    memory[used] |= (anyFits ? (1 << FITS) | 1 : 1) << owed;
    return anyFits;
  }

  /** Before the tallest, those above all used; after it, the tallest of those that are left. */
  private heightsInView(used: number): number {
    const { tallest } = this;
    return used & tallest ? 1 << highestBit((tallest - 1) & ~used) : -1 << (highestBit(used) + 1);
  }

  private optionsAt(place: number, used: number, owed: number, inView: number): number {
    const { size, tallest } = this;
    const due = this.due[place] & ~used;
    if (due & (due - 1)) return 0;
    const options = this.candidates[place] & (due || ~used);
    if (owed === 0) return options;
    if (used & tallest) {
      if (owed === 1 || owed > size - place + 1) return 0;
      // The last tower is always in view, so one must stay owed until then.
      return owed === 2 && place < size - 1 ? options & ~inView : options;
    }
    if (owed === 1) return options & (tallest | ~inView);
    const withRoomAbove = (1 << (size - owed + 1)) - 1;
    const hidden = owed > this.lastPlaceOfTallest - place ? 0 : ~inView;
    return options & (hidden | (inView & withRoomAbove));
  }
}
