import { execFileSync } from "node:child_process";
import { readBoardParameter } from "@gridwright/browser";
import { positionOf, readPuzzle, writePosition, writePuzzle } from "@gridwright/core";
import { OFFERS } from "@gridwright/generator";
import { lacksBrowser, workspacePath } from "@gridwright/testing";
import { describe, expect, test } from "vitest";
import { boardFor, linkTo, open, PHONE, sample, Tab } from "./support/studio.ts";

describe.skipIf(lacksBrowser("playing in the studio"))("playing", () => {
  const queens = boardFor("queens", 5);
  const sudoku = boardFor("sudoku", 4);

  const smallest = (kind) => {
    const [size] = OFFERS[kind].practiceSizes;
    return boardFor(kind, size, OFFERS[kind].grades[size][0]);
  };

  const kinds = Object.keys(OFFERS);

  test.each([
    ...kinds.map((kind) => [kind, "tap"]),
    ...sample(kinds, 1).map((kind) => [kind, "click"]),
  ])("%s is played to the end by %s", async (kind, action) => {
    const board = smallest(kind);
    const tab = await open(board.hash, action === "tap" ? PHONE : {});
    await tab.fill(board, action);
    await tab.sees(/^Solved in \d+:\d\d$/);
    await tab.sees("With no hints.");
  });

  test("the keyboard alone plays a board", async () => {
    const tab = await open(queens.hash);
    await tab.button("Undo").focus();
    await tab.type("Shift+Tab");
    for (const column of queens.puzzle.solution) {
      await tab.type(
        "Home",
        ...Array(column).fill("ArrowRight"),
        ...(column % 2 ? ["q"] : ["Space", "Enter"]),
        "ArrowDown",
      );
    }
    await tab.sees(/^Solved in/);
  });

  test("keys reach a board that has not been clicked", async () => {
    const tab = await open(linkTo({ kind: "sudoku", grid: "..3....2.1.....3" }));
    await tab.cell(0).waitFor();
    await tab.type("2", "ArrowRight", "4");
    expect([await tab.label(0), await tab.label(1)]).toEqual([
      "Row 1, column 1, 2",
      "Row 1, column 2, 4",
    ]);
    await tab.go(queens.hash);
    await tab.isTitled("Queens 5×5");
    await tab.type("x", "ArrowRight", "ArrowRight", "x");
    expect(await tab.cellsWith("cross")).toEqual([0, 2]);
  });

  test("Shift with the arrows drags, as one move", async () => {
    const tab = await open(queens.hash);
    await tab.cell(0).focus();
    await tab.page.keyboard.down("Shift");
    await tab.type("ArrowRight", "ArrowDown");
    expect(await tab.cellsWith("cross")).toEqual([0, 1, 6]);
    await tab.page.keyboard.up("Shift");
    await tab.type("u");
    expect(await tab.cellsWith("cross")).toEqual([]);
    await tab.type("r");
    expect(await tab.cellsWith("cross")).toEqual([0, 1, 6]);
  });

  test("a rectangle shows under the finger, is one move, and can be drawn by keyboard", async () => {
    const clues = [0, 2].flatMap((row) =>
      [0, 2].map((column) => ({ cell: [row, column], area: 4 })),
    );
    const tab = await open(linkTo({ kind: "patches", rows: 4, columns: 4, clues }));
    const [from, to] = await tab.centres([0, 5]);
    const [blank, { mouse, keyboard }] = [await tab.labels(), tab.page];
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y);
    await expect.poll(() => tab.label(4)).not.toBe(blank[4]);
    expect(await tab.button("Undo").getAttribute("aria-disabled")).toBe("true");
    await mouse.up();
    const drawn = await tab.labels();
    await tab.press("Undo");
    expect(await tab.labels()).toEqual(blank);
    await tab.cell(0).focus();
    await keyboard.down("Shift");
    await tab.type("ArrowRight", "ArrowDown");
    await keyboard.up("Shift");
    expect(await tab.labels()).toEqual(drawn);
  });

  test("the rules show on a phone until the first move, and the board stays put to the end", async () => {
    const tab = await open(sudoku.hash, { ...PHONE, viewport: { width: 360, height: 740 } });
    const goal = tab.page.locator(".goal");
    await goal.getByText("Fill every cell").waitFor();
    const before = await tab.cell(0).boundingBox();
    await tab.fill(sudoku, "tap");
    await tab.sees(/^Solved in/);
    expect([await goal.count(), await tab.cell(0).boundingBox()]).toEqual([0, before]);
  });

  test("a checkpoint outlasts Undo and another move", async () => {
    const tab = await open(queens.hash);
    await tab.cell(0).click();
    await tab.press("Checkpoint", "Undo");
    await tab.cell(1).click();
    await tab.press("Go back");
    expect(await tab.cellsWith("cross")).toEqual([0]);
  });

  test.each([
    ["drag", {}],
    ["swipe", PHONE],
  ])("a %s crosses out, is undone whole, and erases from a cross", async (gesture, device) => {
    const tab = await open(queens.hash, device);
    await tab[gesture](0, 4, 14);
    await expect.poll(() => tab.cellsWith("cross")).toEqual([0, 1, 2, 3, 4, 9, 14]);
    await tab.press("Undo");
    expect(await tab.cellsWith("cross")).toEqual([]);
    await tab.press("Redo");
    await tab[gesture](1, 3);
    await expect.poll(() => tab.cellsWith("cross")).toEqual([0, 4, 9, 14]);
  });

  test("crosses and error marks follow their switches, which survive a reload with the game", async () => {
    const tab = await open(queens.hash);
    for (const cell of [0, 1]) await tab.cell(cell).click({ button: "right" });
    await tab.sees("Row 1 has 2 queens");
    expect(await tab.cellsWith("mistake")).toEqual([0, 1]);
    expect(await tab.cellsWith("cross")).toContain(20);
    for (const name of ["Automatic crosses", "Mark errors", "Show the clock"])
      await tab.toggle(name);
    await tab.page.reload();
    await expect.poll(() => tab.cellsWith("queen")).toEqual([0, 1]);
    expect([await tab.cellsWith("cross"), await tab.cellsWith("mistake")]).toEqual([[], []]);
    expect(await tab.page.getByRole("timer").count()).toBe(0);
  });

  test("notes go when a rival takes their value, and come back at the checkpoint", async () => {
    const tab = await open(linkTo({ kind: "sudoku", grid: "..3....2.1.....3" }));
    await tab.cell(0).click();
    await tab.type("Shift+Digit1", "n", "2", "n", "k", "ArrowRight", "2");
    expect(await tab.label(0)).toMatch(/notes 1($|,)/);
    await tab.press("Go back");
    expect(await tab.label(0)).toContain("notes 1 and 2");
    expect(await tab.label(1)).toContain("empty");
  });

  test("a binary board counts each line's symbols", async () => {
    const grid = ["11.1", "....", "....", "...."];
    const tab = await open(linkTo({ kind: "binary", grid }));
    const tooMany = tab.page
      .locator(".board > svg > text", { hasText: "3" })
      .and(tab.page.locator('[font-weight="700"]'));
    await expect.poll(() => tooMany.count()).toBe(1);
    await tab.toggle("Line counts");
    expect(await tooMany.count()).toBe(0);
  });

  test("a hint comes in stages on the board, and finds a mistake first", async () => {
    const tab = await open(sudoku.hash);
    await tab.press("Hint");
    await tab.sees("Look at");
    expect((await tab.cellsWith("highlighted")).length).toBeGreaterThan(0);
    expect(await tab.cellsWith("the hint's move")).toEqual([]);
    await tab.press("Why?", "Reveal");
    const [cell] = await tab.cellsWith("the hint's move");
    await tab.press("Play it");
    expect(await tab.label(cell)).toMatch(new RegExp(`, ${sudoku.solution[cell]}$`));
    await tab.cell(cell).click();
    await tab.type(String((sudoku.solution[cell] % 4) + 1), "h");
    await tab.sees("A mistake");
    await tab.press("Take back");
    expect(await tab.label(cell)).toContain("empty");
  });

  test("Solve asks first, and playing again keeps a result", async () => {
    const tab = await open(queens.hash);
    await tab.press("Solve", "Keep playing");
    expect(await tab.cellsWith("queen")).toEqual([]);
    await tab.fill(queens);
    const time = (await tab.page.getByText(/^Solved in/).innerText()).split(" ")[2];
    await tab.press("Play again");
    await tab.page.reload();
    await tab.sees(`First solved in ${time}, with no hints.`);
    expect(await tab.cellsWith("queen")).toEqual([]);
  });

  test("a board that comes solved, or nearly so, claims no time", async () => {
    const tab = await open(linkTo(queens.puzzle, queens.solution));
    await tab.sees("already solved");
    expect(await tab.cellsWith("queen")).toEqual([]);
    const last = queens.solution.lastIndexOf(1);
    await tab.go(linkTo(queens.puzzle, queens.solution.with(last, null)));
    await expect.poll(() => tab.cellsWith("queen")).toHaveLength(4);
    await tab.cell(last).click({ button: "right" });
    await tab.sees("from the marks that it came with");
  });

  test("two visible windows count each second once", async () => {
    const first = await open(queens.hash);
    await first.cell(0).waitFor();
    const second = new Tab(await first.page.context().newPage(), first.address);
    await second.go(queens.hash);
    const clock = () =>
      first.page.evaluate(() =>
        JSON.parse(
          Object.entries(localStorage).find(([key]) => key.includes("clock"))?.[1] ?? "{}",
        ),
      );
    await second.cell(0).waitFor();
    await expect.poll(clock).toHaveProperty("countedUntil");
    const before = await clock();
    await expect
      .poll(async () => (await clock()).elapsedMs)
      .toBeGreaterThan(before.elapsedMs + 1500);
    const after = await clock();
    expect(after.elapsedMs - before.elapsedMs).toBeLessThanOrEqual(
      after.countedUntil - before.countedUntil,
    );
  });

  test("the clock stops while the tab is hidden", async () => {
    const tab = await open(queens.hash, { prepare: (page) => page.clock.install() });
    const { page } = tab;
    const seconds = async () =>
      (await page.getByRole("timer").innerText())
        .split(":")
        .reduce((sum, part) => sum * 60 + Number(part), 0);
    const hide = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await tab.cell(0).waitFor();
    await page.clock.runFor(5000);
    await hide(true);
    const before = await seconds();
    expect(before).toBeGreaterThanOrEqual(5);
    await page.clock.fastForward(600_000);
    expect(await seconds()).toBe(before);
    await hide(false);
    await page.clock.runFor(3000);
    expect(await seconds()).toBeGreaterThan(before);
    expect(await seconds()).toBeLessThan(600);
  });

  test.each([
    ["no-preference", 17],
    ["reduce", 0],
  ])("the snake comes once, and can be skipped (motion: %s)", async (reducedMotion, moving) => {
    const tab = await open(queens.hash, { reducedMotion, prepare: (page) => page.clock.install() });
    const snake = tab.page.getByRole("img", { name: "Congratulations!" });
    await tab.press("Solve", "Show the solution");
    await tab.sees("with the solution shown");
    expect(await snake.count()).toBe(0);
    await tab.press("Play again");
    // With time stopped, it cannot leave before it has been looked at.
    await tab.page.clock.pauseAt(Date.now() + 3_600_000);
    await tab.fill(queens);
    expect(await snake.locator("g[style*=slither]").count()).toBe(moving);
    await tab.press("Skip");
    expect(await snake.count()).toBe(0);
    await tab.page.clock.resume();
    await tab.page.reload();
    await tab.press("Play again");
    await tab.fill(queens);
    await tab.sees(/^Solved in/);
    expect(await snake.count()).toBe(0);
  });

  test("the tap that solves a board does not also skip the snake", async () => {
    const puzzle = { kind: "queens", regions: [..."ABCDE"].map((letter) => letter.repeat(5)) };
    const tab = await open(linkTo(puzzle), { ...PHONE, prepare: (page) => page.clock.install() });
    await tab.cell(0).waitFor();
    await tab.page.clock.pauseAt(Date.now() + 3_600_000);
    await tab.fill({ puzzle, solution: positionOf(puzzle, [2, 0, 3, 1, 4]) }, "tap");
    await tab.button("Skip").waitFor();
    expect(await tab.page.getByRole("img", { name: "Congratulations!" }).count()).toBe(1);
    await tab.button("Skip").tap();
    await tab.button("Skip").waitFor({ state: "detached" });
  });

  test("a link holds a position, a bad one says why, and other games are kept", async () => {
    const position = encodeURIComponent(
      writePosition(queens.puzzle, Array(25).fill(null).with(7, 1)),
    );
    const text = encodeURIComponent(writePuzzle(queens.puzzle));
    const tab = await open(`#puzzle=${text}&position=${position}`);
    await expect.poll(() => tab.cellsWith("queen")).toEqual([7]);
    await tab.go("#puzzle=%3Cb%3Enonsense%E0");
    await tab.sees("cut short");
    await tab.cell(20).click();
    expect(await tab.page.locator(".notice.bad").count()).toBe(0);
    await tab.link("Home").click();
    await tab.pick("Tango");
    await tab.press("New Tango board");
    await tab.isTitled("Tango 6×6");
    await tab.link("Home").click();
    await tab.page.getByRole("link", { name: /Queens.*5×5/ }).click();
    await expect.poll(() => tab.cellsWith("queen")).toEqual([7]);
  });

  test("two tabs on one game keep each other's moves", async () => {
    const first = await open(queens.hash);
    await first.cell(0).click();
    const second = new Tab(await first.page.context().newPage(), first.address);
    await second.go(queens.hash);
    await second.cell(1).click();
    await expect.poll(() => first.cellsWith("cross")).toEqual([0, 1]);
  });

  test("one seed gives the same board here and on the command line", async () => {
    const tab = await open("#watch");
    for (const [kind, { title, practiceSizes, grades }] of sample(Object.entries(OFFERS), 1)) {
      const size = practiceSizes.find((each) => grades[each].includes("medium"));
      const flags = `generate ${kind} --size ${size} --difficulty medium -f json --seed`.split(" ");
      const printed = execFileSync(
        process.execPath,
        [workspacePath("bin/gridwright.mjs"), ...flags, "é 1"],
        { encoding: "utf8", stdio: "pipe" },
      );
      await tab.go(
        `#kind=${kind}&size=${size}&difficulty=medium&seed=${encodeURIComponent("é 1")}`,
      );
      await tab.isTitled(`${title} ${size}×${size}`);
      const shown = readBoardParameter(tab.page.url().split("#b=")[1]);
      expect(shown.puzzle).toEqual(readPuzzle(printed).puzzle);
    }
  });
});
