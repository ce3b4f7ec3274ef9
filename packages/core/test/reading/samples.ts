import { readFileSync } from "node:fs";
import { validated } from "../../src/kinds/registry.ts";

export const QUEENS = validated({ kind: "queens", regions: ["AABB", "ACBB", "CCDB", "CDDD"] });
export const BIG_QUEENS = validated({
  kind: "queens",
  regions: [
    ...["AAAAAABAAAA", "AACCCABADAA", "AACECAAADAA", "AACECFDDDAA", "AAAAFFFAAAA", "GGGFFGFFAAA"],
    ...["GHGFGGGFAAI", "GHGFJGGFAAI", "GHHHJGGGKAK", "GGGGGGGGKAK", "GGGGGGGGKKK"],
  ],
});
export const BINARY = validated({
  kind: "binary",
  grid: ["....1.", "...0..", ".0...1", "1.0...", "..00..", "00...."],
});
export const TANGO = validated({
  kind: "binary",
  grid: ["1..0", "...1", ".0..", "11.."],
  equal: JSON.parse("[[[1,1],[2,1]]]"),
  opposite: JSON.parse("[[[0,0],[0,1]]]"),
});
export const SKYSCRAPERS = validated({
  kind: "skyscrapers",
  top: [1, 0, 0, 0],
  bottom: [2, 0, 0, 0],
  left: [0, 0, 2, 0],
  right: [0, 3, 0, 0],
});
export const SUDOKU = validated({
  kind: "sudoku",
  grid: ".7...2....3..7695.....9...86..4....7185.6.2437....3..54...3.....1824..6....6...3.",
});
export const SUDOKU_ANSWER =
  "579382416834176952261594378693425187185769243742813695456938721318247569927651834";

/** Small inputs shaped like real people's files, with the right results. */
export const CASES = readFileSync(new URL("cases.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** The error that a call throws. */
export function refusal(call) {
  try {
    return { code: "none", result: call() };
  } catch (error) {
    return error;
  }
}
