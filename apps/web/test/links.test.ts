import { readBoardParameter } from "@gridwright/browser";
import { puzzleInfo, validated, writePosition, writePuzzle } from "@gridwright/core";
import { generate, OFFERS } from "@gridwright/generator";
import { LinkifyIt } from "linkify-it";
import { describe, expect, test } from "vitest";
import { readTextLink } from "../src/open/text-link.ts";
import { addressOf, readRoute } from "../src/route.ts";

const SITE = "https://puzzles.example.org/studio/";
const queens = { kind: "queens", size: 4, regions: ["AAAB", "ACBB", "CCDB", "CCDD"] };

/** The route that a friend opens, once a chat app has found the link in a message. */
function received(address, after = "") {
  const [{ url }] = new LinkifyIt().match(`Try ${SITE}${address}${after}`);
  return readRoute(url.slice(SITE.length));
}

function boardsOf(kind, count) {
  const size = OFFERS[kind].practiceSizes[0];
  const [difficulty] = OFFERS[kind].grades[size];
  return Array.from({ length: count }, (_, index) => ({
    puzzle: validated(generate({ kind, size, difficulty, seed: "links", index })),
    difficulty,
  }));
}

test.each(Object.keys(OFFERS))(
  "a %s link is short, and survives a chat app with its grade",
  (kind) => {
    for (const board of boardsOf(kind, 8)) {
      const address = addressOf("play", board);
      expect(address.length).toBeLessThan(140);
      for (const after of ["", ".", "!", ") ok", "\nbye"])
        expect(readBoardParameter(received(address, after).board)).toEqual(board);
    }
  },
);

test.each(["play", "create", "watch", "print"])("a link to %s reads back", (view) => {
  const board = {
    puzzle: { ...queens, colours: { A: "#aabbcc" } },
    position: Array(16).fill(null).with(1, 1),
  };
  const route = readRoute(addressOf(view, board));
  expect([route.view, readBoardParameter(route.board)]).toEqual([view, board]);
});

test("a link that has been shared keeps opening", () => {
  expect(readBoardParameter("w6kJmBZQNTkBpRydnUCUs7MLlHJBMgoAm")).toEqual({
    puzzle: queens,
    difficulty: "easy",
  });
});

test("a link that is cut anywhere says so", () => {
  const { board } = readRoute(addressOf("play", boardsOf("sudoku", 1)[0]));
  for (let length = 0; length < board.length; length++)
    expect(() => readBoardParameter(board.slice(0, length))).toThrow("cut short");
  expect(() => readBoardParameter("a".repeat(200_000))).toThrow("too long");
});

describe("a link of the first release", () => {
  const encoded = (puzzle) => `#puzzle=${encodeURIComponent(writePuzzle(puzzle))}`;

  test.each(["skyscrapers", "sudoku", "binary"])(
    "opens a %s board without its last full stops",
    (kind) => {
      for (const { puzzle } of boardsOf(kind, 6))
        expect(readTextLink(received(encoded(puzzle)).puzzle).puzzle).toEqual(puzzle);
    },
  );

  test("opens a position without its last full stops", () => {
    const position = puzzleInfo(queens).givens.with(1, 1);
    const marks = encodeURIComponent(writePosition(queens, position));
    const route = received(`${encoded(queens)}&position=${marks}`);
    expect(readTextLink(route.puzzle, route.position).position).toEqual(position);
  });

  test("says that it was cut, if it cannot be mended", () => {
    expect(() => readTextLink("AAAB\nACBB\nCC")).toThrow("cut short");
  });
});
