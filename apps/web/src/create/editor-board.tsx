import type { Position, Puzzle } from "@gridwright/core";
import { type Brush, cellList, kindOf, type Target } from "@gridwright/core/internal";
import type { SceneView } from "@gridwright/render/internal";
import { useState } from "preact/hooks";
import { Board } from "../board/board.tsx";
import { brushFor, Keypad } from "../board/keypad.tsx";
import { capitalised } from "../ui/words.ts";
import type { Draft, Drafting } from "./use-draft.ts";

function labelOf(puzzle: Puzzle, target: Target): string {
  const { editor, form } = kindOf(puzzle);
  const key = editor.keyAt(puzzle, target);
  const held = editor.brushes(puzzle, target.type).find((brush) => brush.key === key)?.name;
  if (target.type === "side")
    return `Between ${cellList(form.shape(puzzle), target.cells)}, ${held}`;
  return target.type === "clue"
    ? `${capitalised(target.side)} clue ${target.index + 1}, ${held}`
    : "";
}

/** Marks that were read stay, except where a given has changed beneath them. */
function marksKept({ puzzle, position }: Draft, painted: Puzzle): Position | undefined {
  const [before, after] = [puzzle, painted].map((board) => kindOf(board).form.givens(board));
  return position?.map((value, cell) => (before[cell] === after[cell] ? value : null));
}

interface EditorBoardProps {
  readonly drafting: Drafting;
  readonly view: SceneView;
  /** An explanation is on show, and needs the keypad's room. */
  readonly resting: boolean;
}

/** Marks are painted with a brush, two symbols are tapped through, and numbers are typed. */
export function EditorBoard({ drafting: { draft, change }, view, resting }: EditorBoardProps) {
  const { puzzle } = draft;
  const { editor, rules } = kindOf(puzzle);
  const [cursor, setCursor] = useState<Target>({ type: "cell", cell: 0 });
  const [chosenKey, choose] = useState("");
  const palette = editor.brushes(puzzle, "cell");
  // The first brush is the one that a blank board is already painted with.
  const inHand = palette.find(({ key }) => key === chosenKey) ?? palette[1];

  const paint = (targets: readonly Target[], { key }: Brush) => {
    const changing = targets.filter((target) => editor.keyAt(puzzle, target) !== key);
    if (changing.length === 0) return;
    const painted = changing.reduce((board, target) => editor.paint(board, target, key), puzzle);
    change({ puzzle: painted, position: marksKept(draft, painted) }, draft);
  };
  const tap = (target: Target, reverse: boolean) => {
    const brushes = editor.brushes(puzzle, target.type);
    const held = brushes.findIndex(({ key }) => key === editor.keyAt(puzzle, target));
    if (rules.input === "toggle")
      paint([target], brushes.at((held + (reverse ? -1 : 1)) % brushes.length) as Brush);
    else if (rules.input === "mark" && reverse) choose(brushes[held].key);
    else if (rules.input === "mark") paint([target], inHand);
  };
  const takeKey = (event: KeyboardEvent) => {
    const brush = brushFor(event, editor.brushes(puzzle, cursor.type));
    if (!brush) return false;
    choose(brush.key);
    paint([cursor], brush);
    return true;
  };
  return (
    <>
      <Board
        puzzle={puzzle}
        view={view}
        selecting={rules.input === "number" && !resting}
        cursor={cursor}
        labelOf={(target) => labelOf(puzzle, target)}
        onCursor={setCursor}
        onKey={takeKey}
        onTap={tap}
        startDrag={rules.input === "mark" ? () => (path) => paint(path, inHand) : undefined}
      />
      {rules.input === "mark" && !resting && (
        <Keypad
          puzzle={puzzle}
          brushes={palette}
          chosen={inHand.key}
          onPress={({ key }) => choose(key)}
        />
      )}
      {rules.input === "number" && !resting && (
        <Keypad puzzle={puzzle} brushes={palette} onPress={(brush) => paint([cursor], brush)} />
      )}
    </>
  );
}
