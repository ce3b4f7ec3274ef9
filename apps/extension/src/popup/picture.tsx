import type { View } from "@gridwright/render";
import { boardScene, type ElementMaker, sceneElement } from "@gridwright/render/internal";
import { h, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Board } from "../board.ts";

const darkness = matchMedia("(prefers-color-scheme: dark)");
const element: ElementMaker<VNode> = (name, attributes, content) =>
  h(name, attributes, content) as VNode;

function useDarkness(): boolean {
  const [dark, setDark] = useState(darkness.matches);
  useEffect(() => {
    const follow = () => setDark(darkness.matches);
    darkness.addEventListener("change", follow);
    return () => darkness.removeEventListener("change", follow);
  }, []);
  return dark;
}

export function Picture({ board, view }: { board?: Board; view?: View }) {
  const theme = useDarkness() ? "dark" : "light";
  if (!board) return <div class="picture vacant" />;
  const scene = boardScene(board.puzzle, { position: board.position, ...view, theme });
  return <div class="picture">{sceneElement(scene, element)}</div>;
}
