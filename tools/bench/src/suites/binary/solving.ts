import { type BinaryPuzzle, check, positionOf, solve } from "@gridwright/core";
import { generate } from "@gridwright/generator";
import { hasCorpus } from "@gridwright/testing";
import { hasCadical, raceCadical } from "../../cadical.ts";
import { duration, ensure, printRaces, printTable, type Suite, timed } from "../../harness.ts";
import { encodeBinary } from "./encoding.ts";
import { CORPUS_SOURCES, corpusSet } from "./peers.ts";

export const binarySolving: Suite = {
  name: "binary-solve",
  about: "Proving the corpus's binary and Tango boards unique, against cadical",
  run() {
    if (!hasCorpus) return console.log("Left out: the corpus is not there.");
    if (!hasCadical()) return;
    const races = CORPUS_SOURCES.map((source) =>
      raceCadical(`Prove binary unique, ${source}`, corpusSet(source), encodeBinary),
    );
    printRaces(races);
  },
};

function board(rows: number, columns: number, ...top: string[]): BinaryPuzzle {
  const grid = Array.from({ length: rows }, (_, row) => (top[row] ?? "").padEnd(columns, "."));
  return { kind: "binary", size: rows, grid, uniqueLines: true };
}

/** Every `stride`th cell of a full 30×30 board. */
function sparse(stride: number): BinaryPuzzle {
  const [full] = solve(board(30, 30)).solutions;
  const shown = (row: number, column: number) => (row * 31 + column * column) % stride === 0;
  const rows = full.map((line, row) =>
    line.replace(/./g, (cell, at) => (shown(row, at) ? cell : ".")),
  );
  return board(30, 30, ...rows);
}

/** Rows 1 and 4 are tied cell by cell through the signs of their columns, so they must be equal. */
function tiedRows(size: number): BinaryPuzzle {
  const under = (row: number) =>
    Array.from(
      { length: size },
      (_, column) =>
        [
          [row, column],
          [row + 1, column],
        ] as const,
    );
  return { ...board(size, size), equal: under(1), opposite: [...under(0), ...under(2)] };
}

/** Rows that begin alike and, with the rows between them, outnumber the ways to finish one. */
function crowdedRows(rows: number, columns: number, start: string, count: number): BinaryPuzzle {
  const top = Array.from({ length: 2 * count }, (_, row) => (row % 2 === 0 ? start : ""));
  return board(rows, columns, ...top);
}

function nastyBoards(): [name: string, puzzle: BinaryPuzzle, solutions: number][] {
  const fixture = (solutions: 0 | 2) =>
    generate({ kind: "binary", size: 20, difficulty: "expert", seed: "nasty", solutions });
  return [
    ["Empty 30×30", board(30, 30), 2],
    ["30×30, one cell in 23 given", sparse(23), 2],
    ["30×30, one cell in 5 given", sparse(5), 2],
    ["Empty 30×4: too few distinct rows", board(30, 4), 0],
    ["Empty 14×6: every possible row is needed", board(14, 6), 2],
    ["Empty 30×8: 30 of the 34 possible rows", board(30, 8), 2],
    ["30×10, 14 rows that begin 00, with 13 ways to end", crowdedRows(30, 10, "00", 14), 0],
    ["30×30, two rows tied by signs", tiedRows(30), 0],
    ["20×20 expert, one wrong given", fixture(0), 0],
    ["20×20 expert, one given short", fixture(2), 2],
  ];
}

export const binaryNasty: Suite = {
  name: "binary-nasty",
  about: "Binary boards with very many solutions, or none for a hidden reason",
  run() {
    const rows = nastyBoards().map(([name, puzzle, expected]) => {
      const { result, ms } = timed(() => solve(puzzle));
      const isSound = result.solutions.every(
        (solution) => check(puzzle, positionOf(puzzle, solution)).status === "solved",
      );
      ensure(isSound && (result.gaveUp || result.count === expected), name);
      const answer = result.gaveUp ? "gave up" : ["none", "one", "several"][result.count];
      return [name, answer, result.steps, duration(ms)];
    });
    printTable(["Board", "Solutions", "Steps", "Time"], rows);
  },
};
