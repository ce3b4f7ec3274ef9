import {
  DIFFICULTIES,
  type Difficulty,
  type Filled,
  grade,
  type PatchesPuzzle,
  readPuzzle,
} from "@gridwright/core";
import { allFits, cellsIn, patchesOf } from "@gridwright/core/internal/patches";
import { generate } from "@gridwright/generator";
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

const shikaku = (size: number, difficulty: Difficulty) =>
  ({ kind: "patches", size, difficulty, shapes: false }) as const;

const GRADE_COLUMNS = [...DIFFICULTIES, "unfinished", "Clues a board"];

function gradeCounts(name: string, puzzles: readonly PatchesPuzzle[]): (string | number)[] {
  const grades = puzzles.map((puzzle) => grade(puzzle));
  return [
    name,
    ...[...DIFFICULTIES, null].map((one) => grades.filter((other) => other === one).length),
    mean(puzzles.map(({ clues }) => clues.length)).toFixed(1),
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
    const samples = [10, 15].map((size) => {
      const theirs = runRect(size, 6000 / size, 1).map(
        (id) => readPuzzle(id, { kind: "patches" }).puzzle as PatchesPuzzle,
      );
      const ours = theirs.map((_, index) =>
        generate({ ...shikaku(size, "easy"), seed: "sample", index }),
      );
      return { size, theirs, ours };
    });
    printTable(
      ["Boards", ...GRADE_COLUMNS],
      samples.flatMap(({ size, theirs, ours }) => [
        gradeCounts(`${RECT}, ${size}×${size}`, theirs),
        gradeCounts(`ours, ${size}×${size} easy`, ours),
      ]),
    );
    // It cannot be asked for a grade, so a board of one costs all those that it makes on the way.
    const races = samples.flatMap(({ size, theirs }) =>
      (["easy", "medium"] as const).map((difficulty): Race => {
        const share = mean(theirs.map((puzzle) => Number(grade(puzzle) === difficulty)));
        return {
          work: `Make Shikaku, ${size}×${size} ${difficulty}`,
          peer: `${RECT}, ${Number((100 * share).toFixed(1))}% of its boards`,
          target: 3,
          ours: (round) =>
            timeMaking(
              shikaku(size, difficulty),
              (difficulty === "easy" ? 30_000 : 900) / size,
              round,
            ),
          theirs(seed) {
            const lines = runRect(size, 3000 / size, seed, "--time-generation");
            return mean(lines.map((line) => 1000 * Number(line.split(": ")[1]))) / share;
          },
        };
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
      ["Source", ...GRADE_COLUMNS],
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
    // A round is short, so more of them keep the compiler's time out of the median.
    printRaces(races.map((race) => ({ ...race, rounds: 7 })));
  },
};
