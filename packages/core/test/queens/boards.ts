export function queens(text) {
  const regions = text.split("/");
  return { kind: "queens", size: regions.length, regions };
}

/** A board from a rule for each cell's region, counted from 0. */
export function drawn(size, regionAt) {
  const lines = [...new Array(size).keys()];
  const letterAt = (row, column) => String.fromCharCode(65 + regionAt(row, column));
  return queens(
    lines.map((row) => lines.map((column) => letterAt(row, column)).join("")).join("/"),
  );
}

export function seeded(seed) {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/** Regions grown from random cells, some boards with stray cells too: any number of solutions. */
export function randomBoard(size, below) {
  const cells = new Array(size * size).fill(null);
  for (let region = 0; region < size; ) {
    const cell = below(cells.length);
    if (cells[cell] === null) cells[cell] = region++;
  }
  const hasStrays = below(3) === 0;
  while (cells.includes(null)) {
    const cell = below(cells.length);
    const source =
      hasStrays && below(30) === 0 ? below(cells.length) : cell + [-size, -1, 1, size][below(4)];
    cells[cell] ??= cells[source] ?? null;
  }
  return drawn(size, (row, column) => cells[row * size + column]);
}

/** Every solution, as a filled position, by trying each column of each row in turn. */
export function bruteForce({ size, regions }) {
  const extend = (columns) => {
    const row = columns.length;
    if (row === size) return [columns];
    const isFree = (column) =>
      columns.every(
        (taken, above) =>
          taken !== column &&
          regions[above][taken] !== regions[row][column] &&
          (row - above > 1 || Math.abs(taken - column) > 1),
      );
    return [...regions.keys()].filter(isFree).flatMap((column) => extend([...columns, column]));
  };
  return extend([]).map((columns) =>
    columns.flatMap((queen) => columns.map((_, column) => Number(column === queen))),
  );
}

/** `Q` is a queen, `x` a cross and `.` an open cell. */
export function position(text) {
  return [...text.replaceAll("/", "")].map((mark) => ({ Q: 1, x: 0 })[mark] ?? null);
}
