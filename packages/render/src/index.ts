// The public surface: every later release keeps what is exported here working.
export type { EmojiView } from "./emoji/grid.ts";
export {
  altText,
  boardSize,
  drawBoard,
  renderEmoji,
  renderSvg,
  renderText,
  type TextView,
} from "./render.ts";
export type { Canvas } from "./scene/canvas.ts";
export type { ThemeName, View } from "./view.ts";
