import fc from "fast-check";

/** Every division of the grid that suits the clues, found by trying each rectangle at the first gap. */
export function allSolutions({ rows, columns, clues }) {
  const solutions = [];
  const owners = new Array(rows * columns).fill(null);
  const suits = ({ area, shape }, height, width) =>
    (area ?? height * width) === height * width &&
    (!shape || shape === ["tall", "square", "wide"][Math.sign(width - height) + 1]);
  const fill = () => {
    const gap = owners.indexOf(null);
    if (gap < 0) return solutions.push([...owners]);
    const [top, left] = [Math.floor(gap / columns), gap % columns];
    for (let height = 1; top + height <= rows; height++) {
      for (let width = 1; left + width <= columns; width++) {
        const cells = Array.from(
          { length: height * width },
          (_, at) => gap + Math.floor(at / width) * columns + (at % width),
        );
        const inside = clues.filter(({ cell }) => cells.includes(cell[0] * columns + cell[1]));
        if (
          inside.length !== 1 ||
          !suits(inside[0], height, width) ||
          cells.some((cell) => owners[cell] !== null)
        )
          continue;
        for (const cell of cells) owners[cell] = clues.indexOf(inside[0]);
        fill();
        for (const cell of cells) owners[cell] = null;
      }
    }
  };
  fill();
  return solutions;
}

const telling = fc.record({
  area: fc.oneof(
    { arbitrary: fc.constant(undefined), weight: 2 },
    { arbitrary: fc.integer({ min: 1, max: 4 }), weight: 1 },
  ),
  shape: fc.constantFrom(undefined, undefined, undefined, undefined, "square", "wide", "tall"),
});

/** Small boards with no solution, one or many. */
export const boards = fc
  .tuple(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 3, max: 5 }))
  .chain(([rows, columns]) =>
    fc
      .uniqueArray(fc.tuple(fc.nat(rows * columns - 1), telling), {
        minLength: 2,
        maxLength: 6,
        selector: ([cell]) => cell,
      })
      .map((told) => ({
        kind: "patches",
        rows,
        columns,
        clues: told.map(([cell, clue]) => ({
          cell: [Math.floor(cell / columns), cell % columns],
          ...clue,
        })),
      })),
  );
