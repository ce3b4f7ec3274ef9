import type { Stored } from "@gridwright/browser/live";
import {
  applyAction,
  type Cell,
  compactGame,
  type Game,
  type GameAction,
  gameState,
  type HintStage,
  NEW_GAME,
  type Position,
  type Puzzle,
  puzzleInfo,
} from "@gridwright/core";

/** The hint on the button board, and how many of its stages have been told. */
export interface OpenHint {
  readonly stages: readonly HintStage[];
  readonly told: number;
  readonly technique?: string;
}

/** A game and its controls, stored as JSON. A field added later needs a default in `newPlay`. */
export interface Play {
  readonly game: Game;
  /** The selected cell. Its row is the one whose cells have buttons. */
  readonly cursor: Cell;
  /** The first of two cells that make one move. */
  readonly anchor: Cell | null;
  /** The key of the brush in hand, or `null` for the first. */
  readonly brush: string | null;
  /** Taps make crosses or pencil marks. */
  readonly pencil: boolean;
  readonly menuOpen: boolean;
  readonly hint: OpenHint | null;
  /** The runs of hints that have been counted, so that none is counted again. */
  readonly runs: readonly string[];
  /** Typing that could not be read, to be mended rather than typed again. */
  readonly draft: string | null;
  /** The latest interactions applied. Two copies of the bot both hear each tap. */
  readonly applied: readonly string[];
  /** The same for pages, which send a change again until they hear that it is stored. */
  readonly stored: Stored;
  /** The board as a client of the link's HTTP routes last knew it. */
  readonly reported: Position | null;
}

/** Every move replays the turns, so the oldest are folded into one. */
const MAX_TURNS = 300;

export function newPlay(puzzle: Puzzle): Play {
  return {
    game: NEW_GAME,
    cursor: Math.max(puzzleInfo(puzzle).givens.indexOf(null), 0),
    anchor: null,
    brush: null,
    pencil: false,
    menuOpen: false,
    hint: null,
    runs: [],
    draft: null,
    applied: [],
    stored: {},
    reported: null,
  };
}

export function positionIn(puzzle: Puzzle, { game }: Play): Position {
  return gameState(puzzle, game).position;
}

/** A hint or a half-made move is for one position, so any change of the game ends it. */
export function withGame(puzzle: Puzzle, play: Play, game: Game): Play {
  if (game === play.game) return play;
  const bounded = game.played > MAX_TURNS ? compactGame(puzzle, game, MAX_TURNS / 2) : game;
  return { ...play, game: bounded, hint: null, anchor: null };
}

export function withAction(puzzle: Puzzle, play: Play, action: GameAction): Play {
  return withGame(puzzle, play, applyAction(puzzle, play.game, action));
}
