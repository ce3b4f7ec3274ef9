import type { Neighbours } from "./graph.ts";

/** A connected piece of a graph, with its nodes numbered afresh. */
export interface Piece {
  /** Each node's number in the whole graph. */
  readonly nodes: readonly number[];
  readonly neighbours: Neighbours;
}

interface Reduction {
  /** What is left to colour, smallest first. Each piece can be coloured alone. */
  readonly pieces: readonly Piece[];
  /** After the pieces, these nodes in this order each find a free colour. */
  readonly easy: readonly number[];
}

/** Sets aside, again and again, any node with fewer neighbours than there are colours. */
export function reduced(neighbours: Neighbours, colours: number): Reduction {
  const degrees = neighbours.map(({ length }) => length);
  const easy = [...degrees.keys()].filter((node) => degrees[node] < colours);
  for (const node of easy) {
    for (const other of neighbours[node]) if (degrees[other]-- === colours) easy.push(other);
  }
  const remains = (node: number) => degrees[node] >= colours;
  return { pieces: piecesOf(neighbours, remains), easy: easy.reverse() };
}

function piecesOf(neighbours: Neighbours, remains: (node: number) => boolean): Piece[] {
  const numbers = new Int32Array(neighbours.length).fill(-1);
  const pieces: Piece[] = [];
  for (const start of neighbours.keys()) {
    if (!remains(start) || numbers[start] >= 0) continue;
    const nodes = [start];
    numbers[start] = 0;
    for (const node of nodes) {
      for (const other of neighbours[node]) {
        if (remains(other) && numbers[other] < 0) numbers[other] = nodes.push(other) - 1;
      }
    }
    const renumbered = (node: number) => neighbours[node].filter(remains).map((n) => numbers[n]);
    pieces.push({ nodes, neighbours: nodes.map(renumbered) });
  }
  return pieces.sort((first, second) => first.nodes.length - second.nodes.length);
}
