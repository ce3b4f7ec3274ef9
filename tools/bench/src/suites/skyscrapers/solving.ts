import type { SkyscrapersPuzzle } from "@gridwright/core";
import { columnCells, rowCells } from "@gridwright/core/internal";
import { cellsSeenFrom, cluesOf } from "@gridwright/core/internal/skyscrapers";
import { hasCorpus } from "@gridwright/testing";
import { type Encoding, hasCadical, raceCadical } from "../../cadical.ts";
import { printRaces, type Suite } from "../../harness.ts";
import { corpusBoards } from "./peers.ts";

/**
 * A variable for each cell and height. Each clue adds the tallest height so far, in the order
 * encoding, and a unary count of the towers in view. Every helper is defined in both directions.
 */
class Formula {
  readonly clauses: number[][] = [];
  private variables: number;
  private readonly always: number;

  constructor(variables: number) {
    this.variables = variables + 1;
    this.always = this.variables;
    this.clauses.push([this.always]);
  }

  exactlyOne(literals: readonly number[]): void {
    this.clauses.push([...literals]);
    for (const [index, literal] of literals.entries()) {
      for (const other of literals.slice(0, index)) this.clauses.push([-literal, -other]);
    }
  }

  /** `towers[place][level]`: that the tower at this place is `level + 1` high. */
  sees(towers: readonly (readonly number[])[], count: number): void {
    let reached = towers.map(() => -this.always);
    let atLeast = Array.from({ length: count + 2 }, (_, seen) => (seen ? -1 : 1) * this.always);
    for (const heights of towers) {
      const visible = ++this.variables;
      for (const [level, tower] of heights.entries()) {
        this.clauses.push([-tower, reached[level], visible], [-tower, -reached[level], -visible]);
      }
      reached = reached.map((before, level) => this.anyOf([before, ...heights.slice(level)]));
      atLeast = atLeast.map((before, seen, all) =>
        seen === 0 ? before : this.anyOf([before, -this.anyOf([-all[seen - 1], -visible])]),
      );
    }
    this.clauses.push([atLeast[count]], [-atLeast[count + 1]]);
  }

  private anyOf(literals: readonly number[]): number {
    const any = ++this.variables;
    this.clauses.push([-any, ...literals], ...literals.map((literal) => [-literal, any]));
    return any;
  }
}

function encodeSkyscrapers(puzzle: SkyscrapersPuzzle): Encoding {
  const { size } = puzzle;
  const shape = { rows: size, columns: size };
  const indexes = [...puzzle.top.keys()];
  const is = (cell: number, height: number) => cell * size + height;
  const heightsAt = (cell: number) => indexes.map((level) => is(cell, level + 1));

  const formula = new Formula(size ** 3);
  for (const [cell, given] of puzzle.grid.flat().entries()) {
    formula.exactlyOne(heightsAt(cell));
    if (given > 0) formula.clauses.push([is(cell, given)]);
  }
  for (const cells of indexes.flatMap((at) => [rowCells(shape, at), columnCells(shape, at)])) {
    for (const level of indexes) formula.exactlyOne(cells.map((cell) => is(cell, level + 1)));
  }
  for (const clue of cluesOf(puzzle))
    formula.sees(cellsSeenFrom(size, clue).map(heightsAt), clue.count);
  return {
    clauses: formula.clauses,
    literalsOf: (filled) => filled.map((height, cell) => is(cell, height)),
  };
}

export const skyscrapersSolving: Suite = {
  name: "skyscrapers-solve",
  about: "Proving the corpus's skyscrapers unique, against cadical",
  run() {
    if (!hasCorpus) console.log("Left out: the corpus is not present.");
    if (!hasCorpus || !hasCadical()) return;
    printRaces([raceCadical("Prove skyscrapers unique", corpusBoards(), encodeSkyscrapers)]);
  },
};
