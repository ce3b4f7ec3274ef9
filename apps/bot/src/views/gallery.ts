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
const TITLE = { x: SIDE / 2, y: -CAPTION / 2, size: 19, bold: true, fill: INK.text };
const SHACKLE = { stroke: INK.paper, lineWidth: 5 };

/** An empty grid of the board's size under a padlock. It takes nothing else from the puzzle. */
function cover({ puzzle }: DailyBoard): Figure[] {
  const { rows, columns } = puzzleInfo(puzzle);
  const step = SIDE / Math.max(rows, columns);
  const cells = Array.from({ length: rows * columns }, (_, cell): Figure => {
    const [x, y] = [(cell % columns) * step + 1, Math.floor(cell / columns) * step + 1];
    return { type: "rect", x, y, width: step - 2, height: step - 2, radius: 4, fill: INK.tint };
  });
  const padlock: Figure[] = [
    { type: "circle", x: 0, y: 0, radius: 44, fill: INK.brand },
    { type: "rect", x: -11, y: -23, width: 22, height: 34, radius: 11, ...SHACKLE },
    { type: "rect", x: -19, y: -6, width: 38, height: 29, radius: 5, fill: INK.paper },
    { type: "circle", x: 0, y: 8, radius: 4, fill: INK.brand },
  ];
  return [...cells, { type: "group", x: SIDE / 2, y: SIDE / 2, scale: 1, figures: padlock }];
}

function miniature({ puzzle }: DailyBoard): Figure[] {
  const { width, height, figures } = boardScene(puzzle, { labels: false, letters: false });
  const scale = SIDE / Math.max(width, height);
  const [x, y] = [(SIDE - width * scale) / 2, (SIDE - height * scale) / 2];
  return [{ type: "group", x, y, scale, figures }];
}

/** Several boards, or their covers, side by side under their names. */
export function galleryScene(boards: readonly DailyBoard[], sealed: boolean): Scene {
  const columns = boards.length <= 3 ? boards.length : Math.ceil(Math.sqrt(boards.length));
  const rows = Math.ceil(boards.length / columns);
  const figures = boards.map((board, index): Figure => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const indent = Math.max((row + 1) * columns - boards.length, 0) / 2;
    const title: Figure = { type: "text", text: titleOf(board.kind), ...TITLE };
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
