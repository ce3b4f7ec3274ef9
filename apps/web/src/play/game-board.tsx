import type { Cell, HintStage, Violation } from "@gridwright/core";
import {
  type Brush,
  type Edit,
  kindOf,
  playTurn,
  spotOfAll,
  type Target,
  valueBrushes,
} from "@gridwright/core/internal";
import { type SceneView, stageView } from "@gridwright/render/internal";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Board } from "../board/board.tsx";
import { brushFor, Keypad } from "../board/keypad.tsx";
import { usePreferences } from "../preferences.ts";
import { CROSS, dragging, entering, tapping } from "./moves.ts";
import type { Session } from "./use-game.ts";

interface GameBoardProps {
  readonly session: Session;
  readonly pencil: boolean;
  readonly faults: readonly Violation[];
  readonly stage?: HintStage;
  readonly children: ComponentChildren;
}

const CROSS_KEY: Brush = { key: "X", name: "cross", value: CROSS };

const cellOf = (target: Target): Cell => (target.type === "cell" ? target.cell : 0);

function useView({ session: { table, solved }, faults, stage }: GameBoardProps): SceneView {
  const { settings, theme } = usePreferences();
  const { input } = kindOf(table.puzzle).rules;
  const counts = input === "toggle" && settings.lineCounts;
  return useMemo(() => {
    const bare = solved && input === "mark";
    return {
      theme,
      counts,
      position: bare
        ? table.position.map((value) => (value === CROSS ? null : value))
        : table.shown,
      notes: solved ? undefined : table.notes,
      errors: spotOfAll(faults),
      ...(stage && stageView(stage)),
    };
  }, [table, solved, input, counts, theme, faults, stage]);
}

export function GameBoard(props: GameBoardProps) {
  const {
    session: { saved, table, solved, update },
    pencil,
    stage,
  } = props;
  const { puzzle, position } = table;
  const { rules } = kindOf(puzzle);
  const [cursor, setCursor] = useState<Cell>(() => Math.max(position.indexOf(null), 0));
  const brushes = useMemo(() => valueBrushes(rules.values(puzzle)), [rules, puzzle]);
  const view = useView(props);
  const isMarked = rules.input === "mark";
  const hasKeypad = rules.input === "number" && !solved;

  const play = (edits: readonly Edit[]) =>
    solved || update({ game: playTurn(puzzle, saved.game, edits) });
  const enter = ({ value }: Brush, asNote: boolean) =>
    play(entering(table, cursor, value ?? null, asNote));
  const takeKey = (event: KeyboardEvent) => {
    const brush = brushFor(event, isMarked ? [...brushes, CROSS_KEY] : brushes);
    // Some keyboards need Shift to type a digit at all.
    if (brush) enter(brush, pencil || (event.shiftKey && !/\d/.test(event.key)));
    return brush !== undefined;
  };
  // Each step of a drag is played on the game as it was at the start, so the whole is one turn.
  const startDrag = () => (path: readonly Target[]) => play(dragging(table, path.map(cellOf)));

  const guided = hasKeypad && !stage;
  const peers = new Set(guided ? rules.rivals(puzzle, { cell: cursor, value: 1 }) : []);
  const lookOf = (cell: Cell) => {
    if (guided && position[cell] !== null && position[cell] === position[cursor]) return "twin";
    return peers.has(cell) ? "peer" : undefined;
  };
  const isSpent = ({ value }: Brush) =>
    position.filter((held) => held === value).length >= Math.sqrt(position.length);
  return (
    <>
      <Board
        puzzle={puzzle}
        view={view}
        look={solved ? "lively solved" : "lively"}
        selecting={hasKeypad}
        cursor={{ type: "cell", cell: cursor }}
        lookOf={lookOf}
        onCursor={(target) => setCursor(cellOf(target))}
        onKey={takeKey}
        onTap={(target, reverse) => play(tapping(table, cellOf(target), pencil, reverse))}
        startDrag={isMarked && !solved ? startDrag : undefined}
      >
        {props.children}
      </Board>
      {hasKeypad && (
        <Keypad
          puzzle={puzzle}
          brushes={brushes}
          lookOf={(brush) => `${pencil ? "pencilled" : ""} ${isSpent(brush) ? "spent" : ""}`}
          onPress={(brush) => enter(brush, pencil)}
        />
      )}
    </>
  );
}
