import { cellList, cellName, coordinatesOf, inRows, listOf, type Puzzle } from "@gridwright/core";
import { type BoardView, boardOf, type CellView } from "../board.ts";
import { plainText } from "../scene/type.ts";
import type { View } from "../view.ts";

/** Discord's limit for a picture's description. */
const MAX_LENGTH = 1024;
const MAX_TITLE = 80;
const MORE = "The rest is too long to describe here.";

function nameOf({ values }: BoardView, value: number | null): string {
  return values.find((named) => named.value === value)?.name ?? "empty";
}

function where(board: BoardView, label: string, test: (cell: CellView) => boolean): string[] {
  const cells = board.cells.filter(test).map(({ cell }) => cell);
  return cells.length > 0 ? [`${label}: ${cellList(board, cells)}.`] : [];
}

function rowsOf(board: BoardView, word: (cell: CellView) => string, separator: string): string {
  const rows = inRows(board.cells.map(word), board.columns);
  return rows.map((row) => row.join(separator)).join("; ");
}

function contents(board: BoardView): string[] {
  if (board.sentences) return [...board.sentences];
  if (board.regions) {
    const pieces = board.values.filter(({ value }) => value !== board.cross);
    return [
      ...pieces.flatMap(({ value, name }) =>
        where(board, `With a ${name}`, (c) => c.value === value),
      ),
      `Regions by row: ${rowsOf(board, ({ region }) => region?.letter ?? "", "")}.`,
    ];
  }
  if (board.cells.every(({ value }) => value === null)) return ["Every cell is empty."];
  const word = ({ value }: CellView) => (value === null ? "-" : nameOf(board, value));
  return [`Rows, with - for empty: ${rowsOf(board, word, " ")}.`];
}

function clueSentences({ clues }: BoardView): string[] {
  return Object.entries(clues ?? {}).map(
    ([side, values]) => `Clues, ${side}: ${values.map((clue) => clue || "-").join(" ")}.`,
  );
}

function signSentences(board: BoardView): string[] {
  return [true, false].flatMap((equal) => {
    const signs = board.signs?.filter((sign) => sign.equal === equal) ?? [];
    const pairs = signs.map(({ cells }) => cellList(board, cells));
    return pairs.length > 0 ? [`${equal ? "Equal" : "Opposite"}: ${pairs.join("; ")}.`] : [];
  });
}

function moveSentences(board: BoardView, label: string, moves: View["places"] = []): string[] {
  const told = moves.map(
    ({ cell, value }) => `${nameOf(board, value)} at ${cellName(board, cell)}`,
  );
  return told.length > 0 ? [`${label}: ${listOf(told)}.`] : [];
}

/** Whole sentences only: one that would pass the limit is left out, and the text says so. */
export function describeBoard(board: BoardView): string {
  const title = [...plainText(board.view.title ?? "")].slice(0, MAX_TITLE);
  const sentences = [
    ...(title.length > 0 ? [`${title.join("")}.`] : []),
    `${board.caption}.`,
    ...moveSentences(board, "Place", board.view.places),
    ...moveSentences(board, "Suppose", board.view.supposed?.places),
    ...clueSentences(board),
    ...contents(board),
    ...signSentences(board),
    ...where(board, "Mistakes", ({ wrong }) => wrong),
    ...moveSentences(board, "Ruled out", board.view.rulesOut),
    ...where(board, "Highlighted", ({ highlighted }) => highlighted),
  ];
  const whole = sentences.join(" ");
  if (whole.length <= MAX_LENGTH) return whole;
  let kept = "";
  for (const sentence of sentences) {
    if (kept.length + sentence.length + MORE.length < MAX_LENGTH) kept += `${sentence} `;
  }
  return kept + MORE;
}

function labelOf(board: BoardView, cell: CellView): string {
  const [row, column] = coordinatesOf(board, cell.cell);
  const { region, clue, given, value, notes, ruledOut } = cell;
  const names = (values: readonly number[]) => listOf(values.map((each) => nameOf(board, each)));
  let label = `Row ${row + 1}, column ${column + 1}`;
  if (region) label += `, region ${region.letter}`;
  if (clue) label += `, ${clue.name}`;
  if (!(clue && given)) label += `, ${given ? "given " : ""}${nameOf(board, value)}`;
  if (cell.supposed !== undefined) label += ", only supposed";
  for (const { cells, equal } of board.signs ?? []) {
    if (!cells.includes(cell.cell)) continue;
    const other = cellName(board, cells[0] === cell.cell ? cells[1] : cells[0]);
    label += `, ${equal ? "same as" : "opposite of"} ${other}`;
  }
  if (value === null && notes.length > 0) label += `, notes ${names(notes)}`;
  if (cell.hinted) label += ", the hint's move";
  if (ruledOut.length > 0) label += `, cannot be ${names(ruledOut)}`;
  if (cell.highlighted) label += ", highlighted";
  return cell.wrong ? `${label}, mistake` : label;
}

/** For screen readers, in reading order: "Row 2, column 5, region B, queen". */
export function cellLabels(puzzle: Puzzle, view: View = {}): string[] {
  const board = boardOf(puzzle, view);
  return board.cells.map((cell) => labelOf(board, cell));
}
