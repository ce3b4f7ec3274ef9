import type { Budget } from "../solving/budget.ts";
import { tieBreaker } from "../solving/random.ts";
import type { Neighbours } from "./graph.ts";

const ABSENT = -1;

/**
 * Tabu search: keeps every node coloured, and recolours the one that mends most clashes, but never
 * straight back. It often finds a colouring at once, and can never show that there is none.
 * A move is `node * colours + colour`.
 */
export class TabuSearch {
  private readonly neighbours: Neighbours;
  private readonly colours: number;
  private readonly colouring: number[];
  /** For each move, the node's neighbours that have that colour. */
  private readonly clashes: Int32Array;
  private readonly forbiddenUntil: Float64Array;
  private readonly clashing: number[] = [];
  private readonly placeInClashing: Int32Array;
  private clashCount = 0;
  private fewestClashes: number;
  private turn = 0;
  private readonly randomBelow = tieBreaker();

  /** `start` may use more colours; its nodes that do take the colour that clashes least. */
  constructor(neighbours: Neighbours, colours: number, start: readonly number[]) {
    this.neighbours = neighbours;
    this.colours = colours;
    this.colouring = start.slice();
    this.clashes = new Int32Array(start.length * colours);
    this.forbiddenUntil = new Float64Array(start.length * colours);
    this.placeInClashing = new Int32Array(start.length).fill(ABSENT);
    for (const node of start.keys()) if (start[node] < colours) this.paint(node, start[node]);
    for (const node of start.keys()) {
      if (start[node] < colours) continue;
      const clashes = this.clashes.subarray(node * colours, (node + 1) * colours);
      this.paint(node, clashes.indexOf(Math.min(...clashes)));
    }
    for (const node of start.keys()) this.track(node);
    this.fewestClashes = this.clashCount;
  }

  /** Goes on from where it stopped. */
  run(budget: Budget): number[] | undefined {
    while (this.clashCount > 0) {
      if (budget.isSpent) return undefined;
      this.turn++;
      budget.work += 10 + (this.clashing.length * (this.colours + 4)) / 2;
      const move = this.bestMove();
      if (move === ABSENT) continue;
      const node = Math.floor(move / this.colours);
      this.recolour(node, move % this.colours);
      budget.work += this.neighbours[node].length;
    }
    return this.colouring;
  }

  private paint(node: number, colour: number): void {
    this.colouring[node] = colour;
    this.clashCount += this.clashes[node * this.colours + colour];
    for (const other of this.neighbours[node]) this.clashes[other * this.colours + colour]++;
  }

  /** A forbidden move is still made if it gives the best colouring yet. Ties fall by lot. */
  private bestMove(): number {
    const { clashes, colours } = this;
    const record = this.fewestClashes - this.clashCount;
    let best = ABSENT;
    let bestChange = this.neighbours.length;
    let ties = 0;
    for (const node of this.clashing) {
      const current = node * colours + this.colouring[node];
      for (let move = node * colours; move < (node + 1) * colours; move++) {
        const change = clashes[move] - clashes[current];
        if (change > bestChange || move === current) continue;
        if (this.forbiddenUntil[move] > this.turn && change >= record) continue;
        ties = change < bestChange ? 1 : ties + 1;
        bestChange = change;
        if (this.randomBelow(ties) === 0) best = move;
      }
    }
    return best;
  }

  private recolour(node: number, colour: number): void {
    const { clashes, colours, colouring } = this;
    const old = colouring[node];
    colouring[node] = colour;
    this.clashCount += clashes[node * colours + colour] - clashes[node * colours + old];
    this.fewestClashes = Math.min(this.fewestClashes, this.clashCount);
    for (const other of this.neighbours[node]) {
      clashes[other * colours + old]--;
      clashes[other * colours + colour]++;
      if (colouring[other] === old || colouring[other] === colour) this.track(other);
    }
    this.track(node);
    // Galinier and Hao's tenure.
    const tenure = 0.6 * this.clashing.length + 1 + this.randomBelow(10);
    this.forbiddenUntil[node * colours + old] = this.turn + tenure;
  }

  /** Keeps the list of clashing nodes true for one node. */
  private track(node: number): void {
    const { clashing, placeInClashing } = this;
    const isClashing = this.clashes[node * this.colours + this.colouring[node]] > 0;
    const place = placeInClashing[node];
    if (isClashing && place === ABSENT) placeInClashing[node] = clashing.push(node) - 1;
    if (isClashing || place === ABSENT) return;
    const last = clashing[clashing.length - 1];
    clashing[place] = last;
    placeInClashing[last] = place;
    placeInClashing[node] = ABSENT;
    clashing.pop();
  }
}
