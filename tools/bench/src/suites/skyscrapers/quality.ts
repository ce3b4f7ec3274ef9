import { DIFFICULTIES, type Difficulty, grade } from "@gridwright/core";
import { cluesOf } from "@gridwright/core/internal/skyscrapers";
import { generate } from "@gridwright/generator";
import { hasCorpus } from "@gridwright/testing";
import { printAgreement } from "../../agreement.ts";
import { isInstalled, printTable, type Suite } from "../../harness.ts";
import { mean } from "../../statistics.ts";
import { corpusBoards, TOWERS, TOWERS_LEVELS, type TowersLevel, towersBoards } from "./peers.ts";

const THEIR_BOARDS = 50;

function printCorpus(): void {
  const boards = corpusBoards();
  const rows = [...new Set(boards.map(({ source }) => source))].map((name) => {
    const grades = boards.filter(({ source }) => source === name).map(grade);
    return [name, grades.length, grades.filter((one) => one !== null).length];
  });
  printTable(["Source", "Boards", "Finished by reasoning"], rows);
}

function printTowers(): void {
  const levels = Object.keys(TOWERS_LEVELS) as TowersLevel[];
  const boards = [5, 6, 7].flatMap((size) =>
    levels.flatMap((level) => {
      const puzzles = towersBoards({ size, level, count: THEIR_BOARDS, seed: 2 });
      return puzzles.map((puzzle) => ({ puzzle, label: level }));
    }),
  );
  printAgreement(`${TOWERS}, 5×5 to 7×7`, levels, boards);
}

function shown(size: number, difficulty: Difficulty): string {
  const boards = Array.from({ length: size < 8 ? 100 : 20 }, (_, index) =>
    generate({ kind: "skyscrapers", size, difficulty, seed: "quality", index }),
  );
  const clues = mean(boards.map((board) => cluesOf(board).length));
  const givens = mean(boards.map(({ grid }) => grid.flat().filter(Boolean).length));
  return `${clues.toFixed(0)} + ${givens.toFixed(1)}`;
}

export const skyscrapersQuality: Suite = {
  name: "skyscrapers-quality",
  about: "Skyscrapers: boards finished, agreement of grades, and numbers of clues",
  run() {
    if (hasCorpus) printCorpus();
    if (isInstalled(TOWERS)) printTowers();
    const rows = [4, 5, 6, 7, 8, 9].map((size) => [
      `${size}×${size}`,
      ...DIFFICULTIES.map((difficulty) => shown(size, difficulty)),
    ]);
    printTable(["Mean clues + givens", ...DIFFICULTIES], rows);
  },
};
