import { Picture } from "@gridwright/browser";
import { type Cell, inRows, type Puzzle, puzzleInfo, type Target } from "@gridwright/core";
import {
  type Box,
  boardGeometry,
  boardScene,
  cellLabels,
  type Scene,
  type View,
} from "@gridwright/render";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useKeys } from "../ui/use-shortcuts.ts";
import { type BoardPart, idOf, spotAfter, spotsOf } from "./spots.ts";
import { type Gestures, usePointer } from "./use-pointer.ts";

interface BoardProps extends Gestures {
  readonly puzzle: Puzzle;
  readonly view: View;
  readonly cursor: Target;
  /** The cursor always shows, and not only when it has the keyboard's focus. */
  readonly selecting?: boolean;
  /** Classes for the whole board, and for a cell. */
  readonly look?: string;
  lookOf?(cell: Cell): string | undefined;
  /** Names an edge clue or a side. With it, those can be edited too. */
  labelOf?(target: Target): string;
  /** Laid over the grid. */
  readonly children?: ComponentChildren;
  onCursor(target: Target): void;
  /** Takes a typed key, and says whether it meant anything. */
  onKey(event: KeyboardEvent): boolean;
}

type Size = Pick<Scene, "width" | "height">;

const classes = (...names: (string | false | undefined)[]) => names.filter(Boolean).join(" ");

function placed(box: Box, { width, height }: Size): string {
  const percent = (length: number, whole: number) => `${(100 * length) / whole}%`;
  return `left:${percent(box.x, width)};top:${percent(box.y, height)};width:${percent(box.width, width)};height:${percent(box.height, height)}`;
}

/** Lets the style sheet fit a picture to the window without stretching it. */
function proportions({ width, height }: Size) {
  return { "--ratio": width / height, "--natural": `${width}px` };
}

/** Shift with the arrows is a drag by keyboard. It ends when Shift is let go. */
function useKeyboardDrag(onDrag: Gestures["onDrag"]) {
  const path = useRef<readonly Cell[]>([]);
  const end = (isKept: boolean) => {
    if (path.current.length > 0) onDrag?.(isKept ? path.current : [], true);
    path.current = [];
  };
  const extend = (from: Target, to: Target) => {
    if (!onDrag || from.type !== "cell" || to.type !== "cell" || from === to) return;
    path.current = [...(path.current.length > 0 ? path.current : [from.cell]), to.cell];
    onDrag(path.current, false);
  };
  return { extend, end };
}

interface SpotState {
  readonly look: string;
  readonly label?: string;
  readonly isCurrent: boolean;
}

/** A button for each spot. One that has not changed is the same node, which Preact then skips. */
function useSpotButtons(
  spots: readonly BoardPart[],
  size: Size,
  stateOf: (spot: BoardPart) => SpotState,
) {
  const drawn = useMemo(() => new Map<BoardPart, SpotState & { node: VNode }>(), [spots]);
  return spots.map((spot) => {
    const [state, known] = [stateOf(spot), drawn.get(spot)];
    if (known?.look === state.look && known.label === state.label) return known.node;
    const isCell = spot.target.type === "cell";
    const button = (
      <button
        type="button"
        key={spot.id}
        data-spot={spot.id}
        class={state.look}
        style={isCell ? undefined : placed(spot.box, size)}
        tabIndex={state.isCurrent ? 0 : -1}
        aria-label={state.label}
      />
    );
    const node = isCell ? <td key={spot.id}>{button}</td> : button;
    drawn.set(spot, { ...state, node });
    return node;
  });
}

/** The picture of a board, under a grid of buttons for pointers, keys and screen readers. */
export function Board(props: BoardProps) {
  const { puzzle, view, cursor, selecting, look, lookOf, labelOf, onCursor, onKey, onTap } = props;
  const frame = useRef<HTMLDivElement>(null);
  const scene = useMemo(() => boardScene(puzzle, view), [puzzle, view]);
  const labels = useMemo(() => cellLabels(puzzle, view), [puzzle, view]);
  const { counts } = view;
  const geometry = useMemo(() => boardGeometry(puzzle, { counts }), [puzzle, counts]);
  const editing = labelOf !== undefined;
  const spots = useMemo(() => spotsOf(geometry, editing), [geometry, editing]);
  const cursorId = idOf(cursor);
  const current = spots.find(({ id }) => id === cursorId) ?? spots[0];

  const focus = (target: Target, preventScroll = false) =>
    frame.current
      ?.querySelector<HTMLElement>(`[data-spot="${idOf(target)}"]`)
      ?.focus({ preventScroll });
  // A move can take the cursor elsewhere, as drawing a path does, and the keyboard's focus follows.
  useLayoutEffect(() => {
    if (frame.current?.contains(document.activeElement)) focus(current.target, true);
  }, [current]);
  const focusTimer = useRef<number>(undefined);
  const pointer = usePointer(geometry, editing, props, (target, { pointerType }) => {
    // A cursor that does not show need not follow a finger, which saves drawing twice for a tap.
    if (selecting || pointerType !== "touch") onCursor(target);
    // Safari does not focus a button that is clicked, and nor does a finger here. The keys must
    // still come to the board, and not to the field that was used last.
    if (pointerType === "mouse") focusTimer.current = setTimeout(focus, 0, target, true);
    else if (document.activeElement !== document.body) focus(target, true);
  });
  const drag = useKeyboardDrag(props.onDrag);
  const move = ({ key, shiftKey }: KeyboardEvent) => {
    // A busy browser handles a key before a timer, which would then pull the cursor back.
    clearTimeout(focusTimer.current);
    const next = spotAfter(spots, current, key);
    if (!next) return false;
    if (shiftKey && key.startsWith("Arrow")) drag.extend(current.target, next.target);
    else drag.end(true);
    focus(next.target);
    return true;
  };
  // Keys reach the board wherever the focus is, so that the first one is not lost.
  useKeys((event) => {
    if (event.ctrlKey || event.metaKey) return false;
    const hasFocus = frame.current?.contains(event.target as Node);
    const isEntering = event.target === document.body && event.key.startsWith("Arrow");
    if (event.key === "Escape") drag.end(false);
    if ((hasFocus || (isEntering && (selecting || event.shiftKey))) && move(event)) return true;
    if (!isEntering && (event.key.startsWith("Arrow") || !onKey(event))) return false;
    if (!hasFocus) focus(current.target);
    return true;
  });

  const buttons = useSpotButtons(spots, geometry, (spot) => {
    const { target } = spot;
    const isCell = target.type === "cell";
    const cellLook = (isCell && lookOf?.(target.cell)) || "";
    return {
      look: `spot ${target.type} ${spot === current ? "current" : ""} ${cellLook}`,
      label: isCell ? labels[target.cell] : labelOf?.(target),
      isCurrent: spot === current,
    };
  });
  const targetOf = ({ target }: Event) =>
    spots.find(({ id }) => id === (target as HTMLElement).dataset?.spot)?.target;
  const { columns } = useMemo(() => puzzleInfo(puzzle), [puzzle]);
  const overGrid = placed(geometry.grid, geometry);
  return (
    <div class="board-area" style={proportions(geometry)}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it takes the events of the buttons inside it. */}
      <div
        ref={frame}
        class={classes("board", look, selecting && "selecting", props.onDrag && "draggable")}
        onFocusOut={({ relatedTarget }) =>
          frame.current?.contains(relatedTarget as Node) || drag.end(true)
        }
        onFocusIn={(event) => onCursor(targetOf(event) ?? cursor)}
        onKeyUp={({ key }) => key === "Shift" && drag.end(true)}
        onClick={(event) => {
          // Only a key or a screen reader clicks without a pointer.
          const target = event.detail === 0 && targetOf(event);
          if (target) onTap(target, false);
        }}
        {...pointer}
      >
        <Picture scene={scene} />
        {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own grid pattern is a table with this role, which hands the arrow keys to the page. */}
        <table role="grid" aria-label="Board" style={`${overGrid};--columns:${columns}`}>
          <tbody>
            {inRows(buttons.slice(0, labels.length), columns).map((row) => (
              <tr key={row[0].key}>{row}</tr>
            ))}
          </tbody>
        </table>
        {buttons.slice(labels.length)}
        <div class="over" style={overGrid}>
          {props.children}
        </div>
      </div>
    </div>
  );
}

/** A picture that is only looked at. */
export function StaticBoard({ scene }: { scene: Scene }) {
  return (
    <div class="board" style={proportions(scene)}>
      <Picture scene={scene} />
    </div>
  );
}
