import type { Position, Puzzle } from "@gridwright/core";
import {
  boardScene,
  type ElementMaker,
  type Scene,
  sceneElement,
  type ThemeName,
} from "@gridwright/render";
import { h, type VNode } from "preact";
import { useMemo } from "preact/hooks";

/** A shape is known by its form and place, so a new piece leaves the other elements alone. */
const element: ElementMaker<VNode> = (name, attributes, content) => {
  const { d, x, y, cx, cy, transform, "stroke-width": lineWidth } = attributes;
  const words = typeof content === "string" ? content : "";
  return h(
    name,
    { ...attributes, key: [name, d, x, y, cx, cy, transform, lineWidth, words].join() },
    content,
  ) as VNode;
};

export function Picture({ scene }: { scene: Scene }) {
  return useMemo(() => sceneElement(scene, element), [scene]);
}

interface ThumbnailProps {
  readonly puzzle: Puzzle;
  readonly position?: Position;
  readonly theme: ThemeName;
}

/** A board without its coordinates or letters, for drawing small. */
export function Thumbnail({ puzzle, position, theme }: ThumbnailProps) {
  const scene = useMemo(
    () => boardScene(puzzle, { position, theme, labels: false, letters: false }),
    [puzzle, position, theme],
  );
  return <Picture scene={scene} />;
}
