import { check, diagnose, rush01, type SkyscrapersPuzzle, solve } from "@gridwright/core";
import { clueSlots, cluesAround, fromSlots } from "@gridwright/core/internal/skyscrapers";
import { generate } from "@gridwright/generator";
import { type Random, seededRandom } from "@gridwright/generator/internal";
import { duration, ensure, printTable, type Suite, timed } from "../../harness.ts";
import { median } from "../../statistics.ts";

const BOARDS_PER_FAMILY = 10;

const zeros = (length: number) => new Array<number>(length).fill(0);

function withClues(clues: readonly number[]): SkyscrapersPuzzle {
  return fromSlots(clues, zeros((clues.length / 4) ** 2));
}

/** Past the generator's sizes, a shuffled addition table serves as a solution. */
function everyClue(size: number, random: Random): number[] {
  if (size <= 9) {
    const seed = `${random.fraction()}`;
    const { solution = [] } = generate({ kind: "skyscrapers", size, difficulty: "easy", seed });
    return cluesAround(size, solution.flat());
  }
  const [rows, columns, names] = zeros(3).map(() => random.shuffle([...zeros(size).keys()]));
  const cells = rows.flatMap((row) => columns.map((column) => names[(row + column) % size] + 1));
  return cluesAround(size, cells);
}

function family(size: number, change = (clue: number, _: Random) => clue): SkyscrapersPuzzle[] {
  const random = seededRandom(`nasty ${size}`);
  return zeros(BOARDS_PER_FAMILY).map(() =>
    withClues(everyClue(size, random).map((clue) => change(clue, random))),
  );
}

const sparse = (clue: number, random: Random) => (random.below(3) === 0 ? clue : 0);
const miscounted = (clue: number, random: Random) =>
  clue + Number(clue > 1 && random.below(4) === 0);

/** A block of 6 by 7 givens without a 1 leaves six rows only five columns for theirs. */
function pigeonholes(): SkyscrapersPuzzle {
  const cells = zeros(144).map((_, cell) => {
    const [row, column] = [Math.floor(cell / 12), cell % 12];
    return row < 6 && column < 7 ? 2 + ((2 * row + column) % 11) : 0;
  });
  return fromSlots(zeros(48), cells);
}

function diagnoseGivesUp(puzzle: SkyscrapersPuzzle): boolean {
  return diagnose(puzzle).status === "gave-up";
}

function rush01GivesUp(puzzle: SkyscrapersPuzzle): boolean {
  const rows = rush01(clueSlots(puzzle).join(" "));
  ensure(rows && check(puzzle, rows.flat()).status === "solved", "Rush01");
  return false;
}

/** It shows how long the whole budget of steps lasts. */
function countingGivesUp(puzzle: SkyscrapersPuzzle): boolean {
  return solve(puzzle, { limit: Number.POSITIVE_INFINITY }).gaveUp;
}

function row(work: string, puzzles: SkyscrapersPuzzle[], givesUp = diagnoseGivesUp) {
  const runs = puzzles.map((puzzle) => timed(() => givesUp(puzzle)));
  const times = runs.map(({ ms }) => ms);
  const gaveUp = runs.filter(({ result }) => result).length;
  return [work, runs.length, gaveUp, duration(median(times)), duration(Math.max(...times))];
}

export const skyscrapersNasty: Suite = {
  name: "skyscrapers-nasty",
  about: "Solving and diagnosing skyscrapers that have very many solutions, or none; Rush01",
  run() {
    const oneClue = [2, 6, 11].map((clue) => withClues(zeros(48).with(5, clue)));
    printTable(
      ["Boards", "Count", "Gave up", "Median", "Slowest"],
      [
        row("12×12, one clue", oneClue),
        row("12×12, a third of the clues", family(12, sparse)),
        row("12×12, every clue", family(12)),
        row("12×12, many clues one too high", family(12, miscounted)),
        row("9×9, many clues one too high", family(9, miscounted)),
        row("12×12, six 1s for five columns", [pigeonholes()]),
        ...[7, 8, 9].map((size) => row(`Rush01, ${size}×${size}`, family(size), rush01GivesUp)),
        row("Counting every solution: empty 6×6", [withClues(zeros(24))], countingGivesUp),
        row("Counting every solution: 12×12, every clue", family(12).slice(0, 1), countingGivesUp),
      ],
    );
  },
};
