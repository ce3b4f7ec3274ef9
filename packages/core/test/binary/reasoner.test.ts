import { hasCorpus, readCorpus, techniqueExamples } from "@gridwright/testing";
import { describe, expect, it } from "vitest";
import { sentence } from "../../src/grid/wording.ts";
import { check, explain, grade } from "../../src/index.ts";
import { Grid } from "../../src/kinds/binary/grid.ts";
import { form } from "../../src/kinds/binary/puzzle.ts";
import { gradeOfGrid, reasoner } from "../../src/kinds/binary/reasoner.ts";
import { settle } from "../../src/kinds/binary/settle.ts";
import { expectSoundSteps, partOf, stepsFrom } from "../support/reasoning.ts";
import { board, bruteForce, smallBoards } from "./oracle.ts";

const NAMES = reasoner.ladder.techniques.map(({ name }) => name);
const puzzles = smallBoards(240, 3);

/** A page's example: the top rows of a square board, with a space or a sign between cells. */
function readExample(block) {
  const lines = block.split("\n");
  const rows = lines.map((line) =>
    line.replace(/[ =×]/g, "").replace(/[MS]/g, (symbol) => "MS".indexOf(symbol)),
  );
  const grid = Array.from(rows[0], (_, row) => rows[row] ?? ".".repeat(rows[0].length));
  const signs = (symbol) =>
    lines.flatMap((line, row) =>
      [...line.matchAll(symbol)].map(({ index }) => [
        [row, index >> 1],
        [row, (index + 1) >> 1],
      ]),
    );
  return board(grid, /[=×]/.test(block) ? { equal: signs(/=/g), opposite: signs(/×/g) } : {});
}

/** The solutions that share with `position` no more than the cells that a step says it rests on. */
function solutionsAllowedBy(step, puzzle, position) {
  const cells = position.map((value, cell) => (step.cells.includes(cell) ? (value ?? ".") : "."));
  const grid = cells.join("").match(new RegExp(`.{${puzzle.grid[0].length}}`, "g"));
  return bruteForce({ ...puzzle, grid });
}

describe("the binary reasoner", () => {
  it("keeps every solution from any position, with every technique", () => {
    const used = new Set();
    for (const puzzle of puzzles) {
      const solutions = bruteForce(puzzle);
      const positions = solutions
        .slice(0, 2)
        .map((solution, which) => partOf(puzzle, solution, (cell) => cell % 7 === which));
      for (const position of [form.givens(puzzle), ...positions]) {
        for (const step of expectSoundSteps(puzzle, position, solutions)) used.add(step.technique);
      }
    }
    expect([...used].sort()).toEqual(NAMES.toSorted());
  });

  it("needs no cell beyond those that a step names", () => {
    for (const puzzle of puzzles.filter((_, index) => index % 6 < 3).slice(0, 60)) {
      const position = [...form.givens(puzzle)];
      for (const step of explain(puzzle).steps) {
        const allowed = solutionsAllowedBy(step, puzzle, position);
        for (const { cell, value } of step.places) {
          expect(
            allowed.every((solution) => solution[cell] === value),
            step.text,
          ).toBe(true);
          position[cell] = value;
        }
      }
    }
  });

  it("ends each what-if in a broken rule, or in a line that cannot be finished", () => {
    let whatIfs = 0;
    for (const puzzle of puzzles) {
      const position = [...form.givens(puzzle)];
      for (const { chain, places, reason } of explain(puzzle).steps) {
        if (chain && !reason.includes("has room for")) {
          const supposed = position.with(places[0].cell, 1 - places[0].value);
          for (const move of chain.flatMap((link) => link.places)) supposed[move.cell] = move.value;
          expect(check(puzzle, supposed).status, reason).toBe("wrong");
          whatIfs++;
        }
        for (const { cell, value } of places) position[cell] = value;
      }
    }
    expect(whatIfs).toBeGreaterThan(10);
  });

  it("grades as it explains, and settles in bulk as it does step by step", () => {
    for (const puzzle of puzzles) {
      expect(grade(puzzle)).toBe(explain(puzzle).difficulty);
      for (const ceiling of ["easy", "medium", "hard"]) {
        const [bulk, stepped] = [Grid.of(puzzle), Grid.of(puzzle)];
        if (!settle(bulk, ceiling)) continue;
        gradeOfGrid(stepped, ceiling);
        const values = (grid) => form.givens(puzzle).map((_, cell) => grid.valueAt(cell));
        expect(values(bulk)).toEqual(values(stepped));
      }
    }
  });

  it.skipIf(!hasCorpus)("finishes every Tango board and 98% of the binary corpus", () => {
    const finished = (file) => {
      const lines = readCorpus(file);
      return lines.filter((line) => grade({ ...line, kind: "binary" })).length / lines.length;
    };
    expect(finished("tango.jsonl")).toBe(1);
    expect(finished("binary.jsonl")).toBeGreaterThanOrEqual(0.98);
  });
});

describe("the page of binary techniques", () => {
  const examples = techniqueExamples("binary");

  it("teaches each technique, in order", () => {
    expect(examples.map(({ technique }) => technique)).toEqual(NAMES);
  });

  it.each(examples)("quotes the first step of its $technique example", (example) => {
    const puzzle = readExample(example.blocks[0]);
    const [step] = stepsFrom(puzzle, form.givens(puzzle));
    const text = sentence(`${step.reason}, so ${step.conclusion}`);
    expect([step.technique, text]).toEqual([example.technique, example.sentence]);
  });
});
