import {
  type AnyPuzzle,
  counted,
  type Graph,
  puzzleInfo,
  type Reading,
  type Verdict,
} from "@gridwright/core";

/** "Queens 8×8", "Map of 7 nodes and 9 edges". */
export function nameOfPuzzle(puzzle: AnyPuzzle): string {
  if (puzzle.kind === "colouring") {
    return `Map of ${counted(puzzle.nodes, "node")} and ${counted(puzzle.edges.length, "edge")}`;
  }
  const { title, rows, columns } = puzzleInfo(puzzle);
  return `${title} ${rows}×${columns}`;
}

export function headingOf({ puzzle, id, title }: Reading, verdict: string): string {
  const label = id ?? title;
  return `${nameOfPuzzle(puzzle)}${label === undefined ? "" : ` (${label})`}: ${verdict}.`;
}

/** The start of a line of JSON: the puzzle as read, with its `id` if it had one. */
export function recordOf({ puzzle, id }: Reading): object {
  return id === undefined ? puzzle : { id, ...puzzle };
}

/** The map for a person to read: a DIMACS file's nodes keep their numbers, which start at 1. */
export function labelled(graph: Graph, { notation }: Reading): Graph {
  if (notation !== "DIMACS") return graph;
  return { ...graph, names: Array.from({ length: graph.nodes }, (_, node) => String(node + 1)) };
}

export function verdictLines({ status, violations, remaining }: Verdict): string[] {
  if (status === "solved") return ["Correct: the board is solved."];
  if (status === "incomplete")
    return [`Not finished: no rule is broken so far, with ${counted(remaining, "move")} to go.`];
  return violations.map(({ text }) => `Wrong: ${text}.`);
}
