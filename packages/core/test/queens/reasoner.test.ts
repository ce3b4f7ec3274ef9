import { hasCorpus, readCorpus, techniqueExamples } from "@gridwright/testing";
import { describe, expect, test } from "vitest";
import { explain, grade, hint } from "../../src/index.ts";
import { reasoner } from "../../src/kinds/queens/reasoner.ts";
import { rules } from "../../src/kinds/queens/rules.ts";
import { expectSoundSteps, partOf, stepsFrom } from "../support/reasoning.ts";
import { bruteForce, position, queens, randomBoard, seeded } from "./boards.ts";

const NAMES = reasoner.ladder.techniques.map(({ name }) => name);

/** The open cells of a position, kept by the rules alone. */
function openCells(puzzle, start = []) {
  const open = new Set(new Array(puzzle.size ** 2).keys());
  const place = (cell) => {
    for (const rival of rules.rivals(puzzle, { cell, value: 1 })) open.delete(rival);
  };
  const apply = ({ places, rulesOut }) => {
    for (const { cell } of places) place(cell);
    for (const { cell } of rulesOut) open.delete(cell);
  };
  for (const step of start) apply(step);
  return { open, place, apply };
}

describe("on random boards", () => {
  const below = seeded(5);
  const cases = Array.from({ length: 240 }, (_, trial) => {
    const puzzle = randomBoard(5 + (trial % 4), below);
    return { puzzle, solutions: bruteForce(puzzle) };
  });

  test("no step of any technique loses a solution, from any position", () => {
    const used = new Set();
    for (const { puzzle, solutions } of cases.filter(({ solutions }) => solutions.length > 0)) {
      for (const percent of [0, 10, 30]) {
        const start = partOf(
          puzzle,
          solutions[below(solutions.length)],
          () => below(100) < percent,
        );
        for (const step of expectSoundSteps(puzzle, start, solutions)) used.add(step.technique);
      }
    }
    expect(used).toEqual(new Set(NAMES));
  });

  test("the grade is the explanation's, and only a unique board has one", () => {
    for (const { puzzle, solutions } of cases) {
      expect(grade(puzzle)).toBe(explain(puzzle).difficulty);
      if (solutions.length !== 1) expect(grade(puzzle)).toBeNull();
    }
  });

  test("a what-if's chain holds together without the moves that were left out", () => {
    let chains = 0;
    for (const { puzzle } of cases) {
      const { steps } = explain(puzzle);
      for (const [index, { chain, rulesOut, cells }] of steps.entries()) {
        if (!chain) continue;
        const { open, place, apply } = openCells(puzzle, steps.slice(0, index));
        place(rulesOut[0].cell);
        for (const link of chain) {
          const homes = link.cells.filter((cell) => open.has(cell));
          for (const { cell } of link.places) expect(homes).toEqual([cell]);
          for (const move of link.rulesOut)
            expect(rules.rivals(puzzle, move)).toEqual(expect.arrayContaining(homes));
          apply(link);
        }
        const end = partOf(puzzle, new Array(puzzle.size ** 2).fill(0), (cell) => !open.has(cell));
        const emptied = rules
          .violations(puzzle, end)
          .filter((house) => house.cells.every((cell) => cells.includes(cell)));
        expect(emptied.length).toBeGreaterThan(0);
        chains++;
      }
    }
    expect(chains).toBeGreaterThan(20);
  });

  test("no harder step is taken while some cell blocks a house", () => {
    for (const { puzzle } of cases.slice(0, 80)) {
      const { steps } = explain(puzzle);
      const harder = steps.findIndex(
        ({ technique }) => NAMES.indexOf(technique) > NAMES.indexOf("blocking"),
      );
      if (harder < 0) continue;
      for (const cell of openCells(puzzle, steps.slice(0, harder)).open) {
        const { open, place } = openCells(puzzle, steps.slice(0, harder));
        place(cell);
        const after = partOf(
          puzzle,
          new Array(puzzle.size ** 2).fill(0),
          (other) => !open.has(other),
        );
        expect(rules.violations(puzzle, after)).toEqual([]);
      }
    }
  });
});

test("a queen implies her crosses, and queens that clash stop the reasoner", () => {
  const puzzle = queens("AABB/ACBB/CCDB/CDDD");
  const [first] = stepsFrom(puzzle, position("..../...Q/..../...."));
  expect(first.technique).toBe("last-cell");
  expect(stepsFrom(puzzle, position(".Q../..Q./..../...."))).toEqual([]);
});

describe("the techniques page", () => {
  const examples = techniqueExamples("queens");

  test("covers the ladder", () => {
    expect(examples.map(({ technique }) => technique)).toEqual(NAMES);
  });

  test.each(examples)("is true of $technique", ({ technique, blocks, sentence }) => {
    // Each line has the regions, then the position; `*` marks what the step decides.
    const lines = blocks[0]
      .split("\n")
      .map((line) => line.split(/ {2,}/).map((half) => half.replaceAll(" ", "")));
    const marks = lines.map(([, right]) => right).join("");
    const [step] = hint(queens(lines.map(([left]) => left).join("/")), position(marks)).steps;
    expect(step).toMatchObject({ technique, text: sentence });
    expect([...step.places, ...step.rulesOut].map(({ cell }) => cell)).toEqual(
      [...marks].flatMap((mark, cell) => (mark === "*" ? [cell] : [])),
    );
  });
});

test.skipIf(!hasCorpus)("every linkedin board is finished without a what-if", () => {
  for (const line of readCorpus("queens.jsonl").filter(({ source }) => source === "linkedin")) {
    const { steps, difficulty } = explain({ ...line, kind: "queens" });
    expect(difficulty, line.id).not.toBeNull();
    expect(
      steps.map(({ technique }) => technique),
      line.id,
    ).not.toContain("what-if");
  }
});
