import { AUSTRALIA, nQueensModel, STRATEGIES } from "@gridwright/core";
import { lacksBrowser } from "@gridwright/testing";
import { describe, expect, test } from "vitest";
import { frameScene, momentAt } from "../src/watch/frame-scene.ts";
import { measure, record } from "../src/watch/recording.ts";
import { boardFor, open } from "./support/studio.ts";

const australia = { type: "australia", graph: AUSTRALIA, colours: 3 };

describe.each(Object.entries(STRATEGIES))("a recording of %s", (_, switches) => {
  test("ends on the counts in the table", () => {
    for (const subject of [australia, { ...australia, colours: 2 }, { type: "chess", size: 6 }]) {
      const { gaveUp, ...counts } = measure(subject, switches);
      const type = subject.colours === 2 ? "exhausted" : "solution";
      expect(record(subject, switches).frames.at(-1)).toMatchObject({ type, ...counts });
    }
  });

  test("ends on the board's solution", () => {
    const { puzzle } = boardFor("sudoku", 4);
    const subject = { type: "board", puzzle };
    const recording = record(subject, switches);
    const { description } = frameScene(subject, recording, recording.frames.length - 1, "light");
    expect(description.split("empty:")[1].replace(/\D/g, "")).toBe(puzzle.solution);
  });
});

test("no move of Zip's solution is shown as lost before the first choice", () => {
  const { puzzle, solution } = boardFor("zip", 5);
  const subject = { type: "board", puzzle };
  const recording = record(subject, STRATEGIES.arc);
  const { lost } = momentAt(recording, 1);
  expect(lost.length).toBeGreaterThan(0);
  expect(lost.filter(({ cell, value }) => solution[cell] === value)).toEqual([]);
});

test("on Australia, no heuristic looks worse than plain search", () => {
  const assigned = Object.values(STRATEGIES).map(
    (switches) => measure(australia, switches).assignments,
  );
  expect(Math.max(...assigned)).toBe(assigned[0]);
});

describe.skipIf(lacksBrowser("watching in the studio"))("watching", () => {
  test("Australia is coloured by itself, and its domains shrink", async () => {
    const tab = await open("#watch", { reducedMotion: "reduce" });
    const dots = tab.page.locator(".board circle[fill]");
    await tab.sees("starts with its whole domain");
    expect(await dots.count()).toBe(21);
    await tab.press("Next step");
    await tab.sees(
      "Choose SA: of those with the fewest legal values (3), it has the highest degree (5).",
    );
    await tab.press("Next step");
    await tab.sees("Try SA = red. Inference removes 5 values.");
    expect(await dots.count()).toBe(14);
    await tab.press("Speed 1×", "Run");
    await tab.sees("Solved: every variable");
  });

  test("node counts stand side by side, with a row for one's own switches", async () => {
    const tab = await open("#watch");
    await tab.pick("N-Queens");
    await tab.toggle("Fewest values first");
    const own = { ...STRATEGIES["forward-checking"], fewestValues: false };
    const nodes = [...Object.values(STRATEGIES), own].map((switches) => {
      const { nodes, rejected } = nQueensModel(8).problem.count({ ...switches, limit: 1 });
      return (nodes - rejected).toLocaleString("en-GB");
    });
    await expect
      .poll(() => tab.page.locator(".costs td:nth-child(2)").allInnerTexts())
      .toEqual(nodes);
    await tab.page.reload();
    await tab.isTitled("8 queens");
    await tab.sees("Your switches");
  });

  test("Pause holds at full speed", async () => {
    const tab = await open("#watch", { reducedMotion: "no-preference" });
    await tab.pick("N-Queens");
    await tab.select("Queens", "16");
    await tab.press("Plain backtracking", "Speed 1×", "Speed 4×", "Speed 16×");
    const step = () => tab.page.getByRole("slider").inputValue();
    for (let round = 0; round < 4; round++) {
      await tab.press("Pause");
      const paused = await step();
      await tab.page.waitForTimeout(100);
      expect(await step()).toBe(paused);
      await tab.press("Run");
    }
  });

  test("any board can be watched", async () => {
    const tab = await open(boardFor("tango", 6).hash);
    await tab.page
      .getByRole("region", { name: "This board" })
      .getByRole("link", { name: "Watch" })
      .click();
    await tab.page.getByRole("slider").press("End");
    await tab.sees("Solved: every variable");
    await tab.isTitled("Tango 6×6");
  });
});
