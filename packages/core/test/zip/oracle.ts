// Every path of a small board, by walking it. It shares no code with the solver.
import fc from "fast-check";

const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

export function allPaths({ size, numbers, walls }) {
  const indexOf = ([row, column]) => row * size + column;
  const cells = Array.from({ length: size * size }, (_, at) => [Math.floor(at / size), at % size]);
  const barred = walls.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]);
  const exits = cells.map((cell) =>
    STEPS.map(([down, across]) => [cell[0] + down, cell[1] + across])
      .filter(
        (next) =>
          next.every((place) => place >= 0 && place < size) && !barred.includes(`${cell} ${next}`),
      )
      .map(indexOf),
  );
  const order = numbers.map(indexOf);
  const [paths, path] = [[], []];
  const walk = (cell, due, visited) => {
    if (visited & (1 << cell) || order.indexOf(cell) > due) return;
    path.push(cell);
    const next = order[due] === cell ? due + 1 : due;
    if (next < order.length)
      for (const exit of exits[cell]) walk(exit, next, visited | (1 << cell));
    else if (path.length === cells.length) paths.push(path.map((at) => cells[at]));
    path.pop();
  };
  walk(order[0], 0, 0);
  return paths;
}

const corners = (size) => ({
  size,
  numbers: [
    [0, 0],
    [size - 1, size % 2 ? size - 1 : 0],
  ],
  walls: [],
});
const PATHS = { 3: allPaths(corners(3)), 4: allPaths(corners(4)) };
PATHS[5] = allPaths({
  size: 5,
  numbers: [
    [1, 1],
    [2, 4],
  ],
  walls: [],
});

/** Mostly numbers along a real path, sometimes in any order, and a few walls anywhere. */
export const boards = fc.constantFrom(3, 4, 4, 5).chain((size) => {
  const step = fc.nat(size * size - 1);
  const wall = fc
    .tuple(fc.nat(size - 1), fc.nat(size - 2), fc.boolean())
    .map(([line, at, isUpright]) =>
      isUpright
        ? [
            [line, at],
            [line, at + 1],
          ]
        : [
            [at, line],
            [at + 1, line],
          ],
    );
  return fc
    .tuple(
      fc.constantFrom(...PATHS[size]),
      fc.uniqueArray(step, { minLength: 2, maxLength: 6 }),
      fc.nat(3),
      fc.uniqueArray(wall, { maxLength: 2, selector: String }),
    )
    .map(([path, steps, style, walls]) => {
      const chosen =
        style === 0 ? steps : [...new Set([0, ...steps, path.length - 1])].sort((a, b) => a - b);
      return { kind: "zip", size, numbers: chosen.map((at) => path[at]), walls };
    });
});
