import type { Target } from "@gridwright/core/internal";
import type { TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import { type Point, type Spot, spotAt, spotsAlong } from "./spots.ts";

export interface Gestures {
  /** `reverse` is the right mouse button. */
  onTap(target: Target, reverse: boolean): void;
  /** Where dragging means something: starts a drag, and returns what takes its whole path so far. */
  startDrag?(from: Target): (path: readonly Target[]) => void;
}

interface Stroke {
  readonly pointerId: number;
  readonly first: Spot;
  readonly path: Set<Spot>;
  at: Point;
  follow?: (path: readonly Target[]) => void;
}

type BoardEvent = TargetedPointerEvent<HTMLElement>;

/** Turns a mouse, a pen or a finger on a board `width` units wide into taps and drags. */
export function useStrokes(
  spots: readonly Spot[],
  width: number,
  gestures: Gestures,
  onPress: (spot: Spot, event: BoardEvent) => void,
) {
  const current = useRef<Stroke | null>(null);
  const strokeOf = ({ pointerId }: BoardEvent) =>
    current.current?.pointerId === pointerId ? current.current : null;
  const pointOf = ({ currentTarget, clientX, clientY }: BoardEvent) => {
    const frame = currentTarget.getBoundingClientRect();
    const scale = width / frame.width;
    return { x: (clientX - frame.left) * scale, y: (clientY - frame.top) * scale };
  };
  const drop = () => {
    current.current = null;
  };
  return {
    onPointerCancel: drop,
    onContextMenu: (event: Event) => event.preventDefault(),

    onPointerDown(event: BoardEvent) {
      const at = pointOf(event);
      const first = spotAt(spots, at);
      // A second finger makes it a pinch.
      if (!first || !event.isPrimary) return drop();
      current.current = { pointerId: event.pointerId, first, path: new Set([first]), at };
      event.currentTarget.setPointerCapture(event.pointerId);
      onPress(first, event);
    },

    onPointerMove(event: BoardEvent) {
      const stroke = strokeOf(event);
      if (!stroke || !gestures.startDrag) return;
      const [from, known] = [stroke.at, stroke.path.size];
      stroke.at = pointOf(event);
      for (const spot of spotsAlong(spots, from, stroke.at)) stroke.path.add(spot);
      if (stroke.path.size === known) return;
      stroke.follow ??= gestures.startDrag(stroke.first.target);
      stroke.follow([...stroke.path].map(({ target }) => target));
    },

    onPointerUp(event: BoardEvent) {
      const stroke = strokeOf(event);
      drop();
      if (stroke && !stroke.follow) gestures.onTap(stroke.first.target, event.button === 2);
    },
  };
}
