/** Every legal line of a length, as text. */
export function legalLines(length) {
  return Array.from({ length: 2 ** length }, (_, number) =>
    number.toString(2).padStart(length, "0"),
  ).filter((line) => !/000|111/.test(line) && line.replaceAll("0", "").length === length / 2);
}

/** Every solution, as a filled position, by trying each legal row in turn. */
export function bruteForce({ grid, uniqueLines, equal = [], opposite = [] }) {
  const lines = legalLines(grid[0].length);
  const options = grid.map((row) => lines.filter((line) => line.match(row)));
  const columnStarts = new Set(
    legalLines(grid.length).flatMap((line) => [...line].map((_, end) => line.slice(0, end + 1))),
  );
  const differ = (list) => !uniqueLines || new Set(list).size === list.length;
  const holds = (rows, signs, same) =>
    signs.every(([[a, b], [c, d]]) => !rows[a] || !rows[c] || (rows[a][b] === rows[c][d]) === same);
  const solutions = [];
  const extend = (rows, columns) => {
    if (!holds(rows, equal, true) || !holds(rows, opposite, false)) return;
    if (rows.length === grid.length && differ(rows) && differ(columns)) {
      solutions.push([...rows.join("")].map(Number));
    }
    for (const row of options[rows.length] ?? []) {
      if (!columns.every((column, index) => columnStarts.has(column + row[index]))) continue;
      extend(
        [...rows, row],
        columns.map((column, index) => column + row[index]),
      );
    }
  };
  extend([], Array(grid[0].length).fill(""));
  return solutions;
}

export function board(rows, fields = {}) {
  const grid = typeof rows === "string" ? rows.split(" ") : rows;
  return { kind: "binary", size: grid.length, grid, uniqueLines: !fields.equal, ...fields };
}

export function emptyBoard(rows, columns, fields = {}) {
  return board(Array(rows).fill(".".repeat(columns)), fields);
}

const FULL_BOARDS = [
  "0011 1100 0110 1001",
  "001011 110100 011001 100110",
  "0101 1010 0011 1100 0110 1001",
  "001101 110010 010110 101001 011010 100101",
  "010101 101010 010101 100110 011001 101010",
  "00101101 11010010 01011001 10100110 01101010 10010101",
];

/** Small boards with no solution, one or several: parts of full boards, with a few slips. */
export function smallBoards(count, seed) {
  let state = seed;
  const chance = (share) => {
    state = (state * 48_271) % 2_147_483_647;
    return state < share * 2_147_483_647;
  };
  return Array.from({ length: count }, (_, index) => {
    const full = FULL_BOARDS[index % FULL_BOARDS.length].split(" ");
    const isTango = chance(0.4);
    const shown = isTango ? 0.18 : 0.3;
    const grid = full.map((row) =>
      row.replace(/./g, (cell) => (chance(shown) ? String(Number(cell) ^ chance(0.03)) : ".")),
    );
    if (!isTango) return board(grid, { uniqueLines: chance(0.6) });
    const signs = { equal: [], opposite: [] };
    for (const [row, line] of full.entries()) {
      for (const [column, cell] of [...line].entries()) {
        const [down, across] = chance(0.5) ? [row + 1, column] : [row, column + 1];
        const neighbour = full[down]?.[across];
        if (!neighbour || !chance(0.25)) continue;
        signs[cell === neighbour ? "equal" : "opposite"].push([
          [down, across],
          [row, column],
        ]);
      }
    }
    return board(grid, { ...signs, uniqueLines: chance(0.2) });
  });
}
