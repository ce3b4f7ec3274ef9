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

/** A number too long for JavaScript's own stays a number, with all of its digits. */
export function idOf({ id, isIdNumber }: Pick<Reading, "id" | "isIdNumber">) {
  return isIdNumber && id ? BigInt(id) : id;
}

/** The start of a line of JSON: the puzzle as read, with its `id` if it had one. */
export function recordOf(reading: Reading): Record<string, unknown> {
  // Adding fields to the result of a spread is ten times as slow in Node 20.
  const record: Record<string, unknown> = {};
  if (reading.id !== undefined) record.id = idOf(reading);
  return Object.assign(record, reading.puzzle);
}

/** The map for a person to read, whose nodes are named or numbered as its text had them. */
export function labelled(graph: Graph, { nodeNames }: Reading): Graph {
  return nodeNames ? { ...graph, names: nodeNames } : graph;
}

export function verdictLines({ status, violations, remaining }: Verdict): string[] {
  if (status === "solved") return ["Correct: the board is solved."];
  if (status === "incomplete")
    return [`Not finished: no rule is broken so far, with ${counted(remaining, "move")} to go.`];
  return violations.map(({ text }) => `Wrong: ${text}.`);
}
