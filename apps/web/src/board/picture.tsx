import { type ElementMaker, type Scene, sceneElement } from "@gridwright/render/internal";
import { h, type VNode } from "preact";
import { useMemo } from "preact/hooks";

/** A shape is known by its form and place, so only a piece that is new is animated in. */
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
