import type { Side } from "@gridwright/core";
import type { BoardView, CellView } from "../board.ts";
import { channelsOf, inkOn } from "../colour.ts";
import { cellAt, hasClue, indexes, isWall, signBetween } from "../grid.ts";
import { plainText } from "../scene/type.ts";

/** Parameters of the terminal's "select graphic rendition" sequence. */
const STYLE = {
  bold: "1",
  faint: "2",
  inverse: "7",
  player: "36",
  hint: "1;30;42",
  highlight: "30;43",
  error: "1;97;41",
} as const;

/** By the thick arms that meet: up 1, down 2, left 4, right 8. */
const WALL_JOINTS = " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋";

interface Sheet {
  readonly board: BoardView;
  readonly colour: boolean;
  /** The characters in a cell: three, unless some cell's text is longer. */
  readonly width: number;
}

function paint({ colour }: Sheet, words: string, style: string | undefined): string {
  return colour && style ? `\u{1b}[${style}m${words}\u{1b}[0m` : words;
}

function regionStyle(cell?: CellView): string | undefined {
  const ground = cell?.region?.colour;
  const rgb = (colour: string) => channelsOf(colour).join(";");
  return ground && `38;2;${rgb(inkOn(ground))};48;2;${rgb(ground)}`;
}

/** What sets a cell apart: a sign in front of it, and a style. The first that applies wins. */
function emphasis(cell: CellView): [flag: string, style?: string] {
  if (cell.wrong) return ["!", STYLE.error];
  if (cell.hinted) return ["+", STYLE.hint];
  if (cell.supposed !== undefined) return ["?", STYLE.highlight];
  if (cell.underCursor || cell.selected) return [">", STYLE.inverse];
  if (cell.ruledOut.length > 0) return ["-", STYLE.highlight];
  if (cell.highlighted) return ["*", regionStyle(cell) ?? STYLE.highlight];
  if (cell.region) return [" ", regionStyle(cell)];
  if (cell.value === null) return [" ", STYLE.faint];
  return [" ", cell.given ? STYLE.bold : STYLE.player];
}

function cellText(sheet: Sheet, cell: CellView): string {
  const [flag, style] = emphasis(cell);
  const { board, width } = sheet;
  return paint(sheet, (flag + board.symbols.text(cell)).slice(-width).padEnd(width), style);
}

function signText(sheet: Sheet, first?: CellView, second?: CellView): string | undefined {
  const sign = first && second && signBetween(sheet.board, first.cell, second.cell);
  return sign && paint(sheet, sign.equal ? "=" : "×", STYLE.bold);
}

/** Within a region there are no thin lines, so that its shape stands out. */
function thin(sheet: Sheet, stroke: string, cell?: CellView): string {
  if (!cell?.region) return paint(sheet, stroke, STYLE.faint);
  return paint(sheet, " ".repeat(stroke.length), regionStyle(cell));
}

function upright(sheet: Sheet, row: number, column: number): string {
  const [left, right] = [cellAt(sheet.board, row, column - 1), cellAt(sheet.board, row, column)];
  if (isWall(sheet.board, left, right)) return "┃";
  return signText(sheet, left, right) ?? thin(sheet, "│", left);
}

function level(sheet: Sheet, row: number, column: number): string {
  const [above, below] = [cellAt(sheet.board, row - 1, column), cellAt(sheet.board, row, column)];
  if (isWall(sheet.board, above, below)) return "━".repeat(sheet.width);
  const sign = signText(sheet, above, below);
  return sign
    ? thin(sheet, "─") + sign + thin(sheet, "─".repeat(sheet.width - 2))
    : thin(sheet, "─".repeat(sheet.width), above);
}

/** Where lines meet at the top left of a place. */
function joint(sheet: Sheet, row: number, column: number): string {
  const { board } = sheet;
  const [upLeft, upRight, downLeft, downRight] = [row - 1, row].flatMap((line) => [
    cellAt(board, line, column - 1),
    cellAt(board, line, column),
  ]);
  const arms = [
    isWall(board, upLeft, upRight),
    isWall(board, downLeft, downRight),
    isWall(board, upLeft, downLeft),
    isWall(board, upRight, downRight),
  ];
  const wall = WALL_JOINTS[arms.reduce((sum, thick, arm) => sum + (Number(thick) << arm), 0)];
  if (wall === " ") return thin(sheet, "┼", upLeft);
  if (board.regions) return wall;
  if (wall === "┃") return upLeft && upRight ? "╂" : upLeft ? "┨" : "┠";
  if (wall === "━") return upLeft && downLeft ? "┿" : upLeft ? "┷" : "┯";
  return wall;
}

/** Two characters wide. */
function clueText(sheet: Sheet, side: Side, index: number): string {
  const { clues, view } = sheet.board;
  const clue = clues?.[side][index];
  if (!clue) return paint(sheet, " ·", STYLE.faint);
  const flagged = (flag: string, style: string) => paint(sheet, (flag + clue).slice(-2), style);
  if (hasClue(view.errors, { side, index })) return flagged("!", STYLE.error);
  if (hasClue(view.highlight, { side, index })) return flagged("*", STYLE.highlight);
  return flagged(" ", STYLE.bold);
}

function gridText(sheet: Sheet): string[] {
  const { board } = sheet;
  const columns = indexes(board.columns);
  const labelWidth = `r${board.rows} `.length;
  const indent = " ".repeat(labelWidth + (board.clues ? 4 : 0));
  const rule = (row: number) => {
    const stretches = columns.map(
      (column) => joint(sheet, row, column) + level(sheet, row, column),
    );
    return indent + stretches.join("") + joint(sheet, row, board.columns);
  };
  const cellRow = (row: number) => {
    const label = paint(sheet, `r${row + 1}`.padEnd(labelWidth), STYLE.faint);
    const cells = columns.map(
      (column) =>
        upright(sheet, row, column) + cellText(sheet, board.cells[row * board.columns + column]),
    );
    const inside = `${cells.join("")}┃`;
    if (!board.clues) return label + inside;
    return `${label} ${clueText(sheet, "left", row)} ${inside}${clueText(sheet, "right", row)}`;
  };
  const clueRow = (side: Side) =>
    board.clues
      ? [`${indent} ${columns.map((index) => clueText(sheet, side, index)).join("  ")}`]
      : [];
  const header = columns.map((column) => `c${column + 1}`.padEnd(sheet.width + 1)).join("");
  return [
    `${indent} ${paint(sheet, header.trimEnd(), STYLE.faint)}`,
    ...clueRow("top"),
    ...indexes(board.rows).flatMap((row) => [rule(row), cellRow(row)]),
    rule(board.rows),
    ...clueRow("bottom"),
  ];
}

export function terminalText(board: BoardView, colour: boolean): string {
  const width = Math.max(3, ...board.cells.map((cell) => board.symbols.text(cell).length));
  const sheet = { board: { ...board, areas: board.outlines ?? board.areas }, colour, width };
  const title = plainText(board.view.title ?? "");
  const heading = title ? [paint(sheet, title, STYLE.bold), board.caption] : [board.caption];
  return [...heading, ...gridText(sheet)].join("\n");
}
