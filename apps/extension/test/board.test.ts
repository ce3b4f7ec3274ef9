import { expect, test } from "vitest";
import { boardFrom } from "../src/board.ts";

const names = [..."wwxxwyxxyyzxyzzz"];
const cells = { namings: [names], fills: [], position: names.map(() => null), stars: 1 };
const RGB = { w: "rgb(255, 0, 10)", x: "rgb(0, 128, 0)", y: "rgb(1, 2, 3)", z: "rgb(9, 9, 9)" };

test("takes the first naming that gives every cell a region, and every row one", () => {
  const partial = names.map((name) => (name === "z" ? "" : name)).toReversed();
  const merged = names.map((name) => (name === "z" ? "w" : name));
  const { puzzle } = boardFrom({ ...cells, namings: [partial, merged, names] });
  expect(puzzle).toEqual({ kind: "queens", size: 4, regions: ["AABB", "ACBB", "CCDB", "CDDD"] });
});

test("keeps the page's colours only if they tell the regions apart", () => {
  const coloursWith = (fills) =>
    boardFrom({ ...cells, fills: names.map((name) => fills[name]) }).puzzle.colours;
  expect(coloursWith(RGB)).toEqual({ A: "#ff000a", B: "#008000", C: "#010203", D: "#090909" });
  expect(coloursWith({ ...RGB, z: RGB.w })).toBeUndefined();
  expect(coloursWith({ ...RGB, z: "oklch(0.5 0.1 20)" })).toBeUndefined();
});

test.each([
  [{ stars: null }, "does not say how many stars"],
  [{ position: Array(15).fill(null) }, "has 15 cells"],
  [{ position: Array(900).fill(null) }, "a square of 4 to 26 rows"],
  [{ namings: [names.with(0, "v")] }, "do not make 4 regions"],
])("says why some cells are no board (%#)", (change, reason) => {
  expect(() => boardFrom({ ...cells, ...change })).toThrow(reason);
});
