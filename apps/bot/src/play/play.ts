import type { Cell, HintStage, Position, Puzzle } from "@gridwright/core";
import {
  type Edit,
  type Game,
  gameState,
  kindOf,
  NEW_GAME,
  playTurn,
} from "@gridwright/core/internal";

/** A game and its controls, stored as JSON. A field added later needs a default in `newPlay`. */
export interface Play {
  readonly game: Game;
  /** The selected cell. Its row is the one whose cells have buttons. */
  readonly cursor: Cell;
  /** Taps make crosses or pencil marks. */
  readonly pencil: boolean;
  readonly menuOpen: boolean;
  /** The hint for the present position, and how many of its stages have been told. */
  readonly hint: { readonly stages: readonly HintStage[]; readonly told: number } | null;
  /** What the next press of the same button confirms. */
  readonly asking: "hint" | "give-up" | null;
  /** Typing that could not be read, to be mended rather than typed again. */
  readonly draft: string | null;
  /** The latest interactions applied. Two copies of the bot both hear each tap. */
  readonly applied: readonly string[];
}

/** Every tap replays the turns, so the oldest are folded into one. */
const MAX_TURNS = 300;

export function newPlay(puzzle: Puzzle): Play {
  return {
    game: NEW_GAME,
    cursor: Math.max(kindOf(puzzle).form.givens(puzzle).indexOf(null), 0),
    pencil: false,
    menuOpen: false,
    hint: null,
    asking: null,
    draft: null,
    applied: [],
  };
}

export function positionIn(puzzle: Puzzle, { game }: Play): Position {
  return gameState(puzzle, game).position;
}

/** The same board, with only the last `kept` turns left to undo one by one. */
export function folded(puzzle: Puzzle, game: Game, kept: number): Game {
  const played = Math.max(game.played - kept, 0);
  const { position, notes } = gameState(puzzle, { ...game, played });
  const edits = position.flatMap((value, cell): Edit[] => [
    { cell, value },
    ...notes[cell].map((note) => ({ cell, note })),
  ]);
  const turns = [
    ...playTurn(puzzle, NEW_GAME, edits).turns,
    ...game.turns.slice(played, game.played),
  ];
  return { turns, played: turns.length, checkpoint: null };
}

/** A hint is for one position, so a move ends it. */
export function withGame(puzzle: Puzzle, play: Play, game: Game): Play {
  if (game === play.game) return play;
  const bounded = game.played > MAX_TURNS ? folded(puzzle, game, MAX_TURNS / 2) : game;
  return { ...play, game: bounded, hint: null };
}

export function withTurn(puzzle: Puzzle, play: Play, edits: readonly Edit[]): Play {
  return withGame(puzzle, play, playTurn(puzzle, play.game, edits));
}
