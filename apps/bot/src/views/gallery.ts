import { puzzleInfo } from "@gridwright/core";
import { boardScene, type Figure, type Scene } from "@gridwright/render";
import { titleOf } from "../daily/kinds.ts";
import type { DailyBoard } from "../storage/boards.ts";

/** For the bot's own pictures. They are light, like the boards. */
export const INK = {
  paper: "#ffffff",
  text: "#23252f",
  faint: "#6b6f80",
  rule: "#e6e7ee",
  brand: "#7c5ce0",
  tint: "#ece7fc",
};

const SIDE = 200;
const CAPTION = 30;
const GAP = 16;

/** An empty grid of the board's size under a padlock. It takes nothing else from the puzzle. */
function cover({ puzzle }: DailyBoard): Figure[] {
  const { rows, columns } = puzzleInfo(puzzle);
  const step = SIDE / Math.max(rows, columns);
  const cells = Array.from({ length: rows * columns }, (_, cell): Figure => {
    const [x, y] = [(cell % columns) * step + 1, Math.floor(cell / columns) * step + 1];
    return { type: "rect", x, y, width: step - 2, height: step - 2, radius: 4, fill: INK.tint };
  });
  const middle = SIDE / 2;
  return [
    ...cells,
    { type: "circle", x: middle, y: middle, radius: 44, fill: INK.brand },
    {
      type: "rect",
      x: middle - 11,
      y: middle - 23,
      width: 22,
      height: 34,
      radius: 11,
      stroke: INK.paper,
      lineWidth: 5,
    },
    {
      type: "rect",
      x: middle - 19,
      y: middle - 6,
      width: 38,
      height: 29,
      radius: 5,
      fill: INK.paper,
    },
    { type: "circle", x: middle, y: middle + 8, radius: 4, fill: INK.brand },
  ];
}

function miniature({ puzzle }: DailyBoard): Figure[] {
  const { width, height, figures } = boardScene(puzzle, { labels: false, letters: false });
  const scale = SIDE / Math.max(width, height);
  return [
    {
      type: "group",
      x: (SIDE - width * scale) / 2,
      y: (SIDE - height * scale) / 2,
      scale,
      figures,
    },
  ];
}

/** Several boards, or their covers, side by side under their names. */
export function galleryScene(boards: readonly DailyBoard[], sealed: boolean): Scene {
  const columns = boards.length <= 3 ? boards.length : Math.ceil(Math.sqrt(boards.length));
  const rows = Math.ceil(boards.length / columns);
  const figures = boards.map((board, index): Figure => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const indent = Math.max((row + 1) * columns - boards.length, 0) / 2;
    const title: Figure = {
      type: "text",
      text: titleOf(board.kind),
      x: SIDE / 2,
      y: -CAPTION / 2,
      size: 19,
      bold: true,
      fill: INK.text,
    };
    return {
      type: "group",
      x: GAP + (column + indent) * (SIDE + GAP),
      y: GAP / 2 + CAPTION + row * (SIDE + CAPTION + GAP / 2),
      scale: 1,
      figures: [title, ...(sealed ? cover(board) : miniature(board))],
    };
  });
  const height = GAP + rows * (SIDE + CAPTION + GAP / 2);
  return { width: GAP + columns * (SIDE + GAP), height, background: INK.paper, figures };
}
