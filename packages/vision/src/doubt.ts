import { type Puzzle, PuzzleError, puzzleInfo, type Spot, writePuzzle } from "@gridwright/core";

const ADVICE = "Compare this with the picture, correct it, and give it as text:";

/** The board's text, with a comment under each row that points at its doubtful cells. */
function markedText(draft: Puzzle, { cells, sides = [], clues = [] }: Spot): string {
  const { rows, columns } = puzzleInfo(draft);
  const lines = writePuzzle(draft).split("\n");
  const first = lines.findIndex((line) => !/[a-z]{2}/.test(line));
  const fieldsOf = (line: string) => [...line.matchAll(line.includes(" ") ? /\S+/g : /\S/g)];
  // Clues round the board take one more field on each side.
  const frame = (fieldsOf(lines[first]).length - columns) / 2;
  const places = [
    ...[...cells, ...sides.flat()].map((cell) => [Math.floor(cell / columns), cell % columns]),
    ...clues.map(({ side, index }) => {
      return {
        top: [-1, index],
        bottom: [rows, index],
        left: [index, -1],
        right: [index, columns],
      }[side];
    }),
  ];
  const marked = lines.flatMap((line, at) => {
    const carets = places
      .filter(([row]) => first + frame + row === at)
      .map(([, column]) => fieldsOf(line)[frame + column].index);
    // A comment must not be as long as a row, or it would be read as one.
    const marks = Array.from(line, (_, place) => (carets.includes(place) ? "^" : " "));
    return [`  ${line}`, ...(carets.length > 0 ? [`# ${marks.join("")}  check`] : [])];
  });
  return marked.join("\n");
}

/** A refusal that shows what was read. Its first line stands alone, for an app that draws `draft`. */
export function unsure(cause: string, draft: Puzzle, spot: Spot): PuzzleError {
  const message = [cause, ADVICE, markedText(draft, spot)].join("\n");
  return new PuzzleError("unreadable", message, { spot }, [], draft);
}
