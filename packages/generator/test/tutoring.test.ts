import {
  applyAction,
  findPractice,
  gameState,
  interpret,
  lessons,
  NEW_GAME,
  nextHint,
  rate,
  walkthrough,
} from "@gridwright/core";
import { hasCorpus, readCorpus } from "@gridwright/testing";
import { describe, expect, test } from "vitest";
import { generate, generatePractice, OFFERS } from "../src/index.ts";

const LONG = Boolean(process.env.LONG_TESTS);
const KINDS = Object.keys(OFFERS);
/** Longer than any real colour word, so that the limit holds with those too. */
const regionNames = Object.fromEntries(
  [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => [letter, "pale turquoise"]),
);

/** Takes every hint in a real game, and checks that each is one short idea that makes progress. */
function playByHints(puzzle) {
  let game = NEW_GAME;
  for (;;) {
    const state = gameState(puzzle, game);
    const { status, stages, steps } = nextHint(puzzle, state, { regionNames });
    if (status !== "step") return status;
    expect(steps).toHaveLength(1);
    const tooLong = [...stages, ...steps].filter(({ text }) => text.length > 220);
    expect(tooLong).toEqual([]);
    const { edits } = interpret(puzzle, state, { type: "hint", stage: stages.at(-1) });
    const next = applyAction(puzzle, game, { type: "turn", edits });
    expect(next, steps[0].text).not.toBe(game);
    game = next;
  }
}

describe.each(KINDS)("%s", (kind) => {
  test.each(["medium", "expert"])("hints of at most 220 characters finish the %s daily", (day) => {
    for (let index = 0; index < (LONG ? 3 : 1); index++) {
      const puzzle = generate({ kind, ...OFFERS[kind].daily[day], seed: "hints", index });
      expect(playByHints(puzzle)).toBe("solved");
      const { status, pages, rating } = walkthrough(puzzle);
      expect([status, rating]).toEqual(["solved", rate(puzzle)]);
      expect(pages.filter(({ text }) => text.length > 220)).toEqual([]);
    }
  });

  const sample = (all) => (LONG ? all : [all[0], all.at(-1)]);
  test.each(sample(lessons(kind)))("$name has a lesson and a position to practise", (lesson) => {
    expect(lesson.text.length).toBeLessThan(400);
    const practice = generatePractice({ kind, technique: lesson.name, seed: "lesson" });
    expect(nextHint(practice.puzzle, practice)).toEqual(practice.hint);
    expect(practice.hint.technique.name).toBe(lesson.name);
    expect(rate(practice.puzzle)).not.toBeNull();
  });
});

test("the rarest techniques have positions that differ from seed to seed", () => {
  const [first, second] = ["a", "b"].map(
    (seed) => generatePractice({ kind: "sudoku", technique: "jellyfish", seed }).puzzle,
  );
  expect(first.grid).not.toBe(second.grid);
  expect(findPractice(first, "jellyfish")).not.toBeNull();
  const towers = generatePractice({ kind: "skyscrapers", technique: "hidden-triple", seed: "a" });
  expect(towers.hint.technique.name).toBe("hidden-triple");
});

test("an unknown technique is refused with the known ones", () => {
  expect(() => generatePractice({ kind: "tango", technique: "twin-line", seed: "" })).toThrow(
    /Expected sign, pair/,
  );
});

test.skipIf(!hasCorpus).each(["queens", "binary", "tango", "skyscrapers", "sudoku"])(
  "hints on published %s boards have at most 220 characters",
  (file) => {
    const lines = readCorpus(`${file}.jsonl`);
    const stride = Math.ceil(lines.length / (LONG ? 12 : 2));
    for (const line of lines.filter((_, index) => index % stride === 0)) {
      const status = playByHints({ ...line, kind: file === "tango" ? "binary" : file });
      expect(["solved", "stuck"]).toContain(status);
    }
  },
);
