import type { AnyPuzzle, Graph, Position, Puzzle } from "@gridwright/core";
import type { PrintedBoard, View } from "@gridwright/render";
import type { ExitCode } from "../exit.ts";

export type Figure =
  /** A picture shows the `view`; a printed sheet, the bare board and then its answer. */
  | (PrintedBoard & { readonly view?: View })
  | {
      readonly graph: Graph;
      readonly colouring?: readonly number[];
      readonly colourNames?: readonly string[];
    };

/** How text shows a board: in boxes for a terminal, or in the plain notation that reads back. */
export interface Printer {
  puzzle(puzzle: AnyPuzzle): string;
  position(puzzle: Puzzle, view: View & { readonly position: Position }): string;
  /** A board with highlights, where the text is for a terminal and can show them. */
  sketch(puzzle: Puzzle, view: View): string | undefined;
  /** A line of words among boards. In plain text it is a `#` comment, which readers pass over. */
  remark(text: string): string;
}

/** What a command has to say about one puzzle, before a format is chosen. */
export interface Report {
  readonly puzzle: AnyPuzzle;
  readonly exit: ExitCode;
  /** The puzzle's line of JSON. */
  readonly record: object;
  /** Said on standard error by formats that cannot show it: no solution, several, a step's sentence. */
  readonly warning?: string;
  text(printer: Printer): readonly string[];
  figure(): Figure;
}
