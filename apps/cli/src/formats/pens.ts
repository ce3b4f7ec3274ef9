import { type Puzzle, writePosition, writePuzzle } from "@gridwright/core";
import type { View } from "@gridwright/render";
import { oneLine, type TextStyle } from "../io/terminal.ts";
import type { Pen } from "../reports/report.ts";

const plainPen: Pen = {
  puzzle: (puzzle) => writePuzzle(puzzle, "text"),
  position: (puzzle, { position }) => writePosition(puzzle, position),
  sketch: () => undefined,
  remark: (text) => `# ${oneLine(text)}`,
};

export async function penFor({ boxed, colour }: TextStyle): Promise<Pen> {
  if (!boxed) return plainPen;
  const { renderText } = await import("@gridwright/render");
  const draw = (puzzle: Puzzle, view: View = {}) => renderText(puzzle, { ...view, colour });
  return {
    puzzle: (puzzle) => (puzzle.kind === "colouring" ? plainPen.puzzle(puzzle) : draw(puzzle)),
    position: draw,
    sketch: draw,
    remark: oneLine,
  };
}
