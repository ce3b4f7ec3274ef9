import { DIFFICULTIES, explain, type QueensPuzzle } from "@gridwright/core";
import { countPieces, neighboursOf } from "@gridwright/core/internal/queens";
import { generate } from "@gridwright/generator";
import { hasCorpus } from "@gridwright/testing";
import { printTable, type Suite } from "../../harness.ts";
import { percentile } from "../../statistics.ts";
import { publishedBoards } from "./corpus.ts";

function regionShares({ regions }: QueensPuzzle): number[] {
  const letters = regions.join("");
  return [...new Set(letters)].map((letter) => (letters.split(letter).length - 1) / letters.length);
}

/** The cell sides between two regions, for each cell. */
function boundary({ size, regions }: QueensPuzzle): number {
  const letters = [...regions.join("")];
  const sides = letters.flatMap((letter, cell) =>
    neighboursOf(size, cell).filter((next) => next > cell && letters[next] !== letter),
  );
  return sides.length / letters.length;
}

function shapes(name: string, puzzles: readonly QueensPuzzle[]): (string | number)[] {
  const spread = (measure: (puzzle: QueensPuzzle) => number) =>
    [0.1, 0.5, 0.9].map((share) => percentile(puzzles.map(measure), share).toFixed(3)).join(" / ");
  return [
    name,
    puzzles.length,
    spread((puzzle) => Math.min(...regionShares(puzzle))),
    spread((puzzle) => Math.max(...regionShares(puzzle))),
    spread(boundary),
    puzzles.filter((puzzle) => countPieces(puzzle) === puzzle.size).length,
  ];
}

function grades(source: string): (string | number)[] {
  const explanations = publishedBoards(source).map(explain);
  const withGrade = (grade: string | null) =>
    explanations.filter(({ difficulty }) => difficulty === grade).length;
  const withWhatIf = explanations.filter(({ steps }) => steps.some(({ chain }) => chain));
  return [source, ...[...DIFFICULTIES, null].map(withGrade), withWhatIf.length];
}

export const queensQuality: Suite = {
  name: "queens-quality",
  about: "The shapes of our Queens boards beside LinkedIn's, and the grades of published boards",
  run() {
    const ours = Array.from({ length: 500 }, (_, index) =>
      generate({
        kind: "queens",
        size: 8 + (index % 2),
        difficulty: "medium",
        seed: "shapes",
        index,
      }),
    );
    console.log("Shapes, as 10th percentile / median / 90th:\n");
    printTable(
      ["Boards", "Count", "Smallest region", "Largest region", "Boundary", "Connected"],
      [
        shapes("Ours, medium 8×8 and 9×9", ours),
        ...(hasCorpus ? [shapes("linkedin", publishedBoards("linkedin"))] : []),
      ],
    );
    if (!hasCorpus) return;
    printTable(
      ["Source", ...DIFFICULTIES, "Unfinished", "With a what-if"],
      ["linkedin", "bonus", "community"].map(grades),
    );
  },
};
