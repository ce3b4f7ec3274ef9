// For Gridwright's own packages and apps. Any release may change what is exported here.

export { emojiTiles } from "./emoji/tiles.ts";
export { australiaScene } from "./graph/australia.ts";
export { graphScene } from "./graph/graph-scene.ts";
export { boardScene } from "./picture/board-scene.ts";
export { chessScene } from "./picture/chess.ts";
export { printPages } from "./print/sheets.ts";
export { checked } from "./render.ts";
export { drawScene } from "./scene/canvas.ts";
export type { Scene } from "./scene/scene.ts";
