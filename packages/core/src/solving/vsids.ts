const ABSENT = -1;
const GROWTH = 1.05;
const CEILING = 1e100;

/** A heap of variables, with the one most active in recent conflicts on top. Ties go to the first. */
export class Vsids {
  private readonly activity: Float64Array;
  private readonly heap: Int32Array;
  private readonly places: Int32Array;
  private length: number;
  private increment = 1;

  constructor(variables: number) {
    this.activity = new Float64Array(variables);
    this.heap = new Int32Array(variables);
    for (let variable = 0; variable < variables; variable++) this.heap[variable] = variable;
    this.places = this.heap.slice();
    this.length = variables;
  }

  bump(variable: number): void {
    this.activity[variable] += this.increment;
    if (this.places[variable] !== ABSENT) this.rise(variable, this.places[variable]);
  }

  /** Makes earlier bumps count for less, by making later ones larger. */
  decay(): void {
    this.increment *= GROWTH;
    if (this.increment < CEILING) return;
    this.increment /= CEILING;
    for (let index = 0; index < this.activity.length; index++) this.activity[index] /= CEILING;
  }

  add(variable: number): void {
    if (this.places[variable] === ABSENT) this.rise(variable, this.length++);
  }

  takeTop(): number {
    const { heap } = this;
    const top = heap[0];
    const last = heap[--this.length];
    let place = 0;
    for (let child = 1; child < this.length; child = 2 * place + 1) {
      if (child + 1 < this.length && this.precedes(heap[child + 1], heap[child])) child++;
      if (!this.precedes(heap[child], last)) break;
      this.put(heap[child], place);
      place = child;
    }
    this.put(last, place);
    this.places[top] = ABSENT;
    return top;
  }

  private precedes(one: number, other: number): boolean {
    const { activity } = this;
    return activity[one] > activity[other] || (activity[one] === activity[other] && one < other);
  }

  private rise(variable: number, from: number): void {
    let place = from;
    while (place > 0 && this.precedes(variable, this.heap[(place - 1) >> 1])) {
      this.put(this.heap[(place - 1) >> 1], place);
      place = (place - 1) >> 1;
    }
    this.put(variable, place);
  }

  private put(variable: number, place: number): void {
    this.heap[place] = variable;
    this.places[variable] = place;
  }
}
