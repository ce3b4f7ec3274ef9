// How a player enters a solution, for the benchmarks and the tests that drive a browser.
import {
  applyAction,
  type Cell,
  controlsOf,
  type Gesture,
  gameState,
  interpret,
  NEW_GAME,
  type Position,
  type Puzzle,
  positionOf,
  puzzleInfo,
  solve,
  viewGame,
} from "@gridwright/core";

function solves(puzzle: Puzzle, gestures: readonly Gesture[]): boolean {
  let [game, cursor] = [NEW_GAME, 0];
  for (const gesture of gestures) {
    const input = { cursor, automaticCrosses: true };
    const outcome = interpret(puzzle, gameState(puzzle, game), gesture, input);
    game = applyAction(puzzle, game, { type: "turn", edits: outcome.edits });
    cursor = outcome.cursor;
  }
  return viewGame(puzzle, game).verdict.status === "solved";
}

/** The taps, keys and drags that solve a board: the first way of playing that the engine accepts. */
export function gesturesFor(puzzle: Puzzle, wanted?: Position): Gesture[] {
  const [answer] = solve(puzzle).solutions;
  const solution = (wanted ?? positionOf(puzzle, answer)).map(Number);
  const { givens, columns } = puzzleInfo(puzzle);
  const { automaticCrosses, keypad } = controlsOf(puzzle);
  const open = [...solution.keys()].filter((cell) => givens[cell] === null);
  const taps = (cell: Cell, count: number): Gesture[] => Array(count).fill({ type: "tap", cell });
  const drag = (cells: Cell[]): Gesture => ({ type: "drag", cells });

  const byKeypad = () =>
    open.flatMap((cell): Gesture[] => [
      ...taps(cell, 1),
      { type: "key", key: keypad.find(({ value }) => value === solution[cell])?.name ?? "" },
    ]);
  const byTapping = () =>
    open.flatMap((cell) =>
      taps(cell, automaticCrosses ? 2 * solution[cell] : Math.min(solution[cell] + 1, 2)),
    );
  const byRectangles = () =>
    [...new Set(solution)].map((value) =>
      drag([solution.indexOf(value), solution.lastIndexOf(value)]),
    );
  const byOnePath = () => [
    drag((answer as number[][]).map(([row, column]) => row * columns + column)),
  ];
  for (const way of [byKeypad, byTapping, byRectangles, byOnePath])
    if (solves(puzzle, way())) return way();
  throw new Error(`No known way of playing solves this ${puzzle.kind} board.`);
}
