import type { QueensPuzzle } from "@gridwright/core";
import { kindOf } from "@gridwright/core/internal";
import type { Encoding } from "../../cadical.ts";

/** A variable for each cell: some queen in every house, and no queen beside a rival. */
export function encodeQueens(puzzle: QueensPuzzle): Encoding {
  const { size, regions } = puzzle;
  const letters = regions.join("");
  const cells = [...new Array(size * size).keys()];
  const housesBy = (key: (cell: number) => number | string) =>
    [...new Set(cells.map(key))].map((house) => cells.filter((cell) => key(cell) === house));
  const houses = [
    ...housesBy((cell) => Math.floor(cell / size)),
    ...housesBy((cell) => cell % size),
    ...housesBy((cell) => letters[cell]),
  ];
  const clashes = cells.flatMap((cell) =>
    kindOf(puzzle)
      .rules.rivals(puzzle, { cell, value: 1 })
      .filter((rival) => rival > cell)
      .map((rival) => [-(cell + 1), -(rival + 1)]),
  );
  return {
    clauses: [...houses.map((house) => house.map((cell) => cell + 1)), ...clashes],
    literalsOf: (solution) => cells.filter((cell) => solution[cell] === 1).map((cell) => cell + 1),
  };
}
