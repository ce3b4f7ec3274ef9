// For Gridwright's own packages and apps. Any release may change what is exported here.
export { emojiKey, emojiOfCells } from "./emoji/grid.ts";
export { emojiTiles } from "./emoji/tiles.ts";
export { australiaScene } from "./graph/australia.ts";
export { graphScene } from "./graph/graph-scene.ts";
export { boardGeometry, boardScene } from "./picture/board-scene.ts";
export { chessScene } from "./picture/chess.ts";
export type { Geometry } from "./picture/geometry.ts";
export { keyScene as brushScene } from "./picture/key.ts";
export {
  BOARDS_PER_PAGE,
  PAPERS,
  type PrintedBoard,
  type PrintOptions,
  pageMakers,
  printPages,
} from "./print/sheets.ts";
export { checked } from "./render.ts";
export { drawScene } from "./scene/canvas.ts";
export type { Box, Figure, Scene } from "./scene/scene.ts";
export { type ElementMaker, sceneElement, sceneSvg } from "./scene/svg.ts";
export { cellLabels } from "./text/alt-text.ts";
export { stageView, type View as SceneView } from "./view.ts";
