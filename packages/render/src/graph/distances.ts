export type Neighbours = readonly (readonly number[])[];

/** The edges to cross from `start` to each node; `Infinity` where there is no way. */
export function distancesFrom(neighbours: Neighbours, start: number): number[] {
  const distances = neighbours.map(() => Number.POSITIVE_INFINITY);
  distances[start] = 0;
  const queue = [start];
  for (const node of queue) {
    for (const next of neighbours[node]) {
      if (distances[next] <= distances[node] + 1) continue;
      distances[next] = distances[node] + 1;
      queue.push(next);
    }
  }
  return distances;
}

/** The nodes of each connected piece, the largest piece first. */
export function piecesOf(neighbours: Neighbours): number[][] {
  const seen = new Set<number>();
  const pieces: number[][] = [];
  for (const start of neighbours.keys()) {
    if (seen.has(start)) continue;
    const piece = new Set([start]);
    for (const node of piece) {
      seen.add(node);
      for (const next of neighbours[node]) piece.add(next);
    }
    pieces.push([...piece].sort((a, b) => a - b));
  }
  return pieces.sort((a, b) => b.length - a.length);
}

/** One piece as a graph of its own, its nodes numbered by their place in `piece`. */
export function restricted(neighbours: Neighbours, piece: readonly number[]): Neighbours {
  const places = new Map(piece.map((node, place) => [node, place]));
  return piece.map((node) => neighbours[node].flatMap((next) => places.get(next) ?? []));
}
