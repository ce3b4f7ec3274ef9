export { applyAction, compactGame, type GameAction, restoreGame } from "./actions.ts";
export { check, type Verdict } from "./check.ts";
export { controlsOf, type Gesture, interpret } from "./gestures.ts";
export { ERASER, findKey, type Key } from "./keys.ts";
export type {
  ButtonControls,
  ControlHelp,
  Controls,
  HintMove,
  InputState,
  Outcome,
} from "./moves.ts";
export { positionOf, withGivens } from "./position.ts";
export { type Edit, type Game, type GameState, gameState, NEW_GAME } from "./state.ts";
export { type GameView, type GameViewOptions, rivalsOf, viewGame } from "./view.ts";
