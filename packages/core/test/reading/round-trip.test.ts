import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  fingerprint,
  readPosition,
  readPuzzle,
  readPuzzles,
  writePosition,
  writePuzzle,
} from "../../src/index.ts";
import { csvHeader, csvRow } from "../../src/internal.ts";
import {
  binary,
  connectedQueens,
  graphs,
  gridPuzzles,
  holds,
  skyscrapers,
  sudoku,
  withPosition,
} from "./arbitraries.ts";

/** Neighbour lists give a map's edges in the order of its nodes. */
const standard = (puzzle) =>
  puzzle?.edges ? { ...puzzle, edges: puzzle.edges.toSorted() } : puzzle;
const anyPuzzles = fc.oneof(
  { weight: 5, arbitrary: gridPuzzles },
  { weight: 1, arbitrary: graphs },
);
const readAll = (text) =>
  readPuzzles(text).map((entry) => standard(entry.reading?.puzzle) ?? entry.error);

function readsBack(format, puzzles, runs) {
  holds(
    puzzles,
    (puzzle) => {
      expect(standard(readPuzzle(writePuzzle(puzzle, format)).puzzle)).toEqual(standard(puzzle));
    },
    runs,
  );
}

describe("a written puzzle reads back", () => {
  it("from text", () => readsBack("text", anyPuzzles, 150));
  it("from JSON", () => readsBack("json", anyPuzzles));
  it("from a Tatham ID", () =>
    readsBack("tatham", fc.oneof(binary({ min: 6 }), skyscrapers(9), sudoku())));
  it("from a puzz.link address", () => {
    readsBack("puzzlink", fc.oneof(skyscrapers(), sudoku(fc.constant(false))));
    holds(
      connectedQueens(),
      (puzzle) => {
        expect(fingerprint(readPuzzle(writePuzzle(puzzle, "puzzlink")).puzzle)).toBe(
          fingerprint(puzzle),
        );
      },
      20,
    );
  });

  it("from a row of texts, with or without comments", () => {
    holds(
      fc.tuple(fc.array(anyPuzzles, { minLength: 2, maxLength: 4 }), fc.boolean()),
      ([puzzles, hasComments]) => {
        const comment = (index) => (hasComments ? `# board ${index}, hard, seed 12345\n` : "");
        const texts = puzzles.map((puzzle, index) => comment(index) + writePuzzle(puzzle, "text"));
        expect(readAll(texts.join("\n\n"))).toEqual(puzzles.map(standard));
      },
      40,
    );
  });

  it("from CSV", () => {
    holds(
      fc.array(anyPuzzles, { minLength: 1, maxLength: 3 }),
      (puzzles) => {
        const rows = puzzles.map((puzzle) => csvRow({ puzzle, id: "=1+1" }));
        expect(readAll([csvHeader(), ...rows].join("\r\n"))).toEqual(puzzles.map(standard));
      },
      30,
    );
  });
});

it("reads back a written position", () => {
  holds(
    withPosition(gridPuzzles),
    ({ puzzle, position }) => {
      const text = writePosition(puzzle, position);
      const read = readPosition(puzzle, text);
      // A list of columns leaves out the crosses in a row that has its queen.
      const isColumnList = puzzle.kind === "queens" && !text.includes("\n");
      expect(read).toEqual(isColumnList ? position.map((mark) => mark || null) : position);
    },
    100,
  );
});

describe("a form that cannot hold the puzzle is refused", () => {
  it.each([
    ["AABB/ACBB/CCDB/CDDD", "tatham", /no Tatham game ID/],
    ["AABB/ACBB/CCDB/CDDA", "puzzlink", /several pieces/],
    ["Tango/....../....../....../....../....../......", "tatham", /Tango/],
    ["1..0/...1/.0../11..", "tatham", /at least 6/],
    ["AABB\nACBB\nCCDB\nCDDD\ncolours: A=red", "puzzlink", /colours/],
    ["🟥🟥🟦🟦/🟥🟩🟦🟦/🟩🟩🟨🟦/🟩🟨🟨🟨", "puzzlink", /colours/],
    ["1..0/...1/.0../11..", "puzzlink", /no puzz.link/],
    ["Diagonal Sudoku/.4.1/..../2.4./....", "puzzlink", /diagonal/],
    ["p edge 2 1\ne 1 2", "tatham", /no Tatham/],
  ])("%s as %s", (text, format, message) => {
    const { puzzle } = readPuzzle(text);
    expect(() => writePuzzle(puzzle, format)).toThrow(
      expect.objectContaining({ code: "lossy", message: expect.stringMatching(message) }),
    );
  });
});
