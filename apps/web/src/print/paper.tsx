import { Picture } from "@gridwright/browser";
import type { Scene } from "@gridwright/render";
import { render } from "preact";
import { useLayoutEffect } from "preact/hooks";

function Sheets({ pages }: { pages: readonly Scene[] }) {
  const [{ width, height }] = pages;
  return (
    <>
      <style>{`@page { size: ${width}pt ${height}pt; margin: 0 }`}</style>
      {pages.map((page) => (
        <Picture key={page} scene={page} />
      ))}
    </>
  );
}

/** When the browser prints, it gets these pages in place of the studio. Only then are they drawn. */
export function usePaper(makers: readonly (() => Scene)[]): void {
  useLayoutEffect(() => {
    if (makers.length === 0) return undefined;
    const paper = document.body.appendChild(document.createElement("div"));
    paper.className = "paper";
    const draw = () => render(<Sheets pages={makers.map((make) => make())} />, paper);
    addEventListener("beforeprint", draw, { once: true });
    return () => {
      removeEventListener("beforeprint", draw);
      paper.remove();
    };
  }, [makers]);
}
