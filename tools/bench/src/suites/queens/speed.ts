import { DIFFICULTIES, type Difficulty, grade, type QueensPuzzle, solve } from "@gridwright/core";
import { kindOf } from "@gridwright/core/internal";
import { generate } from "@gridwright/generator";
import { seededRandom } from "@gridwright/generator/internal";
import { hasCorpus } from "@gridwright/testing";
import { type Encoding, hasCadical, raceCadical } from "../../cadical.ts";
import { ensure, printRaces, type Race, type Suite, timed } from "../../harness.ts";
import { baselineBoard, baselineProvesUnique } from "./baseline.ts";
import { publishedBoards } from "./corpus.ts";

/** A variable for each cell: some queen in every house, and no queen beside a rival. */
function encodeQueens(puzzle: QueensPuzzle): Encoding {
  const { size, regions } = puzzle;
  const letters = regions.join("");
  const cells = [...new Array(size * size).keys()];
  const housesBy = (key: (cell: number) => number | string) =>
    [...new Set(cells.map(key))].map((house) => cells.filter((cell) => key(cell) === house));
  const houses = [
    ...housesBy((cell) => Math.floor(cell / size)),
    ...housesBy((cell) => cell % size),
    ...housesBy((cell) => letters[cell]),
  ];
  const clashes = cells.flatMap((cell) =>
    kindOf(puzzle)
      .rules.rivals(puzzle, { cell, value: 1 })
      .filter((rival) => rival > cell)
      .map((rival) => [-(cell + 1), -(rival + 1)]),
  );
  return {
    clauses: [...houses.map((house) => house.map((cell) => cell + 1)), ...clashes],
    literalsOf: (solution) => cells.filter((cell) => solution[cell] === 1).map((cell) => cell + 1),
  };
}

function msForEach(
  count: number,
  make: (index: number) => QueensPuzzle,
  isRight: (puzzle: QueensPuzzle) => boolean,
) {
  const { result, ms } = timed(() => Array.from({ length: count }, (_, index) => make(index)));
  ensure(result.every(isRight), "a generated Queens board is not what was asked for");
  return ms / count;
}

function generating(
  size: number,
  counts: { ours: number; theirs: number; rounds: number },
  targetFor: (difficulty: Difficulty) => number,
): Race[] {
  const theirs = (round: number) => {
    const { below } = seededRandom(`baseline ${round}`);
    return msForEach(
      counts.theirs,
      () => baselineBoard(size, below),
      (puzzle) => solve(puzzle).count === 1,
    );
  };
  const ours = (difficulty: Difficulty) => (round: number) =>
    msForEach(
      counts.ours,
      (index) => generate({ kind: "queens", size, difficulty, seed: `bench ${round}`, index }),
      (puzzle) => grade(puzzle) === difficulty && baselineProvesUnique(puzzle),
    );
  return DIFFICULTIES.map((difficulty) => ({
    work: `Make Queens ${size}×${size}, ${difficulty}`,
    peer: "ungraded baseline",
    target: targetFor(difficulty),
    rounds: counts.rounds,
    ours: ours(difficulty),
    theirs,
  }));
}

function proving(): Race[] {
  return ["linkedin", "community", "linkedin-queens-sample"].map((source) =>
    raceCadical(`Prove Queens unique, ${source}`, publishedBoards(source), encodeQueens),
  );
}

export const queensSpeed: Suite = {
  name: "queens-speed",
  about: "Making Queens against an ungraded baseline, and proving it unique against cadical",
  run() {
    // The baseline's compiler is warmed too.
    for (let index = 0; index < 100; index++) baselineBoard(9, seededRandom(`warm ${index}`).below);
    printRaces([
      ...generating(9, { ours: 150, theirs: 300, rounds: 11 }, (difficulty) =>
        difficulty === "expert" ? 1 / 2 : 1 / 3,
      ),
      ...generating(13, { ours: 20, theirs: 8, rounds: 3 }, () => 1),
      ...(hasCorpus && hasCadical() ? proving() : []),
    ]);
  },
};
