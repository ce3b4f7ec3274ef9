import { graphFromJson } from "../colouring/graph.ts";
import { writeGraph } from "../colouring/notation.ts";
import { withGivens } from "../game/position.ts";
import type { Position } from "../grid/board.ts";
import { validated } from "../kinds/playable.ts";
import type { AnyPuzzle, Puzzle } from "../kinds/puzzle.ts";
import { kindOf } from "../kinds/registry.ts";
import { lossy } from "../notation/attempt.ts";
import { writeArgument } from "../rush01/argument.ts";
import type { PuzzleError } from "../validation/errors.ts";
import { oneOf } from "../validation/options.ts";

export type PuzzleFormat = "text" | "json" | "tatham" | "puzzlink" | "rush01";
const FORMATS: readonly PuzzleFormat[] = ["text", "json", "tatham", "puzzlink", "rush01"];

function noSuchForm({ kind }: AnyPuzzle, format: PuzzleFormat): PuzzleError {
  const form = format === "tatham" ? "Tatham game ID" : "puzz.link address";
  return lossy(`A ${kind} puzzle has no ${form}. Write it as text or JSON.`);
}

function writeGrid(puzzle: Puzzle, format: PuzzleFormat): string {
  const { notation, form } = kindOf(puzzle);
  const { tatham, puzzlink } = notation;
  if (format === "json") return JSON.stringify(puzzle);
  if (format === "text")
    return [notation.heading(puzzle) ?? [], notation.write(puzzle)].flat().join("\n");
  if (format === "rush01") return writeArgument(puzzle);
  if (format === "tatham" && tatham) return tatham.write(puzzle);
  if (format !== "puzzlink" || !puzzlink) throw noSuchForm(puzzle, format);
  const { rows, columns } = form.shape(puzzle);
  return `https://puzz.link/p?${puzzlink.types[0]}/${columns}/${rows}/${puzzlink.write(puzzle)}`;
}

/** Text, without a final line break, that `readPuzzle` reads back as the same puzzle. */
export function writePuzzle(puzzle: AnyPuzzle, format: PuzzleFormat = "text"): string {
  oneOf(format, FORMATS, "format");
  if (puzzle?.kind !== "colouring") return writeGrid(validated(puzzle), format);
  const graph = graphFromJson({ ...puzzle });
  if (format === "json") return JSON.stringify(graph);
  if (format === "text") return writeGraph(graph);
  if (format === "rush01") return writeArgument(graph);
  throw noSuchForm(graph, format);
}

/** An answer or a game in progress, as compact text that `readPosition` reads back. */
export function writePosition(input: Puzzle, position: Position): string {
  const puzzle = validated(input);
  return kindOf(puzzle).notation.writePosition(puzzle, withGivens(puzzle, position));
}
