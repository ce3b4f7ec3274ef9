import { DIFFICULTIES, grade } from "@gridwright/core";
import { generate, OFFERS } from "@gridwright/generator";
import { hasCorpus } from "@gridwright/testing";
import { printAgreement } from "../../agreement.ts";
import { isInstalled, printTable, type Suite } from "../../harness.ts";
import { median } from "../../statistics.ts";
import { CORPUS_SETS, corpusSet, type Maker, QQWING, SOLO } from "./peers.ts";

const BOARDS_PER_LEVEL = 100;
const BOARDS_PER_GRADE = 21;

function printPeerGrades({ program, levels, make }: Maker): void {
  const boards = levels.flatMap((label) =>
    make(label, BOARDS_PER_LEVEL, 1).puzzles.map((puzzle) => ({ puzzle, label })),
  );
  printAgreement(program, levels, boards);
}

function printCorpusGrades(): void {
  const rows = CORPUS_SETS.map((name) => {
    const grades = corpusSet(name).map(({ puzzle }) => grade(puzzle));
    const counts = [...DIFFICULTIES, null].map((each) => grades.filter((g) => g === each).length);
    return [name, ...counts];
  });
  printTable(["Corpus set", ...DIFFICULTIES, "unfinished"], rows);
}

function printGivens(): void {
  const rows = Object.entries(OFFERS.sudoku.grades).map(([side, offered]) => [
    `${side}×${side}`,
    ...DIFFICULTIES.map((difficulty) => {
      if (!offered.includes(difficulty)) return "–";
      const request = { kind: "sudoku", size: Number(side), difficulty, seed: "givens" } as const;
      const boards = Array.from({ length: BOARDS_PER_GRADE }, (_, index) =>
        generate({ ...request, index }),
      );
      return median(boards.map(({ grid }) => grid.replaceAll(".", "").length));
    }),
  ]);
  printTable(["Median givens", ...DIFFICULTIES], rows);
}

export const sudokuQuality: Suite = {
  name: "sudoku-quality",
  about: "Our Sudoku grades beside other people's, and how many givens our boards have",
  run() {
    for (const maker of [SOLO, QQWING]) if (isInstalled(maker.program)) printPeerGrades(maker);
    if (hasCorpus) printCorpusGrades();
    printGivens();
  },
};
