import type { Rules } from "../kinds/kind.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { valueKeys } from "./keys.ts";
import { enterKey, type Moves } from "./moves.ts";

/** The moves of a kind whose cells take a number each, as in a Latin square. */
export function numberMoves<P extends Puzzle>(rules: Rules<P>): Moves<P> {
  return {
    controls(puzzle) {
      const values = rules.values(puzzle);
      const keys = valueKeys(values.map((named) => ({ ...named, count: values.length })));
      return {
        keys,
        keypad: keys,
        drag: false,
        notes: true,
        automaticCrosses: false,
        lineCounts: false,
        buttons: { cells: "open", brushes: [], keys, cursor: true, pencil: "Notes" },
        help: {
          pointer: "Choose a cell, then a number.",
          keys: "Digits fill a cell, or make a note with Shift.",
          buttons: "Pick a row, then a cell, then a number.",
          typing: "Fill in the dots, or give only moves, like r1c2=1 r2c4=1.",
          pencil: "Numbers now make notes.",
        },
      };
    },
    key: enterKey,
    // The cursor goes on to the next empty cell, so filling cells in order takes one press each.
    press(play, key) {
      const { cursor, position, pencil } = play;
      if (pencil || key.value === undefined) return enterKey(play, key);
      const empty = [...position.keys()].filter((cell) => position[cell] === null);
      const next = empty.find((cell) => cell > cursor) ?? empty[0] ?? cursor;
      return { edits: [{ cell: cursor, value: key.value }], cursor: next };
    },
  };
}
