import fc from "fast-check";
import { graphFromJson } from "../../src/colouring/graph.ts";
import { inRows } from "../../src/grid/board.ts";
import { describePuzzle } from "../../src/index.ts";
import { validated } from "../../src/kinds/registry.ts";

// Any well-formed puzzle, solvable or not: a notation must hold a bad board as truly as a good one.

const listOf = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const upTo = (max) => fc.integer({ min: 0, max });

/** Values from 1 to `max`, and 0 for an empty cell, at any density. */
const sparse = (length, max) =>
  fc
    .tuple(upTo(10), listOf(length, fc.tuple(upTo(9), fc.integer({ min: 1, max }))))
    .map(([density, cells]) => cells.map(([roll, value]) => (roll < density ? value : 0)));

/** Regions are runs along a path that snakes through the board, so each is in one piece. */
export const connectedQueens = (max = 26) =>
  fc.integer({ min: 4, max }).chain((size) => {
    const cut = fc.integer({ min: 1, max: size * size - 1 });
    return fc.uniqueArray(cut, { minLength: size - 1, maxLength: size - 1 }).map((cuts) => {
      const letterAt = (step) => String.fromCharCode(65 + cuts.filter((at) => at <= step).length);
      const path = Array.from({ length: size * size }, (_, step) => letterAt(step));
      const rows = inRows(path, size).map((row, index) => (index % 2 ? row.reverse() : row));
      return validated({ kind: "queens", regions: rows.map((row) => row.join("")) });
    });
  });

const scatteredQueens = fc.integer({ min: 4, max: 26 }).chain((size) =>
  fc
    .tuple(
      fc.shuffledSubarray([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"], { minLength: size, maxLength: size }),
      listOf(size * size, upTo(size - 1)),
      fc.option(fc.constantFrom("red", "#0af", "#00AAff", "lightgoldenrodyellow", "Teal")),
    )
    .map(([letters, picks, colour]) => {
      const cells = picks.map((pick, cell) => letters[cell % (size + 1) ? pick : cell % size]);
      const regions = inRows(cells, size).map((row) => row.join(""));
      return validated({ kind: "queens", regions, colours: colour && { [letters[0]]: colour } });
    }),
);

const queens = fc.oneof(connectedQueens(), scatteredQueens);

export const binary = ({ min = 4, max = 30, isTango = false } = {}) => {
  const side = fc.integer({ min: min / 2, max: max / 2 }).map((half) => half * 2);
  return fc.tuple(side, fc.option(side)).chain(([rows, other]) => {
    const columns = other ?? rows;
    const pair = fc.tuple(upTo(rows - 2), upTo(columns - 2), upTo(1)).map(([row, column, down]) => [
      [row, column],
      [row + down, column + 1 - down],
    ]);
    const pairs = fc.uniqueArray(pair, { maxLength: 12, selector: String });
    return fc
      .tuple(sparse(rows * columns, 2), fc.boolean(), pairs)
      .map(([cells, uniqueLines, signs]) => {
        const grid = inRows(cells, columns).map((row) => row.map((value) => ".01"[value]).join(""));
        const half = signs.length >> 1;
        const tango = isTango && { equal: signs.slice(0, half), opposite: signs.slice(half) };
        return validated({ kind: "binary", grid, uniqueLines, ...tango });
      });
  });
};

export const skyscrapers = (max = 12) =>
  fc.integer({ min: 3, max }).chain((size) =>
    fc.tuple(sparse(4 * size, size), sparse(size * size, size)).map(([clues, cells]) => {
      const [top, bottom, left, right] = inRows(clues, size);
      return validated({
        kind: "skyscrapers",
        top,
        bottom,
        left,
        right,
        grid: inRows(cells, size),
      });
    }),
  );

export const sudoku = (diagonal = fc.boolean()) =>
  fc
    .constantFrom(4, 6, 9, 16)
    .chain((size) => fc.record({ grid: sparse(size * size, size), diagonal }))
    .map((fields) => validated({ kind: "sudoku", ...fields }));

export const graphs = fc.integer({ min: 2, max: 12 }).chain((nodes) => {
  const edge = fc.uniqueArray(upTo(nodes - 1), { minLength: 2, maxLength: 2 });
  const name = fc.oneof(fc.stringMatching(/^[A-Z]{1,3}$/), fc.string({ minLength: 1 }));
  const names = fc.oneof(
    fc.constant(undefined),
    ...[fc.stringMatching(/^[A-Za-z]{1,6}$/), name].map((each) =>
      fc.uniqueArray(each, { minLength: nodes, maxLength: nodes }),
    ),
  );
  return fc.record({ nodes: fc.constant(nodes), edges: fc.array(edge), names }).map(graphFromJson);
});

export const gridPuzzles = fc.oneof(
  queens,
  binary(),
  binary({ isTango: true }),
  skyscrapers(),
  sudoku(),
);

/** A puzzle with any values in its open cells. */
export const withPosition = (puzzles) =>
  puzzles.chain((puzzle) => {
    const { givens, values } = describePuzzle(puzzle);
    return sparse(givens.length, values.length).map((picks) => ({
      puzzle,
      position: givens.map((given, cell) => given ?? values[picks[cell] - 1]?.value ?? null),
    }));
  });

export function holds(arbitrary, check, numRuns = 60) {
  const runs = numRuns * Number(process.env.PROPERTY_SCALE ?? 1);
  fc.assert(fc.property(arbitrary, check), {
    seed: 6,
    numRuns: runs,
    endOnFailure: true,
    includeErrorInReport: true,
  });
}
