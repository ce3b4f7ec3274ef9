import { expect } from "vitest";
import { kindOf } from "../../src/kinds/registry.ts";
import { LIMITS } from "../../src/validation/limits.ts";

export function agrees(solution, position) {
  return position.every((value, cell) => value === null || value === solution[cell]);
}

/** The givens, and the cells of `solution` for which `reveal(cell)` holds. */
export function partOf(puzzle, solution, reveal) {
  const givens = kindOf(puzzle).form.givens(puzzle);
  return givens.map((given, cell) => given ?? (reveal(cell) ? solution[cell] : null));
}

/** Every step that the reasoner takes from a position. */
export function stepsFrom(puzzle, position) {
  const { load, loop } = kindOf(puzzle).reasoner;
  const state = load(puzzle, position);
  return Array.from(loop.steps(state), (step) => step.deduction(state));
}

function expectWellFormed(step, names) {
  expect(names).toContain(step.technique);
  expect(step.places.length + step.rulesOut.length).toBeGreaterThan(0);
  expect(step.cells.length + (step.clues?.length ?? 0)).toBeGreaterThan(0);
  for (const clause of [step.focus, step.reason, step.conclusion]) {
    expect(clause).toMatch(/[^.\s]$/);
    expect(clause).not.toMatch(/undefined|NaN|\[object| {2}/);
  }
  const chain = step.chain ?? [];
  expect(chain.length).toBeLessThanOrEqual(LIMITS.chainMoves);
  for (const link of chain) {
    expect(names.indexOf(link.technique)).toBeLessThan(names.indexOf(step.technique));
  }
}

/**
 * Asserts that every step from `position` is well formed and keeps every one of `solutions` (all
 * the board's, from an oracle, as filled positions) that agrees with it. Returns the steps.
 */
export function expectSoundSteps(puzzle, position, solutions) {
  const { reasoner } = kindOf(puzzle);
  const names = reasoner.ladder.techniques.map(({ name }) => name);
  const open = solutions.filter((solution) => agrees(solution, position));
  const steps = stepsFrom(puzzle, position);
  for (const step of steps) {
    expectWellFormed(step, names);
    const lost = open.find(
      (solution) =>
        step.places.some(({ cell, value }) => solution[cell] !== value) ||
        step.rulesOut.some(({ cell, value }) => solution[cell] === value),
    );
    expect(lost, `${step.reason}, so ${step.conclusion}`).toBeUndefined();
  }
  return steps;
}
