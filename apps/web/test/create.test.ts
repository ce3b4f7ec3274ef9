import { writePuzzle } from "@gridwright/core";
import { renderSvg } from "@gridwright/render";
import { lacksBrowser } from "@gridwright/testing";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { boardFor, useStudio } from "./support/studio.ts";

const TIME = "(under 1 ms|\\d+ ms|[\\d.]+ s)";

function paste({ page }, { text, png }) {
  return page.evaluate(
    ({ text, bytes }) => {
      const clipboardData = new DataTransfer();
      if (text) clipboardData.setData("text/plain", text);
      else
        clipboardData.items.add(
          new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" }),
        );
      document.body.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
      );
    },
    { text, bytes: png && [...png] },
  );
}

describe.skipIf(lacksBrowser("creating in the studio"))("creating", () => {
  const open = useStudio();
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
    await tab.page.getByRole("slider").press("End");
    await tab.sees("Solved by reasoning alone");
    expect(await tab.cellsWith("queen")).toEqual([1, 7, 8, 14]);
    await tab.press("Clear");
    await tab.sees(new RegExp(`^Cleared the board in ${TIME}`));
    expect(await regionsIn(tab)).toBe("A".repeat(16));
    await tab.press("Undo");
    await tab.link("Play it").click();
    await tab.button("Hint").waitFor();
    expect(await regionsIn(tab)).toBe("AAABACBBCCDBCCDD");
  });

  test("edge clues are typed, and the status follows: several, none, repaired", async () => {
    const tab = await open("#create");
    await tab.pick("Skyscrapers");
    await tab.select("Size", "3");
    await tab.sees("Several solutions");
    await tab.cell(0).click();
    await tab.type("ArrowUp", "3");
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
    await paste(tab, { text: writePuzzle(boardFor("sudoku", 6).puzzle) });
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
    const picture = renderSvg(puzzle, { position: Array(49).fill(null).with(crown, 1) });
    const tab = await open("#create");
    await tab.button("Solve").waitFor();
    await paste(tab, { png: Buffer.from("not a picture") });
    await tab.sees("That picture cannot be opened");
    await paste(tab, { png: await sharp(Buffer.from(picture)).png().toBuffer() });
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
});
