import type { Cell, Move, Position, Puzzle, Shape } from "@gridwright/core";
import { checkOptions, playableOf } from "@gridwright/core/internal";
import type { Face, Features, Symbols } from "./look.ts";
import { lookOf } from "./registry.ts";
import { VIEW_FIELDS, type View } from "./view.ts";

export interface CellView extends Face {
  readonly cell: Cell;
  readonly notes: readonly number[];
  /** The value is a hint's move. */
  readonly hinted: boolean;
  /** The value is only supposed: its place among a what-if's moves from 1, or 0 for a cross. */
  readonly supposed?: number;
  /** Values that a hint rules out, unless a cross shows that. */
  readonly ruledOut: readonly number[];
  readonly highlighted: boolean;
  readonly wrong: boolean;
  readonly selected: boolean;
  readonly underCursor: boolean;
}

/** A puzzle under a view: all that any medium needs, whatever the kind. */
export interface BoardView extends Shape, Features {
  /** The kind, size and rules: "Binary 8×8 · distinct lines". The reader relies on this form. */
  readonly caption: string;
  readonly symbols: Symbols;
  readonly values: readonly { readonly value: number; readonly name: string }[];
  /** The value that shows that a cell is ruled out, where the kind has one. */
  readonly cross?: number;
  readonly cells: readonly CellView[];
  readonly view: View;
}

/** A solved board reads better without its crosses. */
function positionShown(puzzle: Puzzle, { position }: View): Position | undefined {
  const { rules } = playableOf(puzzle);
  if (rules.cross === undefined || !position || position.includes(null)) return position;
  if (rules.remaining(puzzle, position) > 0 || rules.violations(puzzle, position).length > 0)
    return position;
  return position.map((value) => (value === rules.cross ? null : value));
}

/** The value that some moves put in each cell. An elimination is a cross, where there is one. */
function written(places: readonly Move[] = [], rulesOut: readonly Move[] = [], cross?: number) {
  const crosses = rulesOut.flatMap(({ cell, value }) =>
    cross === undefined || value === cross ? [] : [{ cell, value: cross }],
  );
  return new Map([...crosses, ...places].map(({ cell, value }) => [cell, value]));
}

function cellViews(puzzle: Puzzle, view: View) {
  const { form, rules } = playableOf(puzzle);
  const { cross } = rules;
  const { places: chain = [], rulesOut: chainRulesOut = [] } = view.supposed ?? {};
  const position = positionShown(puzzle, view);
  const placed = written(view.places, view.rulesOut, cross);
  const crossed = written([], view.ruledOut, cross);
  const supposed = written(chain, chainRulesOut, cross);
  const isPencilled = cross === undefined;
  const struck = isPencilled ? [...(view.rulesOut ?? []), ...chainRulesOut] : [];
  const candidates = new Map(view.candidates?.map(({ cell, values }) => [cell, values]));
  const [highlighted, wrong, selected] = [view.highlight, view.errors, view.selection].map(
    (spot) => new Set(spot?.cells),
  );
  return form.givens(puzzle).map((given, cell) => {
    const known = placed.get(cell) ?? position?.[cell] ?? given ?? crossed.get(cell) ?? null;
    const isSupposed = known === null && supposed.has(cell);
    return {
      cell,
      value: known ?? supposed.get(cell) ?? null,
      given: given !== null && known === given,
      notes: (isPencilled && candidates.get(cell)) || (view.notes?.[cell] ?? []),
      hinted: placed.has(cell),
      supposed: isSupposed ? chain.findIndex((move) => move.cell === cell) + 1 : undefined,
      ruledOut: struck.filter((move) => move.cell === cell).map(({ value }) => value),
      highlighted: highlighted.has(cell),
      wrong: wrong.has(cell),
      selected: selected.has(cell),
      underCursor: view.cursor === cell,
      region: undefined as CellView["region"],
      clue: undefined as CellView["clue"],
    };
  });
}

/** It does not validate, so that an editor can show a puzzle that is only half made. */
export function boardOf(puzzle: Puzzle, view: View): BoardView {
  checkOptions(view, VIEW_FIELDS);
  const { form, rules } = playableOf(puzzle);
  const look = lookOf(puzzle);
  const shape = form.shape(puzzle);
  const cells = cellViews(puzzle, view);
  const features = look.features(puzzle, { ...view, position: cells.map(({ value }) => value) });
  const { regions, cellClues, variant } = features;
  // In place, since copying every cell took most of the time of a tap in the bot.
  for (const each of cells) {
    each.region = regions?.[each.cell];
    each.clue = cellClues?.[each.cell];
  }
  const name = `${rules.title(puzzle)} ${shape.rows}×${shape.columns}`;
  return {
    ...shape,
    ...features,
    caption: variant ? `${name} · ${variant}` : name,
    symbols: look.symbols(puzzle),
    values: rules.values(puzzle),
    cross: rules.cross,
    cells,
    view,
  };
}
