// The parts of a printed page. Lengths are in points.
import { type Box, type Figure, line, path, text } from "../scene/scene.ts";
import { fitted, textWidth, wrapped } from "../scene/type.ts";

export const INK = "#000000";
const SMALL_PRINT = 8;
const PERMISSION = "Made with Gridwright. You may copy and share this sheet freely.";

/** Figures, and the room that they leave. */
export interface Part {
  readonly figures: readonly Figure[];
  readonly rest: Box;
}

function below(room: Box, used: number): Box {
  return { ...room, y: room.y + used, height: room.height - used };
}

function words(content: string, x: number, y: number, size: number, bold = false): Figure {
  return text(content, { x, y, size, bold, fill: INK, align: "start" });
}

function rule(fromX: number, toX: number, y: number): Figure {
  return path(line(fromX, y, toX, y), { stroke: INK, lineWidth: 0.6 });
}

export function titleLine(title: string, room: Box): Part {
  const { text: content, size } = fitted(title, 22, room.width);
  return { figures: [words(content, room.x, room.y + 11, size, true)], rest: below(room, 36) };
}

export function nameAndDate(room: Box): Part {
  const y = room.y + 12;
  const middle = room.x + room.width * 0.66;
  const figures = [
    words("Name", room.x, y, 10),
    rule(room.x + 34, middle - 16, y + 5),
    words("Date", middle, y, 10),
    rule(middle + 28, room.x + room.width, y + 5),
  ];
  return { figures, rest: below(room, 32) };
}

/** Each paragraph starts on a new line. */
export function paragraphs(contents: readonly string[], room: Box): Part {
  const size = contents.length > 2 ? 8 : 10;
  const figures: Figure[] = [];
  let used = 0;
  for (const content of contents) {
    for (const row of wrapped(content, size, room.width)) {
      figures.push(words(row, room.x, room.y + used + size / 2, size));
      used += size * 1.4;
    }
    used += size * 0.4;
  }
  return { figures, rest: below(room, used + 8) };
}

/** A code is never cut short: a long one takes several lines, broken at spaces where it has any. */
function codeLines(code: string, width: number): string[] {
  return wrapped(`Reprint: ${code}`, SMALL_PRINT, width).flatMap((row) => {
    if (textWidth(row, SMALL_PRINT) <= width) return [row];
    return row.match(new RegExp(`.{1,${Math.floor(width / SMALL_PRINT)}}`, "gu")) ?? [];
  });
}

export function footer(pageLabel: string, code: string | undefined, room: Box): Part {
  const rows = [...(code ? codeLines(code, room.width) : []), PERMISSION];
  const pitch = SMALL_PRINT * 1.5;
  const top = room.y + room.height - rows.length * pitch;
  const right = room.x + room.width;
  const rowY = (row: number) => top + (row + 0.8) * pitch;
  const figures = [
    rule(room.x, right, top),
    ...rows.map((row, index) => words(row, room.x, rowY(index), SMALL_PRINT)),
    text(pageLabel, {
      x: right,
      y: rowY(rows.length - 1),
      size: SMALL_PRINT,
      fill: INK,
      align: "end",
    }),
  ];
  return { figures, rest: { ...room, height: top - 12 - room.y } };
}
