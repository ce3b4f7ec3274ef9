import type { Puzzle } from "@gridwright/core";
import { inRows, kindOf, type Target } from "@gridwright/core/internal";
import {
  type Box,
  boardGeometry,
  boardScene,
  cellLabels,
  type Scene,
  type SceneView,
} from "@gridwright/render/internal";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useKeys } from "../ui/use-shortcuts.ts";
import { Picture } from "./picture.tsx";
import { idOf, type Spot, spotAfter, spotsOf } from "./spots.ts";
import { type Gestures, useStrokes } from "./use-strokes.ts";

interface BoardProps extends Gestures {
  readonly puzzle: Puzzle;
  readonly view: SceneView;
  readonly cursor: Target;
  /** The cursor always shows, so typing reaches it without the focus. */
  readonly selecting?: boolean;
  /** Classes for the whole board, and for a cell. */
  readonly look?: string;
  lookOf?(cell: number): string | undefined;
  /** Names an edge clue or a side. With it, those can be edited too. */
  labelOf?(target: Target): string;
  /** Laid over the grid. */
  readonly children?: ComponentChildren;
  onCursor(target: Target): void;
  /** Takes a typed key, and says whether it meant anything. */
  onKey(event: KeyboardEvent): boolean;
}

const classes = (...names: (string | false | undefined)[]) => names.filter(Boolean).join(" ");

function placed(box: Box, { width, height }: Scene) {
  const percent = (length: number, whole: number) => `${(100 * length) / whole}%`;
  return {
    left: percent(box.x, width),
    top: percent(box.y, height),
    width: percent(box.width, width),
    height: percent(box.height, height),
  };
}

/** Lets the style sheet fit a picture to the window without stretching it. */
function proportions({ width, height }: Scene) {
  return { "--ratio": width / height, "--natural": `${width}px` };
}

/** The picture of a board, under a grid of buttons for pointers, keys and screen readers. */
export function Board(props: BoardProps) {
  const { puzzle, view, cursor, selecting, look, lookOf, labelOf, onCursor, onKey, onTap } = props;
  const frame = useRef<HTMLDivElement>(null);
  const scene = useMemo(() => boardScene(puzzle, view), [puzzle, view]);
  const labels = useMemo(() => cellLabels(puzzle, view), [puzzle, view]);
  const geometry = useMemo(() => boardGeometry(puzzle, view), [puzzle, view]);
  const editing = labelOf !== undefined;
  const spots = useMemo(() => spotsOf(geometry, editing), [geometry, editing]);
  const current = spots.find(({ id }) => id === idOf(cursor)) ?? spots[0];

  const focus = ({ id }: Spot, preventScroll = false) =>
    frame.current?.querySelector<HTMLElement>(`[data-spot="${id}"]`)?.focus({ preventScroll });
  const strokes = useStrokes(spots, scene.width, props, (spot, { pointerType }) => {
    onCursor(spot.target);
    // Safari does not focus a button that is clicked.
    if (pointerType === "mouse") setTimeout(focus, 0, spot, true);
  });
  const takeKey = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = spotAfter(spots, current, event.key);
    if (next) focus(next);
    if (next || onKey(event)) event.preventDefault();
  };
  // A board that has just opened has no focus, and its first key must not be lost.
  useKeys((event) => {
    if (event.ctrlKey || event.metaKey || frame.current?.contains(event.target as Node))
      return false;
    const isEntering = event.target === document.body && event.key.startsWith("Arrow");
    if (isEntering) focus((selecting && spotAfter(spots, current, event.key)) || current);
    else if (selecting && onKey(event)) focus(current);
    else return false;
    return true;
  });

  const button = (spot: Spot) => {
    const { id, target, box } = spot;
    const isCell = target.type === "cell";
    return (
      <button
        type="button"
        key={id}
        data-spot={id}
        class={classes(
          "spot",
          target.type,
          spot === current && "current",
          isCell && lookOf?.(target.cell),
        )}
        style={placed(box, scene)}
        tabIndex={spot === current ? 0 : -1}
        aria-label={isCell ? labels[target.cell] : labelOf?.(target)}
        onFocus={() => onCursor(target)}
        onKeyDown={takeKey}
        // Only a key or a screen reader clicks without a pointer.
        onClick={({ detail }) => detail === 0 && onTap(target, false)}
      />
    );
  };
  const rows = inRows(spots.slice(0, labels.length), kindOf(puzzle).form.shape(puzzle).columns);
  return (
    <div
      ref={frame}
      class={classes("board", look, selecting && "selecting", props.startDrag && "draggable")}
      style={proportions(scene)}
      {...strokes}
    >
      <Picture scene={scene} />
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own grid pattern is a table with this role, which hands the arrow keys to the page. */}
      <table role="grid" aria-label="Board">
        <tbody>
          {rows.map((row) => (
            <tr key={row[0].id}>
              {row.map((spot) => (
                <td key={spot.id}>{button(spot)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {spots.slice(labels.length).map(button)}
      <div class="over" style={placed(geometry.grid, scene)}>
        {props.children}
      </div>
    </div>
  );
}

/** A picture that is only looked at. */
export function Exhibit({ scene }: { scene: Scene }) {
  return (
    <div class="board" style={proportions(scene)}>
      <Picture scene={scene} />
    </div>
  );
}
