import { type BinaryPuzzle, DIFFICULTIES, grade, rate } from "@gridwright/core";
import { signsOf } from "@gridwright/core/internal/binary";
import { type GenerateRequest, generate } from "@gridwright/generator";
import { hasCorpus } from "@gridwright/testing";
import { printAgreement } from "../../agreement.ts";
import { isInstalled, printTable, type Suite } from "../../harness.ts";
import { median, spearman } from "../../statistics.ts";
import {
  CORPUS_SOURCES,
  corpusBoards,
  corpusSet,
  UNRULY,
  UNRULY_LEVELS,
  unrulyBoards,
} from "./peers.ts";

const LABELS = ["easy", "medium", "hard", "veryhard"];
const OUR_BOARDS = 100;
const THEIR_BOARDS = 50;

function givenCount({ grid }: BinaryPuzzle): number {
  return grid.join("").replaceAll(".", "").length;
}

function printCorpus(): void {
  const rows = CORPUS_SOURCES.map((source) => {
    const grades = corpusSet(source).map(grade);
    return [source, grades.length, grades.filter((one) => one !== null).length];
  });
  printTable(["Source", "Boards", "Finished by reasoning"], rows);
  const labelled = corpusBoards().filter(({ label }) => label !== "");
  printAgreement("binarypuzzle.com", LABELS, labelled);
  const bySize = [...new Set(labelled.map(({ puzzle }) => puzzle.size))].map((size) => {
    const boards = labelled.filter(({ puzzle }) => puzzle.size === size);
    const ratings = boards.map(({ puzzle }) => rate(puzzle) ?? Number.POSITIVE_INFINITY);
    const labels = boards.map(({ label }) => LABELS.indexOf(label));
    return [`${size}×${size}`, boards.length, spearman(ratings, labels).toFixed(2)];
  });
  printTable(["binarypuzzle.com", "Boards", "ρ of our rating"], bySize);
}

function printUnruly(uniqueLines: boolean): void {
  const boards = [8, 10, 14].flatMap((size) =>
    UNRULY_LEVELS.flatMap((level) => {
      const { puzzles } = unrulyBoards({ size, level, uniqueLines, count: THEIR_BOARDS, seed: 1 });
      return puzzles.map((puzzle) => ({ puzzle, label: level }));
    }),
  );
  printAgreement(`${UNRULY}, ${uniqueLines ? "distinct" : "free"} lines`, UNRULY_LEVELS, boards);
}

function printClues(
  title: string,
  requests: readonly Omit<GenerateRequest<"binary" | "tango">, "seed">[],
  summary: (boards: BinaryPuzzle[]) => string,
): void {
  const rows = requests.map((request) => [
    `${request.size}×${request.size}${request.symmetric ? ", symmetric" : ""}`,
    ...DIFFICULTIES.map((difficulty) =>
      summary(
        Array.from({ length: OUR_BOARDS }, (_, index) =>
          generate({ ...request, difficulty, seed: "quality", index }),
        ),
      ),
    ),
  ]);
  printTable([title, ...DIFFICULTIES], rows);
}

function givenShares(boards: BinaryPuzzle[]): string {
  const shares = boards.map((board) => (100 * givenCount(board)) / board.size ** 2);
  return `${median(shares).toFixed(0)}% (${Math.max(...shares).toFixed(0)}%)`;
}

function givensAndSigns(boards: BinaryPuzzle[]): string {
  return `${median(boards.map(givenCount))} + ${median(boards.map((one) => signsOf(one).length))}`;
}

export const binaryQuality: Suite = {
  name: "binary-quality",
  about: "Binary and Tango: boards finished, agreement of grades and ratings, and numbers of clues",
  run() {
    if (hasCorpus) printCorpus();
    if (isInstalled(UNRULY)) for (const uniqueLines of [true, false]) printUnruly(uniqueLines);
    const binary = [8, 14].flatMap((size) =>
      [false, true].map((symmetric) => ({ kind: "binary", size, symmetric }) as const),
    );
    printClues("Binary: median (most) given", binary, givenShares);
    const tango = [6, 8].map((size) => ({ kind: "tango", size }) as const);
    printClues("Tango: median givens + signs", tango, givensAndSigns);
  },
};
