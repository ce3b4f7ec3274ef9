import { execFileSync } from "node:child_process";
import { OFFERS } from "@gridwright/generator";
import { findProgram, lacksBrowser } from "@gridwright/testing";
import { describe, expect, test } from "vitest";
import { boardFor, open } from "./support/studio.ts";

const pdftotext = findProgram("pdftotext");

/** The size of each page in points. */
function pagesOf(pdf) {
  const boxes = pdf.toString("latin1").matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g);
  return Array.from(boxes, ([, width, height]) => `${Math.round(width)}×${Math.round(height)}`);
}

describe.skipIf(lacksBrowser("printing from the studio"))("printing", () => {
  const print = ({ page }) => page.pdf({ preferCSSPageSize: true });

  test("a set is one PDF on the paper chosen, with its answers last", async () => {
    const tab = await open("#print&code=g1-queens-6-easy-5-abc", {
      locale: "en-GB",
      colorScheme: "dark",
    });
    await tab.select("Boards a page", "2");
    await tab.sees("4 pages");
    expect(pagesOf(await print(tab))).toEqual(Array(4).fill("595×842"));
    await tab.select("Paper", "Letter");
    await tab.toggle("Answers");
    await tab.sees("3 pages");
    expect(pagesOf(await print(tab))).toEqual(Array(3).fill("612×792"));

    await tab.page.evaluate(() => {
      window.print = () => document.body.append("The dialog opened");
    });
    await tab.press("Print or save as PDF");
    await tab.sees("The dialog opened");
    await tab.page.emulateMedia({ media: "print" });
    const scheme = () => getComputedStyle(document.documentElement).colorScheme;
    expect(await tab.page.evaluate(scheme)).toBe("light");
  });

  test("the first click after typing a count prints that many, and the set-up is kept", async () => {
    const tab = await open("#print&code=g1-queens-6-easy-2-k3x9");
    await tab.page.getByLabel("Title").fill("Year 6");
    await tab.toggle("Colour");
    await tab.sees("2. Queens");
    const ligatures = (text) => getComputedStyle(text).fontVariantLigatures;
    expect(await tab.page.getByText(/^Reprint: /).evaluate(ligatures)).toBe("none");
    await tab.page.evaluate(() => {
      window.print = () => document.body.append(`Printed ${location.hash}`);
    });
    await tab.page.getByLabel("How many").fill("3");
    await tab.press("Print or save as PDF");
    await tab.sees(/Printed .*easy-3/);
    await tab.link("Watch").click();
    await tab.page.reload();
    await tab.link("Print").click();
    await tab.sees("3. Queens");
    expect(await tab.page.getByLabel("Title").inputValue()).toBe("Year 6");
    expect(await tab.page.getByRole("switch", { name: "Colour" }).isChecked()).toBe(true);
  });

  test.skipIf(!pdftotext)("a short plan makes a book, and a slip in it is placed", async () => {
    const tab = await open("#print&code=g1-queens-6-easy-1-abc");
    await tab.pick("Book");
    const plan = tab.page.getByLabel("The plan");
    await plan.fill("First: 2 queens 5x5 easy\nSecond: 2 chess");
    await tab.press("Make the book");
    await tab.sees(/^Line 2/);
    await plan.fill("First: 2 queens 5x5 easy\nSecond: 2 sudoku 4x4 easy");
    expect(await tab.page.locator(".notice.bad").count()).toBe(0);
    await tab.press("Make the book");
    await tab.select("Paper", "A5");
    await tab.page.getByLabel("First number").fill("11");
    await tab.isTitled("Book");
    await tab.page.locator(".notice.busy").waitFor({ state: "detached" });
    const pdf = await print(tab);
    expect(pagesOf(pdf)[0]).toBe("420×595");
    const text = execFileSync(pdftotext, ["-", "-"], { input: pdf, encoding: "utf8" });
    expect(text).toMatch(/First.*11\. Queens.*Second.*14\. Sudoku.*Answers/s);
    expect(text).not.toMatch(/Name|Date/);
  });

  test.skipIf(!pdftotext)("the paper holds the sheet, and nothing of the studio", async () => {
    const tab = await open("#print&code=g1-sudoku-4-easy-2-2x3");
    await tab.page.getByLabel("Title").fill("Year 6 <b>");
    await tab.toggle("A worked first step");
    await tab.sees("2 pages");
    const text = execFileSync(pdftotext, ["-layout", "-", "-"], {
      input: await print(tab),
      encoding: "utf8",
    });
    const [puzzles, answers] = text.split("\f");
    for (const words of [
      "Year 6 <b>",
      "Name",
      "Date",
      "Fill every cell",
      "A first step",
      "gw-sudoku-4-easy-2-2x3",
    ])
      expect(puzzles).toContain(words);
    expect(answers).toContain("Answers: Year 6");
    expect(text).not.toContain("Worksheet");
  });

  test("the code on a sheet reprints it, and a wrong code is explained", async () => {
    const tab = await open("#print");
    const picture = () => tab.page.locator(".preview .board").innerHTML();
    await tab.pick("Binary");
    await tab.toggle(OFFERS.binary.switches.find(({ name }) => name === "uniqueLines").title);
    await tab.sees(/Reprint: gw-binary.*nouniquelines/);
    const [first, code] = [await picture(), await tab.page.getByText(/^Reprint: /).textContent()];
    await tab.press("Other boards");
    await expect.poll(picture).not.toBe(first);
    for (const [typed, outcome] of [
      ["g1-chess", /reprint code/i],
      [code, code],
    ]) {
      await tab.page.getByLabel("The code at the foot").fill(typed);
      await tab.press("Open");
      await tab.sees(outcome);
    }
    expect(await picture()).toBe(first);
  });

  test("the choices describe the sheet that would print", async () => {
    const tab = await open("#print&code=g1-queens-6-easy-2-abc");
    const count = tab.page.getByLabel("How many");
    await tab.sees("2. Queens");
    await count.fill("3");
    await count.press("Enter");
    await tab.sees("3. Queens");
    await tab.go("#print&code=g1-sudoku-16-hard-1000-abc");
    await expect.poll(() => count.inputValue()).toBe("1000");
    await tab.press("Cancel");
    await expect.poll(() => count.inputValue()).toBe("3");
    expect(await tab.page.getByRole("radio", { name: "Queens" }).isChecked()).toBe(true);
  });

  test("a long job is cancelled, and the next one runs", async () => {
    const tab = await open("#print&code=g1-sudoku-16-hard-1000-abc");
    await tab.sees(/^Making board \d+ of 1000/);
    await expect.poll(() => tab.page.workers()).toHaveLength(1);
    const [worker] = tab.page.workers();
    await Promise.all([worker.waitForEvent("close"), tab.press("Cancel")]);
    await tab.go(boardFor("skyscrapers", 4).hash.replace("#", "#print&"));
    await tab.sees("1. Skyscrapers 4×4 · easy");
  });
});
