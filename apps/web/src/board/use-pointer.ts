import type { Cell, Target } from "@gridwright/core";
import { cellsAlong, type Geometry, hitTest, type Point } from "@gridwright/render";
import type { TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";

export interface Gestures {
  /** `secondary` is the right mouse button. */
  onTap(target: Target, secondary: boolean): void;
  /**
   * Given only where dragging means something. It gets the whole path so far, in order, at each new
   * cell and once more when the drag is `done`. A drag that is called off ends with no cells.
   */
  onDrag?(cells: readonly Cell[], done: boolean): void;
}

interface Press {
  readonly pointerId: number;
  readonly target: Target;
  readonly frame: DOMRect;
  readonly origin: Point;
  at: Point;
  path: readonly Cell[];
}

type BoardEvent = TargetedPointerEvent<HTMLElement>;

/** In pixels. A finger that rolls less than this over a cell's edge has still only tapped. */
const TAP_SLOP = 9;

const HAS_RAW_UPDATES = "onpointerrawupdate" in document;

/** Turns a mouse, a pen or a finger on a board into taps and drags. */
export function usePointer(
  geometry: Geometry,
  editing: boolean,
  { onTap, onDrag }: Gestures,
  onReach: (target: Target, event: BoardEvent) => void,
) {
  const current = useRef<Press | null>(null);
  const pressOf = ({ pointerId }: BoardEvent) =>
    current.current?.pointerId === pointerId ? current.current : null;
  const pointOf = ({ clientX, clientY }: PointerEvent, frame: DOMRect) => {
    const scale = geometry.width / frame.width;
    return { x: (clientX - frame.left) * scale, y: (clientY - frame.top) * scale };
  };
  const callOff = () => {
    if (current.current && current.current.path.length > 1) onDrag?.([], true);
    current.current = null;
  };
  const extend = (press: Press, event: PointerEvent) => {
    const to = pointOf(event, press.frame);
    for (const cell of cellsAlong(geometry, press.at, to))
      if (cell !== press.path.at(-1)) press.path = [...press.path, cell];
    press.at = to;
  };
  return {
    onPointerCancel: callOff,
    // The browser would follow a tap with a click. That takes time, and it can land on a
    // neighbouring cell, or on a button that the move has just brought up.
    onTouchEnd: (event: Event) => event.cancelable && event.preventDefault(),
    onContextMenu: (event: Event) => event.preventDefault(),

    onPointerDown(event: BoardEvent) {
      // A second finger makes it a pinch.
      callOff();
      const frame = event.currentTarget.getBoundingClientRect();
      const at = pointOf(event, frame);
      const target = hitTest(geometry, at, { editing });
      if (!target || !event.isPrimary) return;
      const origin = { x: event.clientX, y: event.clientY };
      const path = target.type === "cell" ? [target.cell] : [];
      current.current = { pointerId: event.pointerId, target, frame, origin, at, path };
      event.currentTarget.setPointerCapture(event.pointerId);
      onReach(target, event);
    },

    // A raw update comes at once, while a move waits for the next frame.
    [HAS_RAW_UPDATES ? "onPointerRawUpdate" : "onPointerMove"](event: BoardEvent) {
      const press = pressOf(event);
      if (!press || !onDrag || press.path.length === 0) return;
      const { path, origin } = press;
      const distance = Math.hypot(event.clientX - origin.x, event.clientY - origin.y);
      if (path.length === 1 && distance < TAP_SLOP) return;
      // One event may stand for several points, and those keep a quick corner square.
      for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) extend(press, each);
      if (press.path !== path) onDrag(press.path, false);
    },

    onPointerUp(event: BoardEvent) {
      const press = pressOf(event);
      if (!press) return;
      current.current = null;
      if (press.path.length > 1) onDrag?.(press.path, true);
      else onTap(press.target, event.button === 2);
    },
  };
}
