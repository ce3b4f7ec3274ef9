import {
  applyAction,
  controlsOf,
  gameState,
  interpret,
  NEW_GAME,
  puzzleInfo,
  validated,
  viewGame,
} from "@gridwright/core";

function solves(puzzle, gestures) {
  let [game, cursor] = [NEW_GAME, 0];
  for (const gesture of gestures) {
    const input = { cursor, automaticCrosses: true };
    const outcome = interpret(puzzle, gameState(puzzle, game), gesture, input);
    game = applyAction(puzzle, game, { type: "turn", edits: outcome.edits });
    cursor = outcome.cursor;
  }
  return viewGame(puzzle, game).verdict.status === "solved";
}

/** The taps, keys and drags that enter a solution: the first way of playing that the engine accepts. */
export function gesturesFor({ puzzle: record, solution }) {
  const puzzle = validated(record);
  const { givens, columns } = puzzleInfo(puzzle);
  const open = [...solution.keys()].filter((cell) => givens[cell] === null);
  const taps = (cell, count) => Array(count).fill({ type: "tap", cell });
  const { automaticCrosses, keypad } = controlsOf(puzzle);
  const ways = [
    () =>
      open.flatMap((cell) => [
        ...taps(cell, 1),
        { type: "key", key: keypad.find(({ value }) => value === solution[cell])?.name ?? "" },
      ]),
    () =>
      open.flatMap((cell) =>
        taps(cell, automaticCrosses ? 2 * solution[cell] : Math.min(solution[cell] + 1, 2)),
      ),
    // A rectangle for each value, from corner to corner.
    () =>
      [...new Set(solution)].map((value) => ({
        type: "drag",
        cells: [solution.indexOf(value), solution.lastIndexOf(value)],
      })),
    // One path through every cell.
    () => [{ type: "drag", cells: record.solution.map(([row, column]) => row * columns + column) }],
  ];
  return ways.find((way) => solves(puzzle, way()))();
}
