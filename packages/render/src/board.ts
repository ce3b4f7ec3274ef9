import type { Cell, EdgeClue, Position, Puzzle, Spot } from "@gridwright/core";
import { kindOf, type Shape } from "@gridwright/core/internal";
import type { Face, Features, Sign, Symbols } from "./look.ts";
import { lookOf } from "./registry.ts";
import type { View } from "./view.ts";

export interface CellView extends Face {
  readonly cell: Cell;
  readonly notes: readonly number[];
  /** The value is a hint's move. */
  readonly hinted: boolean;
  /** Values that a hint rules out, unless a cross shows that. */
  readonly ruledOut: readonly number[];
  readonly highlighted: boolean;
  readonly wrong: boolean;
  readonly underCursor: boolean;
}

/** A puzzle under a view: all that any medium needs, whatever the kind. */
export interface Board extends Shape, Features {
  /** The kind, size and rules: "Binary 8×8 · distinct lines". The reader relies on this form. */
  readonly caption: string;
  readonly symbols: Symbols;
  readonly values: readonly { readonly value: number; readonly name: string }[];
  readonly cells: readonly CellView[];
  readonly view: View;
}

/** A solved board reads better without its crosses. */
function positionShown(puzzle: Puzzle, { position }: View, cross?: number): Position | undefined {
  if (cross === undefined || !position || position.includes(null)) return position;
  const { rules } = kindOf(puzzle);
  if (rules.remaining(puzzle, position) > 0 || rules.violations(puzzle, position).length > 0)
    return position;
  return position.map((value) => (value === cross ? null : value));
}

function cellViews(puzzle: Puzzle, view: View, { regions }: Features, cross?: number): CellView[] {
  const position = positionShown(puzzle, view, cross);
  const placed = new Map(view.places?.map(({ cell, value }) => [cell, value]));
  const ruledOut = new Map<Cell, number[]>();
  for (const { cell, value } of view.rulesOut ?? []) {
    if (cross === undefined) ruledOut.set(cell, [...(ruledOut.get(cell) ?? []), value]);
    else if (!placed.has(cell) && value !== cross) placed.set(cell, cross);
  }
  const highlighted = new Set(view.highlight?.cells);
  const wrong = new Set(view.errors?.cells);
  return kindOf(puzzle)
    .form.givens(puzzle)
    .map((given, cell) => {
      const value = placed.get(cell) ?? position?.[cell] ?? given;
      return {
        cell,
        value,
        given: given !== null && value === given,
        region: regions?.[cell],
        notes: view.notes?.[cell] ?? [],
        hinted: placed.has(cell),
        ruledOut: ruledOut.get(cell) ?? [],
        highlighted: highlighted.has(cell),
        wrong: wrong.has(cell),
        underCursor: view.cursor === cell,
      };
    });
}

/** It does not validate, so that an editor can show a puzzle that is only half made. */
export function boardOf(puzzle: Puzzle, view: View & { readonly steady?: boolean }): Board {
  const { form, rules } = kindOf(puzzle);
  const look = lookOf(puzzle);
  const shape = form.shape(puzzle);
  const features = look.features(puzzle, view.steady);
  const symbols = look.symbols(puzzle);
  const name = `${rules.title(puzzle)} ${shape.rows}×${shape.columns}`;
  return {
    ...shape,
    ...features,
    caption: features.variant ? `${name} · ${features.variant}` : name,
    symbols,
    values: rules.values(puzzle),
    cells: cellViews(puzzle, view, features, symbols.cross),
    view,
  };
}

export function signBetween({ signs }: Board, first: Cell, second: Cell): Sign | undefined {
  return signs?.find(({ cells }) => cells[0] === first && cells[1] === second);
}

export function hasClue(spot: Spot | undefined, { side, index }: EdgeClue): boolean {
  return spot?.clues?.some((clue) => clue.side === side && clue.index === index) ?? false;
}

/** The cell at a place; none off the board. */
export function cellAt(board: Board, row: number, column: number): CellView | undefined {
  return column >= 0 && column < board.columns
    ? board.cells[row * board.columns + column]
    : undefined;
}

/** Whether a thick line runs between two places: the board's edge, or that of an area. */
export function isWall({ areas }: Board, first?: CellView, second?: CellView): boolean {
  if (!first || !second) return first !== second;
  return areas?.[first.cell] !== areas?.[second.cell];
}

export function indexes(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
