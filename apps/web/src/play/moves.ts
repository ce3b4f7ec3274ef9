// What each gesture does to a game, for each style of input.
import type { Cell, HintStage, Position, Puzzle } from "@gridwright/core";
import { type Edit, type GameState, kindOf } from "@gridwright/core/internal";

export const CROSS = 0;
export const PIECE = 1;

/** A game as the player sees it. `shown` is its position with any automatic crosses. */
export interface Table extends GameState {
  readonly puzzle: Puzzle;
  readonly shown: Position;
}

/** Writes a value or a note; writing it again takes it off. A value strikes itself from its rivals' notes. */
export function entering(
  { puzzle, position, notes }: Table,
  cell: Cell,
  value: number | null,
  pencil: boolean,
): Edit[] {
  const { form, rules } = kindOf(puzzle);
  if (form.givens(puzzle)[cell] !== null) return [];
  if (value !== null && pencil) return [{ cell, note: value }];
  if (value === null || value === position[cell]) return [{ cell, value: null }];
  const stale = rules
    .rivals(puzzle, { cell, value })
    .filter((rival) => notes[rival].includes(value));
  return [{ cell, value }, ...stale.map((rival) => ({ cell: rival, note: value }))];
}

function following(value: number | null, reverse: boolean): number | null {
  const cycle = [null, 0, 1];
  return cycle[(cycle.indexOf(value) + (reverse ? 2 : 1)) % cycle.length];
}

export function tapping(table: Table, cell: Cell, pencil: boolean, reverse: boolean): Edit[] {
  const { input } = kindOf(table.puzzle).rules;
  if (input === "number") return [];
  if (input === "mark" && (pencil || reverse)) return entering(table, cell, PIECE, pencil);
  if (!pencil) return entering(table, cell, following(table.shown[cell], reverse), false);
  const notes = table.notes[cell];
  const next = following(notes[0] ?? null, reverse);
  const switched = [0, 1].filter((note) => notes.includes(note) !== (note === next));
  return switched.map((note) => ({ cell, note }));
}

/** A drag that starts on one's own cross erases crosses; any other makes them. Pieces stay. */
export function dragging({ position, shown }: Table, path: readonly Cell[]): Edit[] {
  if (position[path[0]] === CROSS) {
    return path.filter((cell) => position[cell] === CROSS).map((cell) => ({ cell, value: null }));
  }
  return path.filter((cell) => shown[cell] === null).map((cell) => ({ cell, value: CROSS }));
}

export function takingHint(table: Table, { places, rulesOut }: HintStage): Edit[] {
  const isMarked = kindOf(table.puzzle).rules.input === "mark";
  const crosses = isMarked ? rulesOut.map(({ cell }) => ({ cell, value: CROSS })) : [];
  return [...crosses, ...places.flatMap(({ cell, value }) => entering(table, cell, value, false))];
}
