import { listOf, type Position, type Puzzle, PuzzleError } from "@gridwright/core";
import { checkOptions } from "@gridwright/core/internal";
import type { View } from "../view.ts";

/** Sizes are in points. */
export const PAPERS = {
  a4: { title: "A4", width: 595, height: 842 },
  letter: { title: "Letter", width: 612, height: 792 },
  a5: { title: "A5", width: 420, height: 595 },
  "6x9": { title: "6×9 inches", width: 432, height: 648 },
} as const;

export const BOARDS_PER_PAGE = [1, 2, 4, 6] as const;

export interface PrintedBoard {
  readonly puzzle: Puzzle;
  /** A board without one gets no answer. */
  readonly solution?: Position;
  /** The board's own name. */
  readonly title?: string;
  /** Printed after the board's kind: its grade, say. */
  readonly label?: string;
  /** Starts a section, on a new page and under this title, which may be empty. */
  readonly section?: string;
  /** Marks that are printed on the board, for a position that is partly solved. */
  readonly marks?: View;
  /** What its answer shows, in place of a solution. */
  readonly answer?: View;
}

export interface PrintOptions {
  readonly paper?: keyof typeof PAPERS;
  /** One of `BOARDS_PER_PAGE`. By default, as many as leave cells large enough to write in. */
  readonly perPage?: number;
  readonly title?: string;
  /** What reprints these boards. */
  readonly code?: string;
  /** Works the first step of the first board on each page. */
  readonly example?: boolean;
  /** `print`, the default, is black and white; `light` is in colour. */
  readonly theme?: "print" | "light";
  /** The number of the first board; 1 by default. */
  readonly firstNumber?: number;
  /** A title page, contents, the rules once, and margins for binding. */
  readonly book?: boolean;
  /** Lines for a name and a date. By default a worksheet has them, and a book does not. */
  readonly nameLine?: boolean;
  /** The permission to copy. By default a worksheet has it, and a book does not. */
  readonly permission?: boolean;
}

const OPTIONS = [
  "paper",
  "perPage",
  "title",
  "code",
  "example",
  "theme",
  "firstNumber",
  "book",
  "nameLine",
  "permission",
];

function check(isSound: boolean, field: string, message: string): void {
  if (!isSound) throw new PuzzleError("invalid-request", message, { field });
}

/** Fills in the defaults, or refuses options that cannot be met. */
export function settingsOf(boards: readonly PrintedBoard[], options: PrintOptions) {
  checkOptions(options, OPTIONS);
  const { paper = "a4", perPage, theme = "print", firstNumber = 1, book = false } = options;
  const { nameLine = !book, permission = !book } = options;
  check(boards.length > 0, "boards", "There is no board to print.");
  check(
    Object.hasOwn(PAPERS, paper),
    "paper",
    `The paper is ${listOf(Object.keys(PAPERS), "or")}.`,
  );
  check(
    perPage === undefined || BOARDS_PER_PAGE.some((count) => count === perPage),
    "perPage",
    `A page holds ${listOf(BOARDS_PER_PAGE, "or")} boards.`,
  );
  check(theme === "print" || theme === "light", "theme", "A page's theme is print or light.");
  check(
    Number.isSafeInteger(firstNumber) && firstNumber >= 0,
    "firstNumber",
    "The first number must be a whole number, 0 or more.",
  );
  const { width, height } = PAPERS[paper];
  return { ...options, width, height, theme, firstNumber, book, nameLine, permission };
}

export type Settings = ReturnType<typeof settingsOf>;
