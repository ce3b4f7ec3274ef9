import type { Position, Puzzle } from "@gridwright/core";
import {
  boardScene,
  type ElementMaker,
  type Figure,
  type Scene,
  sceneElement,
  type ThemeName,
} from "@gridwright/render";
import { h, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

const domElement: ElementMaker<Element> = (name, attributes, content = []) => {
  // `redraw` asks for a scene of one figure, and needs only that figure.
  if (name === "svg") return content[0] as Element;
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [attribute, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(attribute, String(value));
  element.append(...[content].flat());
  return element;
};

/** The element of each figure on show, by the figure's JSON. */
type Drawn = Map<string, Element>;

/** A move changes a few of a board's hundreds of figures, so only those get new elements. */
function redraw(svg: Element, scene: Scene, before: Drawn): Drawn {
  const { width, height, background: fill } = scene;
  const paper: Figure[] = fill ? [{ type: "rect", x: 0, y: 0, width, height, fill }] : [];
  const after: Drawn = new Map();
  for (const figure of [...paper, ...scene.figures]) {
    let key = JSON.stringify(figure);
    while (after.has(key)) key += "+";
    after.set(
      key,
      before.get(key) ?? sceneElement({ width, height, figures: [figure] }, domElement),
    );
  }
  for (const [key, element] of before) if (!after.has(key)) element.remove();
  let next = svg.firstChild;
  for (const element of after.values()) {
    if (element === next) next = next.nextSibling;
    else svg.insertBefore(element, next);
  }
  return after;
}

/** Preact keeps the `svg` element, and `redraw` keeps what is in it. */
export function Picture({ scene }: { scene: Scene }) {
  const ref = useRef<Element>(null);
  const drawn = useRef<Drawn>(new Map());
  useLayoutEffect(() => {
    if (ref.current) drawn.current = redraw(ref.current, scene, drawn.current);
  }, [scene]);
  const frame = { ...scene, background: undefined, figures: [] };
  return sceneElement<VNode>(frame, (name, attributes) => h(name, { ...attributes, ref }) as VNode);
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
