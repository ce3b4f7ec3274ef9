import type { Cell, HintMove, HintStage, Move, Position, Spot } from "@gridwright/core";

/** `print` is black on white, with little ink. */
export type ThemeName = "light" | "dark" | "print";

/** What to show on a board, besides the puzzle itself. */
export interface View {
  /** The player's values, or a solution. The givens may be left out. */
  readonly position?: Position;
  /** For each cell, its pencil marks. */
  readonly notes?: readonly (readonly number[])[];
  /** A reasoner's pencil marks, in place of those cells' notes. A board with crosses has none. */
  readonly candidates?: HintMove["candidates"];
  /** What is already known to be ruled out. It shows as crosses, where the kind has those. */
  readonly ruledOut?: readonly Move[];
  /** The cells, sides and edge clues that a step rests on. */
  readonly highlight?: Spot;
  /** What a step places. */
  readonly places?: readonly Move[];
  /** What a step rules out. */
  readonly rulesOut?: readonly Move[];
  /** The moves of a what-if so far, the supposition first. */
  readonly supposed?: Pick<HintMove, "places" | "rulesOut">;
  readonly errors?: Spot;
  readonly cursor?: Cell;
  /** The cells that a drag spans, or a first corner. */
  readonly selection?: Spot;
  readonly title?: string;
  readonly theme?: ThemeName;
  /** In a picture, `false` leaves out the row and column numbers, and the margin. */
  readonly labels?: boolean;
  /** In a picture, `false` leaves out the regions' letters. */
  readonly letters?: boolean;
  /** In a picture of two symbols, with labels: how many of each every line holds so far. */
  readonly counts?: boolean;
  /** For an editor: a region keeps its colour, whatever it comes to touch. */
  readonly steady?: boolean;
}

export interface TextView extends View {
  /** Whether to use ANSI colours. */
  readonly colour?: boolean;
}

export interface EmojiView extends View {
  /**
   * Application emoji as Discord writes them, `<:name:id>`, by tile name. Unicode is used where
   * these are missing or take too much room.
   */
  readonly emoji?: Readonly<Record<string, string>>;
  /** In UTF-16 units; by default 2,000, the limit of a message's content. */
  readonly maxLength?: number;
}

/** One view may be drawn in several media, so each accepts the fields of all. */
export const VIEW_FIELDS = Object.keys({
  position: true,
  notes: true,
  candidates: true,
  ruledOut: true,
  highlight: true,
  places: true,
  rulesOut: true,
  supposed: true,
  errors: true,
  cursor: true,
  selection: true,
  title: true,
  theme: true,
  labels: true,
  letters: true,
  counts: true,
  steady: true,
  colour: true,
  emoji: true,
  maxLength: true,
} satisfies Record<keyof (TextView & EmojiView), true>);

/** The part of a view that shows one stage of a hint. */
export function stageView(
  stage: HintStage & Pick<View, "candidates" | "supposed" | "ruledOut">,
): View {
  if (stage.stage === "mistake") return { errors: stage };
  const { places, rulesOut, candidates, supposed, ruledOut } = stage;
  return {
    highlight: stage,
    places,
    rulesOut,
    candidates,
    supposed,
    ...(ruledOut && { ruledOut }),
  };
}
