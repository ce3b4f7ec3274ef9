const ABSENT = -1;
const GROWTH = 1.05;
const CEILING = 1e100;

/** A heap of choices, with the one that took part in most recent conflicts on top. */
export class ActivityHeap {
  private readonly activity: Float64Array;
  private readonly heap: Int32Array;
  private readonly places: Int32Array;
  private length: number;
  private increment = 1;

  constructor(choices: number) {
    this.activity = new Float64Array(choices);
    this.heap = new Int32Array(choices).map((_, choice) => choice);
    this.places = this.heap.slice();
    this.length = choices;
  }

  get isEmpty(): boolean {
    return this.length === 0;
  }

  bump(choice: number): void {
    this.activity[choice] += this.increment;
    if (this.places[choice] !== ABSENT) this.rise(choice, this.places[choice]);
  }

  /** Makes earlier bumps count for less, by making later ones larger. */
  decay(): void {
    this.increment *= GROWTH;
    if (this.increment < CEILING) return;
    this.increment /= CEILING;
    for (let choice = 0; choice < this.activity.length; choice++) this.activity[choice] /= CEILING;
  }

  add(choice: number): void {
    if (this.places[choice] === ABSENT) this.rise(choice, this.length++);
  }

  takeTop(): number {
    const { heap, activity } = this;
    const top = heap[0];
    const last = heap[--this.length];
    let place = 0;
    for (let child = 1; child < this.length; child = 2 * place + 1) {
      if (child + 1 < this.length && activity[heap[child + 1]] > activity[heap[child]]) child++;
      if (activity[heap[child]] <= activity[last]) break;
      this.put(heap[child], place);
      place = child;
    }
    this.put(last, place);
    this.places[top] = ABSENT;
    return top;
  }

  private rise(choice: number, from: number): void {
    let place = from;
    while (place > 0 && this.activity[this.heap[(place - 1) >> 1]] < this.activity[choice]) {
      this.put(this.heap[(place - 1) >> 1], place);
      place = (place - 1) >> 1;
    }
    this.put(choice, place);
  }

  private put(choice: number, place: number): void {
    this.heap[place] = choice;
    this.places[choice] = place;
  }
}
