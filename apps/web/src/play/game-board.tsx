import {
  applyAction,
  type Cell,
  controlsOf,
  type Edit,
  type Game,
  type GameView,
  type Gesture,
  type HintStage,
  interpret,
  type Key,
  type Puzzle,
  rivalsOf,
  spotOfAll,
  type Target,
  type Violation,
  viewGame,
} from "@gridwright/core";
import { boardScene, stageView, type View } from "@gridwright/render";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../board/board.tsx";
import { Keypad } from "../board/keypad.tsx";
import { useTyping } from "../board/use-typing.ts";
import { usePreferences } from "../preferences.tsx";

interface GameBoardProps {
  readonly puzzle: Puzzle;
  readonly game: Game;
  readonly seen: GameView;
  readonly pencil: boolean;
  readonly faults: readonly Violation[];
  readonly stage?: HintStage;
  readonly children: ComponentChildren;
  onTurn(edits: readonly Edit[]): void;
}

const cellOf = (target: Target): Cell => (target.type === "cell" ? target.cell : 0);

/** The board of a game, with its keypad. It reports gestures, and the kind says what they do. */
export function GameBoard(props: GameBoardProps) {
  const { puzzle, game, seen, pencil, faults, stage, onTurn } = props;
  const { state } = seen;
  const { position } = state;
  const solved = seen.verdict.status === "solved";
  const { settings, theme } = usePreferences();
  const { automaticCrosses, letters } = settings;
  const controls = useMemo(() => controlsOf(puzzle), [puzzle]);
  const [cursor, setCursor] = useState<Cell>(() => Math.max(position.indexOf(null), 0));
  const [dragged, setDragged] = useState<readonly Cell[] | null>(null);
  const typed = useTyping();

  const counts = controls.lineCounts && settings.lineCounts;
  const look = { theme, counts, letters };
  /** The board as a gesture would leave it. */
  const preview = (gesture: Gesture): View => {
    const { edits, selection } = interpret(puzzle, state, gesture, { pencil, automaticCrosses });
    const next = applyAction(puzzle, game, { type: "turn", edits });
    const { view } = viewGame(puzzle, next, { automaticCrosses, errorMarks: false });
    return { ...view, ...look, selection };
  };
  const view = useMemo<View>(() => {
    if (dragged) return preview({ type: "drag", cells: dragged });
    return { ...seen.view, ...look, errors: spotOfAll(faults), ...(stage && stageView(stage)) };
  }, [seen, faults, stage, dragged, pencil, theme, counts, letters]);
  // Code is slow the first time that it runs, so a move is worked out once before the player's first.
  useEffect(() => {
    const cells = [cursor, (cursor + 1) % position.length];
    for (const gesture of [
      { type: "tap", cell: cursor, secondary: true },
      { type: "drag", cells },
    ] as const)
      boardScene(puzzle, preview(gesture));
  }, []);

  const play = (gesture: Gesture, asNote = pencil) => {
    if (solved) return;
    const result = interpret(puzzle, state, gesture, { cursor, pencil: asNote, automaticCrosses });
    setCursor(result.cursor);
    onTurn(result.edits);
  };
  const takeKey = (event: KeyboardEvent) => {
    // Some keyboards need Shift to type a digit at all.
    const asNote = pencil || (event.shiftKey && !/\d/.test(event.key));
    const found = typed(event, controls.keys, asNote ? undefined : String(cursor));
    if (found) play({ type: "key", key: found.key }, asNote);
    return found !== undefined;
  };
  const drag = (cells: readonly Cell[], done: boolean) => {
    setDragged(done ? null : cells);
    if (done && cells.length > 0) play({ type: "drag", cells });
  };

  const keypad = solved ? [] : controls.keypad;
  const [{ value: anyValue } = { value: undefined }] = keypad;
  const isGuided = anyValue !== undefined && !stage;
  const peers = new Set(isGuided ? rivalsOf(puzzle, { cell: cursor, value: anyValue }) : []);
  const lookOf = (cell: Cell) => {
    if (isGuided && position[cell] !== null && position[cell] === position[cursor]) return "same";
    return peers.has(cell) ? "peer" : undefined;
  };
  const isSpent = ({ value, count = Infinity }: Key) =>
    position.filter((held) => held === value).length >= count;
  return (
    <>
      <Board
        puzzle={puzzle}
        view={view}
        look={solved ? "solved" : undefined}
        selecting={keypad.length > 0}
        cursor={{ type: "cell", cell: cursor }}
        lookOf={lookOf}
        onCursor={(target) => setCursor(cellOf(target))}
        onKey={takeKey}
        onTap={(target, secondary) => play({ type: "tap", cell: cellOf(target), secondary })}
        onDrag={controls.drag && !solved ? drag : undefined}
      >
        {props.children}
      </Board>
      <Keypad
        puzzle={puzzle}
        keys={keypad}
        lookOf={(key) => `${pencil ? "pencilled" : ""} ${isSpent(key) ? "spent" : ""}`}
        onPress={({ key }) => play({ type: "key", key })}
      />
    </>
  );
}
