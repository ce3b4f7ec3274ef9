import { DIFFICULTIES, grade, rate, type ZipPuzzle } from "@gridwright/core";
import { numberCells, openSides, stridesOf } from "@gridwright/core/internal/zip";
import { WEEKDAYS } from "@gridwright/generator";
import { hasCorpus, readCorpus } from "@gridwright/testing";
import { type Encoding, hasCadical, raceCadical } from "../cadical.ts";
import { printRaces, printTable, type Suite } from "../harness.ts";
import { median } from "../statistics.ts";

function exactlyOne(literals: readonly number[]): number[][] {
  return [
    [...literals],
    ...literals.flatMap((one, at) => literals.slice(0, at).map((other) => [-one, -other])),
  ];
}

/**
 * The baseline: a variable for each step between neighbours, with one step into and one out of each
 * cell. A cell's place on the path is in order encoding, and rises with each step and each number,
 * which also forbids loops. Places rise by two a variable, since a cell's colour fixes their parity.
 */
function encode(puzzle: ZipPuzzle): Encoding {
  const [open, numbers, strides] = [openSides(puzzle), numberCells(puzzle), stridesOf(puzzle)];
  const steps = open.flatMap((sides, from) =>
    strides.flatMap((stride, way) => (sides & (1 << way) ? { from, way, to: from + stride } : [])),
  );
  const truth = steps.length + 1;
  const [first, last] = [numbers[0], numbers[numbers.length - 1]];
  const colourOf = (cell: number) => (Math.floor(cell / puzzle.size) + (cell % puzzle.size)) % 2;
  const atLeast = (cell: number, place: number) => {
    const own = place + ((place ^ colourOf(cell) ^ colourOf(first)) & 1);
    if (own <= 1 || own >= open.length) return own <= 1 ? truth : -truth;
    return truth + (own >> 1) * open.length + cell;
  };
  const places = [...open.keys()];
  const before = (a: number, b: number) =>
    places.map((place) => [-atLeast(a, place), atLeast(b, place + 1)]);
  const clauses = [
    ...places.flatMap((cell) =>
      (["from", "to"] as const).flatMap((end) => {
        const literals = steps.flatMap((step, index) => (step[end] === cell ? index + 1 : []));
        return cell === (end === "from" ? last : first)
          ? literals.map((one) => [-one])
          : exactlyOne(literals);
      }),
    ),
    ...steps.flatMap(({ from, to }, index) =>
      [
        ...before(from, to),
        ...places.map((place) => [-atLeast(to, place + 1), atLeast(from, place)]),
      ].map((pair) => [-index - 1, ...pair]),
    ),
    ...numbers.slice(1).flatMap((cell, index) => before(numbers[index], cell)),
  ];
  const needed = clauses
    .filter((clause) => !clause.includes(truth))
    .map((clause) => clause.filter((literal) => literal !== -truth));
  return {
    clauses: [...new Map(needed.map((clause) => [clause.join(), clause])).values()],
    literalsOf: (solution) =>
      steps.flatMap(({ from, way }, index) => (solution[from] & (1 << way) ? [] : -index - 1)),
  };
}

export const zip: Suite = {
  name: "zip",
  about:
    "Proving LinkedIn's Zip boards unique, against cadical on an order encoding, and their grades",
  run() {
    if (!hasCorpus) return console.log("Left out: the corpus is not there.");
    const boards = readCorpus<ZipPuzzle & { id: string }>("zip.jsonl");
    const grades = boards.map((puzzle) => grade(puzzle));
    printTable(
      [...DIFFICULTIES, "unfinished"],
      [[...DIFFICULTIES, null].map((one) => grades.filter((other) => other === one).length)],
    );
    // No. 1 came out on a Tuesday. Only the later source is counted, as it has four boards a day.
    const ratingsOn = (day: number) =>
      boards.flatMap((board) => {
        const number = Number(board.id.slice("zip-".length));
        return number > 100 && number % 7 === day ? (rate(board) ?? []) : [];
      });
    printTable(
      ["LinkedIn's boards", ...WEEKDAYS],
      [["Median rating", ...WEEKDAYS.map((_, day) => median(ratingsOn(day)).toFixed(1))]],
    );
    if (hasCadical()) printRaces([raceCadical("Prove Zip unique, linkedin", boards, encode)]);
  },
};
