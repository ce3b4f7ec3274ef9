// The public surface: every later release keeps what is exported here working.
export { type EmojiBoard, emojiBoard, emojiOfCells, emojiOfKeys } from "./emoji/grid.ts";
export { emojiTiles } from "./emoji/tiles.ts";
export { australiaScene } from "./graph/australia.ts";
export type { MapSearch } from "./graph/domains.ts";
export { graphScene } from "./graph/graph-scene.ts";
export { boardGeometry, boardScene } from "./picture/board-scene.ts";
export { type ChessView, chessScene } from "./picture/chess.ts";
export type { Geometry } from "./picture/geometry.ts";
export { cellsAlong, type HitOptions, hitTest } from "./picture/hit-test.ts";
export { keyScene } from "./picture/key.ts";
export {
  BOARDS_PER_PAGE,
  PAPERS,
  type PrintedBoard,
  type PrintOptions,
  pageMakers,
  printPages,
} from "./print/sheets.ts";
export { regionNames } from "./region-names.ts";
export { altText, boardSize, drawBoard, renderEmoji, renderSvg, renderText } from "./render.ts";
export type { Canvas } from "./scene/canvas.ts";
export type { Box, Figure, Lettering, Paint, Point, Scene, Segment } from "./scene/scene.ts";
export { type Attributes, type ElementMaker, sceneElement, sceneSvg } from "./scene/svg.ts";
export { cellLabels } from "./text/alt-text.ts";
export { type EmojiView, stageView, type TextView, type ThemeName, type View } from "./view.ts";
