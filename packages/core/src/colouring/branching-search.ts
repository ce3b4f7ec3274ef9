import type { Budget } from "../solving/budget.ts";
import { UNCOLOURED } from "./dsatur.ts";
import type { Neighbours } from "./graph.ts";

/**
 * DSATUR with backtracking: an exact search that learns nothing, but whose nodes are cheap. It
 * opens colours in order, so it never tries two colourings that differ only by their names.
 */
export class BranchingSearch {
  private readonly neighbours: Neighbours;
  private readonly colours: number;
  private readonly colouring: Int32Array;
  /** At `node * colours + colour`, the node's neighbours that have that colour. */
  private readonly blockers: Int32Array;
  /** Colours that a node's neighbours show, then its uncoloured neighbours, as one number. */
  private readonly urgency: Int32Array;
  /** The nodes: first the coloured ones, in the order of the search. */
  private readonly order: Int32Array;
  /** For each depth, how many colours the nodes before it use. */
  private readonly coloursUsed: Int32Array;
  private depth = 0;

  /** The nodes of a large clique make the best start. */
  constructor(neighbours: Neighbours, colours: number, clique: readonly number[]) {
    const nodes = neighbours.length;
    this.neighbours = neighbours;
    this.colours = colours;
    this.colouring = new Int32Array(nodes).fill(UNCOLOURED);
    this.blockers = new Int32Array(nodes * colours);
    this.urgency = Int32Array.from(neighbours, ({ length }) => length);
    for (const node of clique) this.urgency[node] += nodes * (colours + 1);
    this.order = Int32Array.from(neighbours.keys());
    this.coloursUsed = new Int32Array(nodes + 1);
    this.chooseNode();
  }

  /** Goes on to a colouring, to `null` if there is none, or to `undefined` when steps run out. */
  run(budget: Budget): number[] | null | undefined {
    const { colouring, coloursUsed, order } = this;
    while (!budget.isSpent) {
      const node = order[this.depth];
      const colour = this.nextColour(node);
      budget.work += 4 + this.neighbours[node].length;
      if (colouring[node] !== UNCOLOURED) this.count(node, colouring[node], -1);
      colouring[node] = colour;
      if (colour === UNCOLOURED) {
        if (--this.depth < 0) return null;
        continue;
      }
      this.count(node, colour, 1);
      coloursUsed[this.depth + 1] = Math.max(coloursUsed[this.depth], colour + 1);
      if (++this.depth === order.length) return [...colouring];
      this.chooseNode();
      budget.work += (order.length - this.depth) >> 1;
    }
    return undefined;
  }

  private nextColour(node: number): number {
    const end = Math.min(this.colours, this.coloursUsed[this.depth] + 1);
    for (let colour = this.colouring[node] + 1; colour < end; colour++) {
      if (this.blockers[node * this.colours + colour] === 0) return colour;
    }
    return UNCOLOURED;
  }

  /** Tells the uncoloured neighbours that a node has gained a colour (1) or lost it (-1). */
  private count(node: number, colour: number, change: 1 | -1): void {
    const { blockers, colouring, colours, urgency } = this;
    const others = this.neighbours[node];
    for (let index = 0; index < others.length; index++) {
      const other = others[index];
      if (colouring[other] !== UNCOLOURED) continue;
      const before = blockers[other * colours + colour];
      blockers[other * colours + colour] = before + change;
      const isNews = before === 0 || before + change === 0;
      urgency[other] += change * (isNews ? urgency.length - 1 : -1);
    }
  }

  private chooseNode(): void {
    const { depth, order, urgency } = this;
    let best = depth;
    for (let place = depth + 1; place < order.length; place++) {
      if (urgency[order[place]] > urgency[order[best]]) best = place;
    }
    const node = order[best];
    order[best] = order[depth];
    order[depth] = node;
  }
}
