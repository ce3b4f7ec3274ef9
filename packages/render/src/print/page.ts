// The parts of a printed page. Lengths are in points.
import { type Box, type Figure, line, path, text } from "../scene/scene.ts";
import { fitted, textWidth, wrapped } from "../scene/type.ts";

export const INK = "#000000";
const SMALL_PRINT = 8;

/** A page that is being filled from the top, and from the foot. */
export class Page {
  readonly figures: Figure[] = [];
  /** What is still empty. */
  room: Box;

  constructor(room: Box) {
    this.room = room;
  }

  skip(height: number): void {
    this.room = { ...this.room, y: this.room.y + height, height: this.room.height - height };
  }

  /** One line, set smaller and then cut short if it is too long. */
  heading(content: string, wantedSize: number, isCentred = false): void {
    const { x, y, width } = this.room;
    const { text: words, size } = fitted(content, wantedSize, width);
    const at = { x: isCentred ? x + width / 2 : x, y: y + wantedSize / 2 };
    this.figures.push(
      text(words, { ...at, size, bold: true, fill: INK, align: isCentred ? undefined : "start" }),
    );
    this.skip(wantedSize * 1.65);
  }

  /** One line of text, and a number such as a page's at its right end. */
  line(content: string, size: number, number?: string): void {
    const { x, y, width } = this.room;
    const lettering = { y: y + size / 2, size, fill: INK };
    if (content) this.figures.push(text(content, { ...lettering, x, align: "start" }));
    if (number) this.figures.push(text(number, { ...lettering, x: x + width, align: "end" }));
    this.skip(size * 1.4);
  }

  paragraphs(contents: readonly string[]): void {
    const size = contents.length > 2 || this.room.width < 400 ? 8 : 10;
    for (const content of contents) {
      for (const row of wrapped(content, size, this.room.width)) this.line(row, size);
      this.skip(size * 0.4);
    }
    this.skip(8);
  }

  nameAndDate(): void {
    const { x, width } = this.room;
    const y = this.room.y + 12;
    const middle = x + width * 0.66;
    const label = (content: string, left: number) =>
      text(content, { x: left, y, size: 10, fill: INK, align: "start" });
    this.figures.push(
      label("Name", x),
      rule(x + 34, middle - 16, y + 5),
      label("Date", middle),
      rule(middle + 28, x + width, y + 5),
    );
    this.skip(32);
  }

  /** Lines of small print under a rule, the last with the page's label at its end. */
  footer(rows: readonly string[], label: string): void {
    const { room } = this;
    const top = room.y + room.height - rows.length * SMALL_PRINT * 1.4 - 4;
    this.figures.push(rule(room.x, room.x + room.width, top));
    this.room = { ...room, y: top + 5 };
    for (const [index, row] of rows.entries()) {
      this.line(row, SMALL_PRINT, index === rows.length - 1 ? label : undefined);
    }
    this.room = { ...room, height: top - 12 - room.y };
  }
}

function rule(fromX: number, toX: number, y: number): Figure {
  return path(line(fromX, y, toX, y), { stroke: INK, lineWidth: 0.6 });
}

/** A code is never cut short: a long one takes several lines of small print. */
export function codeLines(code: string, width: number): string[] {
  const rows = [""];
  for (const character of `Reprint: ${code}`) {
    if (textWidth(rows.at(-1) + character, SMALL_PRINT) > width) {
      // PDF readers drop a hyphen that ends a line when the text is copied.
      const [, kept, hyphens] = rows.pop()?.match(/^(.*[^-])?(-*)$/s) ?? [];
      rows.push(kept ?? hyphens, kept ? hyphens : "");
    }
    rows[rows.length - 1] += character;
  }
  return rows;
}
