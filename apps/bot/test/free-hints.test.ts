import { check, controlsOf, nextHint, puzzleInfo } from "@gridwright/core";
import { generate, OFFERS } from "@gridwright/generator";
import { expect, test } from "vitest";
import { takeHint } from "../src/play/hints.ts";
import { withGesture } from "../src/play/moves.ts";
import { newPlay, positionIn } from "../src/play/play.ts";

const bot = { workers: { quick: { run: async (_, args) => nextHint(...args) } } };
const preferences = { errorMarks: true, automaticCrosses: true };

test.each(Object.keys(OFFERS))("free hints take back every broken rule of %s", async (kind) => {
  const puzzle = generate({ kind, seed: "free", ...OFFERS[kind].daily.easy });
  let seed = 1;
  const { keys, cells } = controlsOf(puzzle).buttons;
  const gestures = [
    ...keys.map(({ key }) => ({ type: "press", key })),
    ...(cells === "none"
      ? []
      : puzzleInfo(puzzle).givens.map((_, cell) => ({ type: "pick", cell }))),
  ];
  const isWrong = (play) => check(puzzle, positionIn(puzzle, play)).status === "wrong";
  let hints = 0;
  for (let game = 0; game < (process.env.LONG_TESTS ? 10 : 4); game++) {
    let play = newPlay(puzzle);
    // Half of the players go on for a while after their first mistake.
    for (
      let taps = 0, extra = 4 * (game % 2);
      taps < 200 && (!isWrong(play) || extra-- > 0);
      taps++
    ) {
      seed = (seed * 48271) % (2 ** 31 - 1);
      play = withGesture(puzzle, play, gestures[seed % gestures.length]);
    }
    for (let taken = 0; isWrong(play); taken++, hints++) {
      expect(taken).toBeLessThan(10);
      const { hint, session } = await takeHint(
        bot,
        { board: { puzzle }, play, hints: 0 },
        preferences,
      );
      expect(session.hints).toBe(0);
      play = withGesture(puzzle, play, { type: "hint", stage: hint.stages[0] });
    }
  }
  expect(hints).toBeGreaterThan(0);
});
