import { AUSTRALIA } from "@gridwright/core";
import { nQueensModel, STRATEGIES } from "@gridwright/core/internal";
import { lacksBrowser } from "@gridwright/testing";
import { describe, expect, test } from "vitest";
import { frameScene } from "../src/watch/frame-scene.ts";
import { measure, record } from "../src/watch/recording.ts";
import { boardFor, useStudio } from "./support/studio.ts";

const australia = { type: "australia", graph: AUSTRALIA, colours: 3 };

describe.each(Object.entries(STRATEGIES))("a recording of %s", (_, switches) => {
  test("ends on the counts in the table", () => {
    for (const subject of [australia, { ...australia, colours: 2 }, { type: "chess", size: 6 }]) {
      const { nodes, backtracks, prunings } = measure(subject, switches);
      const type = subject.colours === 2 ? "exhausted" : "solution";
      expect(record(subject, switches).frames.at(-1)).toMatchObject({
        type,
        nodes,
        backtracks,
        prunings,
      });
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

describe.skipIf(lacksBrowser("watching in the studio"))("watching", () => {
  const open = useStudio();

  test("Australia is coloured by itself, and its domains shrink", async () => {
    const tab = await open("#watch", { reducedMotion: "reduce" });
    const dots = tab.page.locator(".board circle[fill]");
    await tab.sees("starts with its whole domain");
    expect(await dots.count()).toBe(21);
    await tab.press("Next step");
    await tab.sees("Try red for SA. Inference removes 5 values.");
    expect(await dots.count()).toBe(14);
    await tab.press("Speed 1×", "Run");
    await tab.sees("Solved: every variable");
  });

  test("node counts stand side by side, with a row for one's own switches", async () => {
    const tab = await open("#watch");
    await tab.pick("N-Queens");
    await tab.toggle("Fewest values first");
    const own = { ...STRATEGIES["forward-checking"], fewestValues: false };
    const nodes = [...Object.values(STRATEGIES), own].map((switches) =>
      nQueensModel(8)
        .problem.count({ ...switches, limit: 1 })
        .nodes.toLocaleString("en-GB"),
    );
    await expect
      .poll(() => tab.page.locator(".costs td:nth-child(2)").allInnerTexts())
      .toEqual(nodes);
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
