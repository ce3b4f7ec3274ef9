import { type BoardProblem, type Model, numbersFrom } from "../../csp/model.ts";
import { ConstraintProblem } from "../../csp/problem.ts";
import { bitsOf } from "../../grid/bits.ts";
import { nameOf, numberCells, openSides, stridesOf, type ZipPuzzle } from "./puzzle.ts";

/** A cell's variable says at which step the path is there, and by which sides it comes and goes. */
export const model: Model<ZipPuzzle> = (puzzle) => {
  const [open, numbers] = [openSides(puzzle), numberCells(puzzle)];
  const last = open.length - 1;
  const names = open.map((_, cell) => nameOf(puzzle, cell));
  const colourOf = (cell: number) =>
    (cell + Math.floor(cell / puzzle.size) * (puzzle.size - 1)) % 2;
  const visits = open.map((sides, cell) => {
    const ways = bitsOf(sides).map((way) => 1 << way);
    if (cell === numbers[0]) return ways.map((exit) => ({ step: 0, entry: 0, exit }));
    if (cell === numbers.at(-1)) return ways.map((entry) => ({ step: last, entry, exit: 0 }));
    return numbersFrom(1, last - 1)
      .filter((step) => step % 2 === (colourOf(cell) ^ colourOf(numbers[0])))
      .flatMap((step) =>
        ways.flatMap((entry) =>
          ways.flatMap((exit) => (exit === entry ? [] : { step, entry, exit })),
        ),
      );
  });
  const problem: BoardProblem = new ConstraintProblem(
    Object.fromEntries(names.map((name, cell) => [name, [...visits[cell].keys()]])),
  );
  for (const [cell, sides] of open.entries()) {
    for (const way of bitsOf(sides & 6)) {
      const other = cell + stridesOf(puzzle)[way];
      const [there, back] = [1 << way, 1 << (way ^ 2)];
      problem.constrain([names[cell], names[other]], (own, theirs) => {
        const [a, b] = [visits[cell][own], visits[other][theirs]];
        if (a.exit === there || b.entry === back)
          return a.exit === there && b.entry === back && b.step === a.step + 1;
        if (b.exit === back || a.entry === there)
          return b.exit === back && a.entry === there && a.step === b.step + 1;
        return Math.abs(a.step - b.step) > 1;
      });
    }
  }
  for (const [index, cell] of numbers.slice(1).entries()) {
    const before = numbers[index];
    problem.constrain(
      [names[before], names[cell]],
      (a, b) => visits[before][a].step < visits[cell][b].step,
    );
  }
  const moveOf = (name: string, visit: number) => {
    const cell = names.indexOf(name);
    return { cell, value: visits[cell][visit].entry | visits[cell][visit].exit };
  };
  return { problem, moveOf };
};
