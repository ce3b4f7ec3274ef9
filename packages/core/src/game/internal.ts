export * from "./game.ts";
export { ERASER, type Key as Brush, valueKeys as valueBrushes } from "./keys.ts";
export { withGivens } from "./position.ts";
export { type Edit, type Game, type GameState, gameState, NEW_GAME } from "./state.ts";
export { withAutomaticCrosses } from "./view.ts";
