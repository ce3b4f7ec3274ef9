import { describe, expect, test } from "vitest";
import { check, fingerprint, positionOf } from "../../src/index.ts";
import { form } from "../../src/kinds/queens/puzzle.ts";
import { rules } from "../../src/kinds/queens/rules.ts";
import { bruteForce, drawn, position, queens, randomBoard, seeded } from "./boards.ts";

const SMALL = queens("AABB/ACBB/CCDB/CDDD");
const relabelled = (labels) =>
  SMALL.regions.map((row) => [...row].map((letter) => labels["ABCD".indexOf(letter)]));

describe("reading JSON", () => {
  test.each([
    ["lower case", SMALL.regions.map((row) => row.toLowerCase())],
    ["numbers from 0", relabelled([0, 1, 2, 3])],
    ["numbers with gaps", relabelled([2, 9, 10, 40])],
    ["digits in strings", relabelled("1234").map((row) => row.join(""))],
    ["separated cells", SMALL.regions.map((row) => ` ${[...row].join(", ")}`)],
    ["words", relabelled(["red", "sky", "__proto__", "tan"])],
    ["emoji", relabelled(["🟥", "🟦", "🟩", "🟨"]).map((row) => row.join(""))],
    ["letters told apart by case", relabelled("aAbB")],
  ])("takes %s", (_, regions) => {
    expect(form.fromJson({ regions, id: 7 })).toEqual(SMALL);
  });

  test("keeps the letters given", () => {
    expect(form.fromJson({ regions: relabelled("ZRGB") }).regions[0]).toBe("ZZRR");
  });

  test("moves colours to the new letters, and drops those of no region", () => {
    const fields = {
      regions: relabelled([5, 6, 7, 8]),
      colours: { 6: "teal", 8: "#FFaa00", 9: "red" },
    };
    expect(form.fromJson(fields).colours).toEqual({ B: "teal", D: "#FFaa00" });
  });

  test.each([
    [{}, /Expected a list/],
    [{ regions: ["ABC", "ABC", "ABC"] }, /4 to 26/],
    [{ regions: new Array(27).fill("A") }, /4 to 26/],
    [{ ...SMALL, size: 5 }, /size is 5/],
    [queens("AABB/ACB/CCDB/CDDD"), /Row 2 has 3 cells/],
    [queens("AABB/ACBB/CCCB/CCCC"), /needs 4 regions; this one has 3/],
    [queens("AABB/ACBB/CCDB/CDXD"), /has 5\. The smallest is "X", at r4c3/],
    [{ regions: relabelled([0, 1, null, 3]) }, /Expected a region/],
    [{ ...SMALL, colours: { A: 'red" onload="x' } }, /CSS colour/],
    [{ ...SMALL, colours: { A: "url(#a)" } }, /CSS colour/],
    [{ ...SMALL, colours: ["red"] }, /a colour for each region/],
  ])("refuses %j", (fields, message) => {
    expect(() => form.fromJson(fields)).toThrow(message);
  });
});

describe("the checker", () => {
  test.each([
    ["Q.Q./..../..../....", "row 1 has 2 queens, at r1c1 and r1c3"],
    ["Q.../..../Q.../....", "column 1 has 2 queens, at r1c1 and r3c1"],
    ["..Q./..../...Q/....", "region B has 2 queens, at r1c3 and r3c4"],
    [".Q../..Q./..../....", "the queens at r1c2 and r2c3 touch"],
    ["xx../x.../..../....", "region A needs a queen, but all of it is crossed out"],
  ])("names the fault in %s", (marks, text) => {
    expect(check(SMALL, position(marks)).violations.map((found) => found.text)).toEqual([text]);
  });

  test("does not take the two edges for neighbours", () => {
    expect(check(SMALL, position("...Q/Q.../..../...."))).toMatchObject({
      status: "incomplete",
      remaining: 2,
    });
  });

  test("accepts exactly the oracle's solutions", () => {
    const below = seeded(1);
    for (let trial = 0; trial < 6; trial++) {
      const puzzle = trial === 0 ? SMALL : randomBoard(4, below);
      const answers = Array.from({ length: 256 }, (_, code) =>
        positionOf(
          puzzle,
          [6, 4, 2, 0].map((shift) => (code >> shift) & 3),
        ),
      );
      expect(answers.filter((answer) => check(puzzle, answer).status === "solved")).toEqual(
        bruteForce(puzzle),
      );
    }
  });

  test("a queen's rivals are her row, column, region and neighbours", () => {
    expect(rules.rivals(SMALL, { cell: 2, value: 1 })).toEqual([0, 1, 3, 5, 6, 7, 10, 11, 14]);
    expect(rules.rivals(SMALL, { cell: 2, value: 0 })).toEqual([]);
  });
});

test("a fingerprint survives turning, mirroring and relabelling, and nothing else", () => {
  const puzzle = randomBoard(6, seeded(2));
  const at = (row, column) => puzzle.regions[row].charCodeAt(column) - 65;
  expect(fingerprint(drawn(6, (row, column) => at(5 - column, row)))).toBe(fingerprint(puzzle));
  expect(fingerprint(drawn(6, (row, column) => 25 - at(row, 5 - column)))).toBe(
    fingerprint(puzzle),
  );
  expect(fingerprint(drawn(6, (row, column) => at((row + 1) % 6, column)))).not.toBe(
    fingerprint(puzzle),
  );
});
