import type { Cell, HintStage, Move, Position, Spot } from "@gridwright/core";

/** `print` is black on white, with little ink. */
export type ThemeName = "light" | "dark" | "print";

/** What to show on a board, besides the puzzle itself. */
export interface View {
  /** The player's values, or a solution. The givens may be left out. */
  readonly position?: Position;
  /** For each cell, its pencil marks. */
  readonly notes?: readonly (readonly number[])[];
  /** The cells and edge clues that a step rests on. */
  readonly highlight?: Spot;
  /** What a step places. */
  readonly places?: readonly Move[];
  /** What a step rules out. */
  readonly rulesOut?: readonly Move[];
  readonly errors?: Spot;
  readonly cursor?: Cell;
  readonly title?: string;
  readonly theme?: ThemeName;
}

/** The part of a view that shows one stage of a hint. */
export function stageView(stage: HintStage): View {
  const { places, rulesOut } = stage;
  return stage.stage === "mistake" ? { errors: stage } : { highlight: stage, places, rulesOut };
}
