import { type Cell, columnCells, type Position, rowCells } from "../../grid/board.ts";
import { cellList } from "../../grid/wording.ts";
import type { Rules, Violation } from "../kind.ts";
import { CROSS, form, QUEEN, type QueensPuzzle } from "./puzzle.ts";

interface NamedHouse {
  readonly sort: "row" | "column" | "region";
  readonly label: string | number;
  readonly cells: readonly Cell[];
}

function housesOf(puzzle: QueensPuzzle): NamedHouse[] {
  const shape = form.shape(puzzle);
  const lines = [...puzzle.regions.keys()];
  const letters = [...puzzle.regions.join("")];
  const cellsWith = (letter: string) => [...letters.keys()].filter((c) => letters[c] === letter);
  return [
    ...lines.map((row) => ({ sort: "row", label: row + 1, cells: rowCells(shape, row) }) as const),
    ...lines.map(
      (column) =>
        ({ sort: "column", label: column + 1, cells: columnCells(shape, column) }) as const,
    ),
    ...[...new Set(letters)]
      .sort()
      .map((label) => ({ sort: "region", label, cells: cellsWith(label) }) as const),
  ];
}

function queensAmong(cells: Iterable<Cell>, position: Position): Cell[] {
  return [...cells].filter((cell) => position[cell] === QUEEN);
}

function crowded(puzzle: QueensPuzzle, position: Position, house: NamedHouse): Violation[] {
  const queens = queensAmong(house.cells, position);
  if (queens.length < 2) return [];
  const places = cellList(form.shape(puzzle), queens);
  const text = `${house.sort} ${house.label} has ${queens.length} queens, at ${places}`;
  return [{ rule: `one-per-${house.sort}`, text, cells: queens }];
}

/** Queens side by side share a line, which is reported already; only corners are left. */
function touching(puzzle: QueensPuzzle, position: Position): Violation[] {
  const { size } = puzzle;
  return queensAmong(position.keys(), position).flatMap((cell) => {
    const corners = [cell + size - 1, cell + size + 1].filter(
      (corner) => Math.abs((corner % size) - (cell % size)) === 1,
    );
    return queensAmong(corners, position).map((corner) => {
      const text = `the queens at ${cellList(form.shape(puzzle), [cell, corner])} touch`;
      return { rule: "no-touching", text, cells: [cell, corner] };
    });
  });
}

function crossedOut(position: Position, { sort, label, cells }: NamedHouse): Violation[] {
  if (cells.some((cell) => position[cell] !== CROSS)) return [];
  const text = `${sort} ${label} needs a queen, but all of it is crossed out`;
  return [{ rule: "no-room", text, cells }];
}

function violations(puzzle: QueensPuzzle, position: Position): Violation[] {
  const houses = housesOf(puzzle);
  const clashes = [
    ...houses.flatMap((house) => crowded(puzzle, position, house)),
    ...touching(puzzle, position),
  ];
  // In a full answer every clash leaves some house empty, which would only repeat the fault.
  return clashes.length > 0 ? clashes : houses.flatMap((house) => crossedOut(position, house));
}

function rivalsOf({ size, regions }: QueensPuzzle, queen: Cell): Cell[] {
  const [queenRow, queenColumn] = [Math.floor(queen / size), queen % size];
  const rivals = [];
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const [down, across] = [Math.abs(row - queenRow), Math.abs(column - queenColumn)];
      const sharesRegion = regions[row][column] === regions[queenRow][queenColumn];
      const isRival = down * across <= 1 || sharesRegion;
      if (isRival && down + across > 0) rivals.push(row * size + column);
    }
  }
  return rivals;
}

const VALUES = [
  { value: CROSS, name: "cross" },
  { value: QUEEN, name: "queen" },
];

export const rules: Rules<QueensPuzzle> = {
  cross: CROSS,
  title: () => "Queens",
  describe: () => [
    "Place one queen in each row, each column and each region.",
    "No two queens may touch, not even at a corner.",
  ],
  values: () => VALUES,
  violations,
  remaining: ({ size }, position) =>
    Math.max(size - queensAmong(position.keys(), position).length, 0),
  rivals: (puzzle, { cell, value }) => (value === QUEEN ? rivalsOf(puzzle, cell) : []),
};
