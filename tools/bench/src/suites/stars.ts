import type { StarsPuzzle } from "@gridwright/core";
import { housesOf, touchingCells } from "@gridwright/core/internal/stars";
import { hasCorpus, readCorpus } from "@gridwright/testing";
import { type Encoding, hasCadical, raceCadical } from "../cadical.ts";
import { printRaces, type Suite } from "../harness.ts";

/** A variable for each cell, a sequential counter for each house, and a clause for each touching pair. */
function encode(puzzle: StarsPuzzle): Encoding {
  const { size, stars } = puzzle;
  const cells = [...new Array(size * size).keys()];
  const clauses = cells.flatMap((cell) =>
    touchingCells(size)
      [cell].filter((other) => other > cell)
      .map((other) => [-cell - 1, -other - 1]),
  );
  let variables = cells.length;
  const truth = ++variables;
  clauses.push([truth]);
  for (const house of housesOf(puzzle)) {
    // Entry `n` says that at least `n` of the cells so far are stars.
    let before = Array.from({ length: stars + 2 }, (_, count) => (count === 0 ? truth : -truth));
    for (const cell of house.cells) {
      const after = before.map((_, count) => (count === 0 ? truth : ++variables));
      for (let count = 1; count < after.length; count++) {
        const [now, already, oneShort] = [after[count], before[count], before[count - 1]];
        clauses.push(
          [-already, now],
          [-cell - 1, -oneShort, now],
          [-now, already, cell + 1],
          [-now, oneShort],
        );
      }
      before = after;
    }
    clauses.push([before[stars]], [-before[stars + 1]]);
  }
  return {
    clauses,
    literalsOf: (solution) => cells.filter((cell) => solution[cell] === 1).map((cell) => cell + 1),
  };
}

export const stars: Suite = {
  name: "stars",
  about: "Proving the corpus's Star Battles unique, against cadical",
  run() {
    if (!hasCorpus) return console.log("Left out: the corpus is not there.");
    if (!hasCadical()) return;
    const all = readCorpus<StarsPuzzle & { source: string; solution: number[][] }>("stars.jsonl");
    const race = (source: string) =>
      raceCadical(
        `Prove Star Battle unique, ${source}`,
        all.filter((board) => board.source === source),
        encode,
      );
    printRaces(["krazydad", "janko"].map(race));
  },
};
