import { ERASER } from "./keys.ts";
import { enterKey, type Moves, nextOfTwo, toggleValue } from "./moves.ts";

const CROSS = 0;
const PIECE = 1;

/** The moves of a kind in which a few pieces (1) are placed, and other cells crossed out (0). */
export function pieceMoves<P>(piece: string, typing: string): Moves<P> {
  const initial = piece[0].toUpperCase();
  return {
    controls: () => ({
      keys: [
        { key: "X", name: "cross", value: CROSS },
        { key: initial, name: piece, value: PIECE },
        ERASER,
      ],
      keypad: [],
      drag: true,
      notes: true,
      automaticCrosses: true,
      lineCounts: false,
      buttons: { cells: "open", brushes: [], keys: [], cursor: false, pencil: "Cross" },
      help: {
        pointer: `Tap once for a cross and twice for a ${piece}. Drag to cross out many cells.`,
        keys: `Space cycles a cell, X crosses it out and ${initial} places a ${piece}. Shift and the arrows cross out many.`,
        buttons: "Pick a row, then a cell.",
        typing,
        pencil: "Taps now cross cells out.",
      },
    }),
    tap(play, secondary) {
      if (play.pencil || secondary) return enterKey(play, { value: PIECE });
      return { edits: [{ cell: play.cursor, value: nextOfTwo(play.shown[play.cursor]) }] };
    },
    // A drag that starts on one's own cross erases crosses; any other makes them. Pieces stay.
    drag({ position, shown }, cells) {
      const isErasing = position[cells[0]] === CROSS;
      const changing = cells.filter((cell) =>
        isErasing ? position[cell] === CROSS : shown[cell] === null,
      );
      const value = isErasing ? null : CROSS;
      return { edits: [...new Set(changing)].map((cell) => ({ cell, value })) };
    },
    key: enterKey,
    pick: (play) => toggleValue(play, play.pencil ? CROSS : PIECE),
  };
}
