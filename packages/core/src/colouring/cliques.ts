import type { Budget } from "../solving/budget.ts";
import type { Neighbours } from "./graph.ts";

/** The nodes, those with most neighbours first. */
export function byDegree(neighbours: Neighbours): number[] {
  return [...neighbours.keys()].sort((a, b) => neighbours[b].length - neighbours[a].length);
}

/** Finds nodes that all touch one another, by branch and bound. They all need different colours. */
export class CliqueFinder {
  private readonly neighbours: Neighbours;
  private readonly budget: Budget;
  private readonly order: readonly number[];
  /** A bit for each pair of nodes. */
  private readonly matrix: Int32Array;
  private readonly rowWords: number;
  private wantedSize = 0;
  private onFound: (clique: number[]) => void = () => {};

  constructor(neighbours: Neighbours, budget: Budget) {
    this.neighbours = neighbours;
    this.budget = budget;
    this.order = byDegree(neighbours);
    this.rowWords = (neighbours.length + 31) >> 5;
    this.matrix = new Int32Array(neighbours.length * this.rowWords);
    neighbours.forEach((others, node) => {
      for (const other of others) this.matrix[node * this.rowWords + (other >> 5)] |= 1 << other;
      budget.work += 20 + others.length;
    });
  }

  /** The largest that the budget finds. None can have more than `atMost` nodes. */
  largest(atMost: number): number[] {
    let best: number[] = [];
    for (const node of this.order) {
      if (best.every((member) => this.touches(node, member))) best.push(node);
    }
    const keep = (clique: number[]) => {
      best = clique;
      this.wantedSize = clique.length < atMost ? clique.length + 1 : Number.POSITIVE_INFINITY;
    };
    keep(best);
    this.search(keep);
    return best;
  }

  /** Up to `limit` cliques of at least `size` nodes. */
  ofSize(size: number, limit: number): number[][] {
    const cliques: number[][] = [];
    this.wantedSize = size;
    this.search((clique) => {
      if (cliques.push(clique) >= limit) this.wantedSize = Number.POSITIVE_INFINITY;
    });
    return cliques;
  }

  private touches(node: number, other: number): boolean {
    return (this.matrix[node * this.rowWords + (other >> 5)] & (1 << other)) !== 0;
  }

  private search(onFound: (clique: number[]) => void): void {
    this.onFound = onFound;
    const isEarlier = new Uint8Array(this.order.length);
    for (const node of this.order) {
      if (this.budget.isSpent) return;
      const candidates = this.neighbours[node].filter((other) => isEarlier[other]);
      this.extend([node], candidates);
      isEarlier[node] = 1;
    }
  }

  /** A clique has at most one node of each colour class, which bounds what the candidates add. */
  private extend(clique: number[], candidates: readonly number[]): void {
    this.budget.work += 30 + 4 * candidates.length;
    if (clique.length + candidates.length < this.wantedSize) return;
    const classes = this.colourClasses(candidates);
    if (classes.length === candidates.length) {
      this.onFound([...clique, ...candidates]);
      return;
    }
    while (clique.length + classes.length >= this.wantedSize && classes.length > 0) {
      const last = classes[classes.length - 1];
      const node = last.pop() as number;
      if (last.length === 0) classes.pop();
      if (this.budget.isSpent) return;
      const common = [];
      for (const members of classes) {
        for (const other of members) if (this.touches(node, other)) common.push(other);
      }
      this.budget.work += 2 * candidates.length + clique.length;
      this.extend([...clique, node], common);
    }
  }

  private colourClasses(nodes: readonly number[]): number[][] {
    const classes: number[][] = [];
    for (const node of nodes) {
      const home = classes.find((members) => !members.some((other) => this.touches(node, other)));
      if (home) home.push(node);
      else classes.push([node]);
      this.budget.work += 6 + 2 * classes.length;
    }
    return classes;
  }
}
