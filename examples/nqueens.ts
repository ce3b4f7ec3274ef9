import { countNQueens, firstNQueens, nQueensSolutions } from "@gridwright/core";

for (const columns of nQueensSolutions(4)) {
  const rows = columns.map((queen) => columns.map((_, column) => (column === queen ? "Q" : ".")));
  console.log(`${rows.map((row) => row.join(" ")).join("\n")}\n`);
}

console.log(`8 queens: ${countNQueens(8, { method: "recursive" })} solutions`);

for (const size of [20, 1000]) {
  const { solution, foundBy } = firstNQueens(size);
  console.log(`${size} queens, by ${foundBy}: ${solution?.slice(0, 6).join(" ")} …`);
}
