import { describe, expect, it } from "vitest";
import { readPuzzle } from "../../src/index.ts";
import { BINARY, QUEENS, refusal, SUDOKU } from "./samples.ts";

const said = (text) => readPuzzle(text).assumptions.join("; ");
const queens = QUEENS.regions.join("\n");

describe("binary with or without distinct lines", () => {
  it("names both rules and what each gives, where that differs", () => {
    const { assumptions, alternatives } = readPuzzle("1..0/...1/.0../11..");
    expect(assumptions.slice(1)).toEqual([
      "read as binary with distinct lines, it has one solution",
      "read as binary whose lines may repeat, it has several solutions",
    ]);
    expect(alternatives).toMatchObject([{ options: { uniqueLines: false } }]);
  });

  it.each([
    ["one solution", "1.10/0101/0011/1100"],
    ["several", "1.../..../..../...."],
    ["none", "111./..../..../...0"],
  ])("offers nothing where both give %s", (_, text) => {
    const { assumptions, alternatives } = readPuzzle(text);
    expect(assumptions).toEqual(["rows and columns must differ"]);
    expect(alternatives).toBeUndefined();
  });
});

describe("a queen over a cell", () => {
  it("names each cell that could be in another region", () => {
    expect(said("AQBB\nACBQ\nQCDB\nCDQD")).toMatch(/r1c2 in region A and r3c1 in region C/);
  });

  it("names a region that lies wholly under it", () => {
    expect(said("👑AAA\nAABB\nCCBB\nCCCC")).toMatch(/r1c1 in region D/);
  });

  it("guesses again where the first guess leaves no solution", () => {
    expect(readPuzzle("AQBB\nACBB\nCCDB\nCDDD").puzzle).toEqual(QUEENS);
  });

  it("takes a column of Q for a region", () => {
    expect(readPuzzle("QABB\nQCBB\nQCCB\nQCCC").position).toBeUndefined();
  });
});

describe("other games", () => {
  it.each([`Star Battle, 2 stars\n${queens}`, JSON.stringify({ ...QUEENS, stars: 2 })])(
    "refuses %j",
    (text) => expect(refusal(() => readPuzzle(text)).message).toMatch(/Star Battle.* 8|one star/),
  );

  it("takes other stars for a rating", () => {
    expect(readPuzzle(`Queens, 3 stars\n${queens}`).puzzle).toEqual(QUEENS);
  });

  it("says that a variant of Sudoku was read as plain", () => {
    expect(said(`Killer Sudoku\n${SUDOKU.grid}`)).toMatch(/not of Killer Sudoku/);
  });

  it("names Tatham's map", () => {
    expect(refusal(() => readPuzzle("4x4n5:abcde,0a1b")).message).toMatch(/Tatham's map/);
  });
});

describe("part of a list", () => {
  it("is not taken for a smaller board", () => {
    const cells = [..."00000000011110002113311021433315214443152114411"].join(" ");
    expect(refusal(() => readPuzzle(cells)).code).toBe("unreadable");
  });

  it("is counted, where a Sudoku was cut short", () => {
    const { message } = refusal(() => readPuzzle(SUDOKU.grid.slice(0, 50)));
    expect(message).toBe("A Sudoku on one line has 81 cells; this has 50.");
  });

  it("is not what the filled fields of a list make", () => {
    const text = [...SUDOKU.grid].join().replaceAll(".", "");
    expect(readPuzzle(text).puzzle).toEqual(SUDOKU);
    expect(readPuzzle([...BINARY.grid.join("")].join().replaceAll(".", "")).puzzle).toEqual(BINARY);
  });
});

describe("maps", () => {
  it.each([
    ["Far North: Mid, East\nMid: Deep South", ["Far North", "Mid", "East", "Deep South"]],
    ["Far North: Mid East\nMid: Far North East", ["Far North", "Mid", "East"]],
    ["Title: my map\nColours: red, green\nA: B C\nB: C", ["A", "B", "C"]],
  ])("finds the names in %j", (text, names) => {
    expect(readPuzzle(text).puzzle.names).toEqual(names);
  });

  it("remarks on edges that are missing, but not on those counted both ways", () => {
    expect(said("p edge 4 5\ne 1 2\ne 2 3")).toMatch(/2 edges and states 5/);
    expect(said("p edge 4 4\ne 1 2\ne 2 3")).toBe("");
  });
});
