// Plain backtracking, which shares nothing with the solver.
const SYMBOLS = ".123456789ABCDEFG";
const BOX_ROWS = { 4: 2, 6: 2, 9: 3, 16: 4 };

export function sudoku(grid, diagonal = false) {
  return { kind: "sudoku", size: Math.sqrt(grid.length), grid, ...(diagonal && { diagonal }) };
}

export function textOf(position) {
  return position.map((value) => SYMBOLS[value ?? 0]).join("");
}

export function valuesOf(grid) {
  return [...grid].map((symbol) => SYMBOLS.indexOf(symbol) || null);
}

function clash({ size, diagonal }, a, b) {
  const [[y1, x1], [y2, x2]] = [a, b].map((cell) => [Math.floor(cell / size), cell % size]);
  const box = (y, x) =>
    `${Math.floor(y / BOX_ROWS[size])} ${Math.floor((x * BOX_ROWS[size]) / size)}`;
  const onDiagonal = (y1 === x1 && y2 === x2) || (y1 + x1 === size - 1 && y2 + x2 === size - 1);
  return (
    a !== b && (y1 === y2 || x1 === x2 || box(y1, x1) === box(y2, x2) || (diagonal && onDiagonal))
  );
}

const clashLists = new Map();

function clashesOf(puzzle) {
  const key = `${puzzle.size} ${puzzle.diagonal}`;
  const cells = [...Array(puzzle.size ** 2).keys()];
  if (!clashLists.has(key)) {
    clashLists.set(
      key,
      cells.map((a) => cells.filter((b) => clash(puzzle, a, b))),
    );
  }
  return clashLists.get(key);
}

export function breaksRules(puzzle, position) {
  return clashesOf(puzzle).some(
    (others, cell) => position[cell] !== null && others.some((b) => position[b] === position[cell]),
  );
}

export function allSolutions(puzzle, limit = Number.POSITIVE_INFINITY) {
  const values = valuesOf(puzzle.grid);
  const clashes = clashesOf(puzzle);
  const solutions = [];
  const fill = (cell) => {
    if (cell < 0) return void solutions.push([...values]);
    for (let value = 1; value <= puzzle.size && solutions.length < limit; value++) {
      if (clashes[cell].some((other) => values[other] === value)) continue;
      values[cell] = value;
      fill(values.indexOf(null, cell));
      values[cell] = null;
    }
  };
  if (!breaksRules(puzzle, values)) fill(values.indexOf(null));
  return solutions;
}
