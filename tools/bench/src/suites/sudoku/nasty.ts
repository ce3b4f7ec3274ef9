import { diagnose, type SudokuPuzzle } from "@gridwright/core";
import { gridText, layoutOf } from "@gridwright/core/internal/sudoku";
import { generate } from "@gridwright/generator";
import { seededRandom } from "@gridwright/generator/internal";
import { duration, printTable, type Suite, timed } from "../../harness.ts";
import { median } from "../../statistics.ts";

const BOARDS_PER_FAMILY = 8;

function board(digits: readonly number[], diagonal = false): SudokuPuzzle {
  return { kind: "sudoku", size: Math.sqrt(digits.length), grid: gridText(digits), diagonal };
}

/** Givens that repeat in no house but belong to no known solution. */
function scattered(size: number, givens: number, diagonal: boolean, seed: number): SudokuPuzzle {
  const { rivals } = layoutOf({ size, diagonal });
  const digits = new Array<number>(size * size).fill(0);
  const random = seededRandom(`scattered ${seed}`);
  for (let placed = 0; placed < givens; ) {
    const [cell, digit] = [random.below(digits.length), 1 + random.below(size)];
    if (digits[cell] !== 0 || rivals[cell].some((rival) => digits[rival] === digit)) continue;
    digits[cell] = digit;
    placed++;
  }
  return board(digits, diagonal);
}

/** Twelve digits that have eleven cells of the last box between them. */
function pigeonholes(): SudokuPuzzle {
  const digits = new Array<number>(256).fill(0);
  for (let digit = 1; digit <= 12; digit++) digits[12 * 16 + digit - 1] = digit;
  digits[255] = 16;
  return board(digits);
}

function family(make: (seed: number) => SudokuPuzzle): SudokuPuzzle[] {
  return Array.from({ length: BOARDS_PER_FAMILY }, (_, seed) => make(seed));
}

function fixtures(solutions: 0 | 2): SudokuPuzzle[] {
  const request = { kind: "sudoku", size: 16, difficulty: "hard", seed: "nasty" } as const;
  return family((index) => generate({ ...request, solutions, index }));
}

function families(): Record<string, SudokuPuzzle[]> {
  return {
    "Empty 16×16, plain and diagonal": [false, true].map((flag) => scattered(16, 0, flag, 0)),
    "9×9, 20 scattered givens": family((seed) => scattered(9, 20, false, seed)),
    "Diagonal 9×9, 15 scattered givens": family((seed) => scattered(9, 15, true, seed)),
    "16×16, 80 scattered givens": family((seed) => scattered(16, 80, false, seed)),
    "Diagonal 16×16, 65 scattered givens": family((seed) => scattered(16, 65, true, seed)),
    "16×16, twelve digits for eleven cells": [pigeonholes()],
    "16×16 with one wrong given": fixtures(0),
    "16×16 with too few givens": fixtures(2),
  };
}

export const sudokuNasty: Suite = {
  name: "sudoku-nasty",
  about: "Solving and diagnosing Sudokus that have very many solutions, or none",
  run() {
    const rows = Object.entries(families()).map(([name, puzzles]) => {
      const runs = puzzles.map((puzzle) => timed(() => diagnose(puzzle).status));
      const times = runs.map(({ ms }) => ms);
      const gaveUp = runs.filter(({ result }) => result === "gave-up").length;
      return [name, runs.length, gaveUp, duration(median(times)), duration(Math.max(...times))];
    });
    printTable(["Boards", "Count", "Gave up", "Median", "Slowest"], rows);
  },
};
