import { DIFFICULTIES, grade, type Puzzle } from "@gridwright/core";
import { printTable } from "./harness.ts";
import { spearman } from "./statistics.ts";

const OUR_GRADES = [...DIFFICULTIES, null];

/**
 * Prints the confusion table and Spearman's ρ of our grades against somebody else's `labels`
 * (easiest first). A board that reasoning does not finish ranks above expert.
 */
export function printAgreement(
  source: string,
  labels: readonly string[],
  boards: readonly { readonly puzzle: Puzzle; readonly label: string }[],
): void {
  const ours = boards.map(({ puzzle }) => OUR_GRADES.indexOf(grade(puzzle)));
  const theirs = boards.map(({ label }) => labels.indexOf(label));
  const count = (row: number, column: number) =>
    boards.filter((_, i) => theirs[i] === row && ours[i] === column).length;
  console.log(`${source}: ρ = ${spearman(ours, theirs).toFixed(2)} over ${boards.length} boards\n`);
  printTable(
    ["Their label", ...DIFFICULTIES, "unfinished"],
    labels.map((label, row) => [label, ...OUR_GRADES.map((_, column) => count(row, column))]),
  );
}
