import { writePuzzle } from "@gridwright/core";
import { lacksBrowser } from "@gridwright/testing";
import { describe, expect, test } from "vitest";
import { boardFor, linkTo, open, pngOf } from "./support/studio.ts";

const TIME = "(under 1 ms|\\d+ ms|[\\d.]+ s)";

describe.skipIf(lacksBrowser("creating in the studio"))("creating", () => {
  const regionsIn = async (tab) =>
    (await tab.labels()).map((label) => label.match(/region (.)/)[1]).join("");

  test("a Queens board is painted, solved, explained, reset, cleared and played", async () => {
    const tab = await open("#create");
    await tab.select("Size", "4");
    await tab.sees("needs 4 regions; this one has 1");
    await tab.drag(3, 7, 6);
    await tab.page.reload();
    await tab.press("Region C");
    await tab.drag(5, 9, 8, 12, 13);
    await tab.press("Region D");
    await tab.drag(10, 14, 15);
    await tab.cell(11).click();
    await tab.type("b");
    expect(await regionsIn(tab)).toBe("AAABACBBCCDBCCDD");
    await tab.sees("A unique solution");
    await tab.sees(/^Graded \w+/);

    await tab.press("Solve");
    await tab.sees(new RegExp(`^Solved in ${TIME}\\.$`));
    expect(await tab.cellsWith("queen")).toEqual([1, 7, 8, 14]);
    await tab.press("Reset");
    await tab.sees(new RegExp(`^Reset to the clues in ${TIME}`));
    expect(await tab.cellsWith("queen")).toEqual([]);
    await tab.press("Explain", "Next step");
    await tab.sees(/^Step 2 of/);
    await tab.cell(0).click();
    expect(await regionsIn(tab)).toBe("AAABACBBCCDBCCDD");
    await tab.page.getByRole("slider").press("End");
    await tab.sees("Solved by reasoning alone");
    expect(await tab.cellsWith("queen")).toEqual([1, 7, 8, 14]);
    await tab.press("Clear");
    await tab.sees(new RegExp(`^Cleared the board in ${TIME}`));
    expect(await regionsIn(tab)).toBe("A".repeat(16));
    await tab.press("Undo");
    await tab.link("Play it").click();
    await tab.toggle("Region letters");
    expect(await regionsIn(tab)).toBe("AAABACBBCCDBCCDD");
  });

  test("edge clues are typed, and the status follows: several, none, repaired", async () => {
    const tab = await open("#create");
    await tab.pick("Skyscrapers");
    await tab.select("Size", "3");
    await tab.sees("12 solutions");
    await tab.cell(0).click();
    await tab.type("ArrowUp", "3");
    await tab.sees("Before this edit it had 12 solutions.");
    await tab.spot("bottom-0").click();
    await tab.press("3");
    await tab.sees("No solution");
    expect(await tab.spot("bottom-0").getAttribute("aria-label")).toBe("Bottom clue 1, 3");
    await tab.press("Erase", "Compare two");
    expect((await tab.cellsWith("highlighted")).length).toBeGreaterThan(0);
    await tab.press("Make it unique");
    await tab.sees("A unique solution");
  });

  test("Tango takes signs and oblong boards, and givens differ from solved cells", async () => {
    const tab = await open("#create");
    await tab.pick("Tango");
    await tab.select("Columns", "4");
    await tab.isTitled("Tango 6×4");
    await tab.cell(0).dblclick();
    await tab.spot("side-0-1").dblclick();
    await tab.spot("side-0-4").click();
    await tab.press("Solve");
    await tab.sees("one of several solutions");
    const labels = await tab.labels();
    expect(labels[0]).toContain("given sun");
    expect(labels[1]).toBe("Row 1, column 2, moon, opposite of r1c1");
    expect(labels[4]).toBe("Row 2, column 1, sun, same as r1c1");
  });

  test("pasted text is read; bad text is explained, and costs nothing", async () => {
    const tab = await open("#create");
    await tab.button("Solve").waitFor();
    await tab.receive("paste", { text: writePuzzle(boardFor("sudoku", 6).puzzle) });
    await tab.isTitled("Sudoku 6×6");
    await tab.page.getByRole("textbox").fill("<b>no board here</b>");
    await tab.press("Read text");
    await tab.sees("That could not be read");
    await tab.sees("A unique solution");
    await tab.page.getByLabel("Open a file").setInputFiles({
      name: "map.txt",
      mimeType: "text/plain",
      buffer: Buffer.from("\ufeffp edge 3 2\r\ne 1 2\r\ne 2 3\r\n", "utf16le"),
    });
    await tab.isTitled("A map in 4 colours");
  });

  test("a pasted screenshot is read with its crown, and can be corrected", async () => {
    const { puzzle, solution } = boardFor("queens", 7);
    const crown = solution.indexOf(1);
    const png = await pngOf(puzzle, { position: Array(49).fill(null).with(crown, 1) });
    const tab = await open("#create");
    await tab.button("Solve").waitFor();
    await tab.receive("paste", { png: Buffer.from("not a picture") });
    await tab.sees("That picture cannot be opened");
    await tab.receive("paste", { png });
    await tab.sees("A unique solution");
    expect(await tab.cellsWith("queen")).toEqual([crown]);
    await tab.press("Solve");
    await expect
      .poll(() => tab.cellsWith("queen"))
      .toEqual(solution.flatMap((value, cell) => (value ? [cell] : [])));
    await tab.press("Region G");
    await tab.cell(0).click();
    expect(await tab.label(0)).toContain("region G");
  });

  test("a doubtful picture opens with cells marked, each until it is changed", async () => {
    const colours = { A: "#bba3e2", B: "#ffc992", C: "#96beff", D: "#b3dfa0", E: "#dfdfa0" };
    const puzzle = { kind: "queens", size: 4, regions: ["AABB", "ACBB", "CCDB", "EDDD"], colours };
    const tab = await open("#create");
    await tab.button("Solve").waitFor();
    await tab.receive("paste", { png: await pngOf(puzzle, { letters: false, labels: false }) });
    await tab.sees("This needs a correction");
    await tab.cell(1).click();
    expect(await regionsIn(tab)).toBe("ABBBACBBCCDBDDDD");
    expect(await tab.label(12)).toContain("highlighted");
    await tab.press("Undo", "Region C");
    await tab.cell(12).click();
    expect(await tab.label(12)).toMatch(/region C, empty$/);
  });

  test("a draft outlasts a new kind, a new size and a link", async () => {
    const tab = await open("#create");
    await tab.drag(0, 1, 2);
    await tab.select("Size", "5");
    await tab.drag(0, 5);
    await tab.pick("Sudoku");
    await tab.go(boardFor("tango", 6).hash.replace("#", "#create&"));
    await tab.isTitled("Tango 6×6");
    await tab.page.reload();
    const drafts = tab.page.getByRole("region", { name: "Earlier drafts" });
    await expect
      .poll(() => drafts.locator("strong").allInnerTexts())
      .toEqual(["Queens 5×5", "Queens 7×7"]);
    await drafts.getByRole("link", { name: "Queens 7×7" }).click();
    await tab.isTitled("Queens 7×7");
    expect(await regionsIn(tab)).toBe(`BBB${"A".repeat(46)}`);
  });

  test("marks outlast a reload and a repair, can be removed, and go with a hint", async () => {
    const puzzle = { kind: "queens", regions: ["AABB", "AABB", "CCDD", "CCDD"] };
    const marks = Array(16).fill(null).with(0, 0).with(15, 0);
    const tab = await open(linkTo(puzzle, marks).replace("#", "#create&"));
    await tab.press("Make it unique");
    await tab.sees("A unique solution");
    await tab.page.reload();
    await expect.poll(() => tab.cellsWith("cross")).toEqual([0, 15]);
    const regions = await regionsIn(tab);
    await tab.press("Remove marks");
    await tab.cell(15).click();
    expect([await tab.cellsWith("cross"), await regionsIn(tab)]).toEqual([[0], regions]);
    await tab.link("Hint").click();
    await tab.button("Why?").waitFor();
    await tab.page.goBack();
    await tab.button("Remove marks").waitFor();
    expect(await tab.cellsWith("cross")).toEqual([0]);
  });

  test("a board with a region too many opens, wherever it is pasted, and is mended", async () => {
    const tab = await open("#watch");
    await tab.isTitled("Australia");
    await tab.receive("paste", { text: "AAAB\nACBB\nCCDB\nCCDE" });
    await tab.sees("this one has 5");
    await tab.press("Region D");
    await tab.cell(15).click();
    await tab.sees("A unique solution");
  });

  test("a paste's other reading is a button, and its error goes with the next edit", async () => {
    const tab = await open("#create");
    await tab.button("Solve").waitFor();
    await tab.receive("paste", { text: boardFor("binary", 6, "hard").puzzle.grid.join("\n") });
    await tab.press(/^Read as .*may repeat/);
    await expect.poll(() => tab.page.getByRole("switch").isChecked()).toBe(false);
    await tab.press("Read as it was at first");
    await expect.poll(() => tab.page.getByRole("switch").isChecked()).toBe(true);
    await tab.receive("paste", { text: "no board here" });
    await tab.sees("That could not be read");
    await tab.cell(1).click();
    expect(await tab.page.getByText("That could not be read").count()).toBe(0);
  });

  test("a conflict leads with its suspect, and the mended board's link is copied", async () => {
    const grid =
      "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    const permissions = ["clipboard-read", "clipboard-write"];
    const tab = await open(`#create&puzzle=${grid}`, { permissions });
    await tab.sees(/^The 1 \w+ r1c3/);
    expect(await tab.cellsWith("mistake")).toEqual([2]);
    await tab.cell(2).click();
    await tab.press("Erase");
    await tab.sees("A unique solution");
    await tab.press("Copy link");
    await tab.sees("Copied");
    await tab.page.goto(await tab.page.evaluate(() => navigator.clipboard.readText()));
    await tab.button("Hint").waitFor();
    expect(await tab.page.locator(".badge").innerText()).toBe("easy");
  });

  test("10 is typed as two keys, and a cancelled check can be run again", async () => {
    const tab = await open("#create", { prepare: (page) => page.clock.install() });
    await tab.pick("Sudoku");
    await tab.select("Size", "16");
    await tab.cell(0).click();
    await tab.page.clock.pauseAt(Date.now() + 3_600_000);
    await tab.type("1", "0");
    expect(await tab.label(0)).toMatch(/given (10|A)/);
    await tab.press("Cancel", "Check again");
    await tab.page.clock.resume();
    await tab.sees(/\+ solutions/);
    await tab.pick("Patches");
    await tab.cell(9).click();
    await tab.type("1", "2");
    expect(await tab.label(9)).toContain("clue 12");
    expect(await tab.page.locator(".spot.current").getAttribute("data-spot")).toBe("cell-9");
  });
});
