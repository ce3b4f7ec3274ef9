import {
  type Cell,
  type DraftGesture,
  draftControls,
  draftKeys,
  editDraft,
  type Puzzle,
  puzzleInfo,
  type Target,
  targetLabel,
} from "@gridwright/core";
import { boardScene, type View } from "@gridwright/render";
import { useMemo, useState } from "preact/hooks";
import { Board, StaticBoard } from "../board/board.tsx";
import { Keypad } from "../board/keypad.tsx";
import { idOf } from "../board/spots.ts";
import { useTyping } from "../board/use-typing.ts";
import type { Draft } from "../storage/drafts.ts";
import type { Drafting } from "./use-draft.ts";

/** Marks that were read stay, except where a given has changed beneath them. */
function withPuzzle(draft: Draft, puzzle: Puzzle): Draft {
  const [before, after] = [draft.puzzle, puzzle].map((board) => puzzleInfo(board).givens);
  const position = draft.position?.map((value, cell) =>
    before[cell] === after[cell] ? value : null,
  );
  return { ...draft, puzzle, position };
}

interface EditorBoardProps {
  readonly drafting: Drafting;
  readonly view: View;
  /** `removing`: a tap takes a mark off. `reading`: an explanation is on show, and nothing edits. */
  readonly mode: "editing" | "removing" | "reading";
}

const targetsOf = (cells: readonly Cell[]) => cells.map((cell): Target => ({ type: "cell", cell }));

export function EditorBoard({ drafting: { draft, change }, view, mode }: EditorBoardProps) {
  const { puzzle } = draft;
  const [cursor, setCursor] = useState<Target>({ type: "cell", cell: 0 });
  const [chosen, choose] = useState<string>();
  const [dragged, setDragged] = useState<readonly Cell[]>([]);
  const typed = useTyping();
  const controls = useMemo(() => draftControls(puzzle), [puzzle]);
  if (!controls) return <StaticBoard scene={boardScene(puzzle, view)} />;
  const isEditing = mode === "editing";
  const preview = editDraft(puzzle, { type: "drag", targets: targetsOf(dragged) }, chosen);

  const edit = (gesture: DraftGesture) => {
    if (!isEditing) return;
    const outcome = editDraft(puzzle, gesture, chosen);
    choose(outcome.brush);
    if (outcome.draft !== puzzle) change(withPuzzle(draft, outcome.draft));
  };
  const tap = (target: Target, secondary: boolean) => {
    if (mode !== "removing") return edit({ type: "tap", target, secondary });
    const { position } = draft;
    if (target.type === "cell" && position && position[target.cell] !== null)
      change({ ...draft, position: position.with(target.cell, null) });
  };
  const drag = (cells: readonly Cell[], done: boolean) => {
    setDragged(done ? [] : cells);
    if (done) edit({ type: "drag", targets: targetsOf(cells) });
  };
  const takeKey = (event: KeyboardEvent) => {
    const found = isEditing && typed(event, draftKeys(puzzle, cursor), idOf(cursor));
    if (found) edit({ type: "key", target: cursor, key: found.key });
    return Boolean(found);
  };
  return (
    <>
      <Board
        puzzle={preview.draft}
        view={view}
        selecting={isEditing && controls.keypad.length > 0}
        cursor={cursor}
        labelOf={(target) => targetLabel(puzzle, target)}
        onCursor={setCursor}
        onKey={takeKey}
        onTap={tap}
        onDrag={isEditing && controls.drag ? drag : undefined}
      />
      {mode !== "reading" && (
        <div class="palettes" inert={!isEditing}>
          <Keypad
            puzzle={puzzle}
            keys={controls.brushes}
            chosen={preview.brush}
            onPress={({ key }) => choose(key)}
          />
          <Keypad
            puzzle={puzzle}
            keys={controls.keypad}
            onPress={({ key }) => edit({ type: "key", target: cursor, key })}
          />
          <p class="aside">{controls.help}</p>
        </div>
      )}
    </>
  );
}
