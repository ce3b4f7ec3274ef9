import { nextHint, puzzleInfo, validated } from "@gridwright/core";
import { generatePractice } from "@gridwright/generator";
import { lacksBrowser } from "@gridwright/testing";
import { describe, expect, test } from "vitest";
import { linkTo, open, PHONE } from "./support/studio.ts";

describe.skipIf(lacksBrowser("hints and lessons in the studio"))("the tutor", () => {
  const example = (kind, technique) => generatePractice({ kind, technique, seed: "lesson" });
  const hintButton = ({ page }) => page.locator(".tool.primary");

  async function tellWhole(tab, hint) {
    const titles = [];
    for (const _ of hint.stages) {
      await hintButton(tab).click();
      titles.push(await tab.page.locator(".notice.hint strong").innerText());
    }
    return titles;
  }

  test("an elimination is pencilled in and remembered, and a run of hints counts once", async () => {
    const skyscrapers = {
      kind: "skyscrapers",
      top: [2, 0, 0, 2, 0, 0],
      bottom: [4, 0, 0, 0, 4, 0],
      left: [2, 0, 0, 3, 5, 0],
      right: [0, 3, 4, 2, 0, 4],
    };
    const puzzle = validated(skyscrapers);
    const first = nextHint(puzzle, { position: puzzleInfo(puzzle).givens });
    const { rulesOut } = first.stages.at(-1);
    const second = nextHint(puzzle, { position: puzzleInfo(puzzle).givens, ruledOut: rulesOut });
    const tab = await open(linkTo(puzzle), PHONE);
    await tellWhole(tab, first);
    await tab.press("Mark it");
    await tab.page.reload();
    expect(await tab.label(rulesOut[0].cell)).toContain("notes");
    await tab.press("Hint", "Why?");
    await tab.sees(second.stages[1].text);
    const stored = await tab.page.evaluate(() => JSON.stringify({ ...localStorage }));
    expect(stored).toContain('\\"hints\\":1,');

    await tab.press("What is this?");
    await tab.isTitled(second.technique.title);
    await tab.press("Leave the lesson");
    await tab.isTitled("Skyscrapers 6×6");
  });

  test("a lesson shows a what-if move by move, and practice follows", async () => {
    const { hint } = example("queens", "what-if");
    const tab = await open("#learn&kind=queens");
    await tab.page.getByRole("link", { name: hint.technique.title }).click();
    const titles = await tellWhole(tab, hint);
    expect(titles[2]).toBe(`What if, 2 of ${hint.stages.length - 2}`);
    await hintButton(tab).click();
    await tab.sees("That is the step");
    const before = await tab.labels();
    await tab.press("Practise it");
    await tab.sees("Find the next step");
    expect(await tab.labels()).not.toEqual(before);
  });

  test("practice tells the player's own right move from another", async () => {
    const { hint, position } = example("sudoku", "hidden-single");
    const [{ cell, value }] = hint.stages.at(-1).places;
    const tab = await open("#learn&kind=sudoku&technique=hidden-single");
    await tab.cell(position.findIndex((held, other) => held === null && other !== cell)).click();
    await tab.type("n", "1", "n");
    await tab.sees("That is not the step");
    await tab.cell(cell).click();
    await tab.type(String(value));
    await tab.sees("That is the step");
  });
});
