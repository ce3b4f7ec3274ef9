import { DIFFICULTIES, type Filled, grade, type PatchesPuzzle, readPuzzle } from "@gridwright/core";
import { allFits, cellsIn, patchesOf } from "@gridwright/core/internal/patches";
import { hasCorpus, readCorpus } from "@gridwright/testing";
import { type Encoding, hasCadical, raceCadical } from "../cadical.ts";
import {
  ensure,
  isInstalled,
  printRaces,
  printTable,
  type Race,
  runPeer,
  type Suite,
} from "../harness.ts";
import { timeMaking } from "../making.ts";
import { mean } from "../statistics.ts";

const RECT = "sgt-rect";

function runRect(size: number, count: number, seed: number, ...flags: string[]): string[] {
  const { stdout } = runPeer(RECT, [...flags, "--generate", `${count}`, `${size}x${size}#${seed}`]);
  const lines = stdout.trim().split("\n");
  ensure(lines.length === count, `${RECT} ${size}x${size}`);
  return lines;
}

/** A variable for each rectangle that fits a clue. Each cell is covered by exactly one. */
function encode(puzzle: PatchesPuzzle): Encoding {
  const fits = allFits(puzzle).flat();
  const covering = Array.from({ length: puzzle.rows * puzzle.columns }, (): number[] => []);
  for (const [index, fit] of fits.entries())
    for (const cell of cellsIn(puzzle, fit)) covering[cell].push(index + 1);
  const clashes = covering.flatMap((all) =>
    all.flatMap((one, at) => all.slice(0, at).map((other) => [-one, -other])),
  );
  return {
    clauses: [...covering, ...new Map(clashes.map((pair) => [pair.join(), pair])).values()],
    literalsOf: (solution: Filled) =>
      patchesOf(puzzle, solution).map((patch) => fits.indexOf(patch) + 1),
  };
}

function gradeCounts(name: string, puzzles: readonly PatchesPuzzle[]): (string | number)[] {
  const grades = puzzles.map((puzzle) => grade(puzzle));
  return [
    name,
    ...[...DIFFICULTIES, null].map((one) => grades.filter((other) => other === one).length),
  ];
}

const uniqueBoards = () =>
  readCorpus<PatchesPuzzle & { source: string; solutions: number }>("patches.jsonl").filter(
    ({ solutions }) => solutions === 1,
  );

export const patchesGenerating: Suite = {
  name: "patches-generate",
  about: "Making Shikaku, against sgt-rect, and the grades of its boards",
  run() {
    if (!isInstalled(RECT)) return;
    const sizes = [10, 15];
    const theirBoards = (size: number) =>
      runRect(size, 200, 1).map(
        (id) => readPuzzle(id, { kind: "patches" }).puzzle as PatchesPuzzle,
      );
    printTable(
      ["Boards", ...DIFFICULTIES, "unfinished"],
      sizes.map((size) => gradeCounts(`${RECT}, ${size}×${size}`, theirBoards(size))),
    );
    // Nearly all its boards are easy by our grades, as the table above shows.
    const races = sizes.map(
      (size): Race => ({
        work: `Make Shikaku, ${size}×${size} easy`,
        peer: RECT,
        target: 3,
        ours: (round) =>
          timeMaking(
            { kind: "patches", size, difficulty: "easy", shapes: false },
            30_000 / size,
            round,
          ),
        theirs(seed) {
          const lines = runRect(size, 3000 / size, seed, "--time-generation");
          return mean(lines.map((line) => 1000 * Number(line.split(": ")[1])));
        },
      }),
    );
    printRaces(races);
  },
};

export const patchesSolving: Suite = {
  name: "patches-solve",
  about: "Proving the corpus's Patches and Shikaku unique, against cadical, and their grades",
  run() {
    if (!hasCorpus) console.log("Left out: the corpus is not present.");
    if (!hasCorpus) return;
    const boards = uniqueBoards();
    const sources = ["linkedin", "puzzlekit"].map(
      (name) => [name, boards.filter(({ source }) => source === name)] as const,
    );
    printTable(
      ["Source", ...DIFFICULTIES, "unfinished"],
      sources.map(([source, puzzles]) => gradeCounts(source, puzzles)),
    );
    if (!hasCadical()) return;
    // The rectangles that fit are found for cadical, off its clock; our time includes finding them.
    const races = sources.flatMap(([source, puzzles]) => [
      raceCadical(`Prove Patches unique, ${source}`, puzzles, (puzzle) => ({
        ...encode(puzzle),
        isAllGiven: true,
      })),
      raceCadical(`The same, with cadical's clauses already loaded`, puzzles, encode),
    ]);
    printRaces(races);
  },
};
