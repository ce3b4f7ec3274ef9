// The pages of a book that come before its puzzles.
import { counted } from "@gridwright/core";
import { fitted, wrapped } from "../scene/type.ts";
import { codeLines, type Page } from "./page.ts";

export type PageFiller = (page: Page) => void;

interface FrontMatter {
  readonly title: string;
  readonly puzzles: number;
  /** `page` counts from 0 at the first page of puzzles. */
  readonly contents: readonly { readonly title: string; readonly page: number }[];
  readonly rules: readonly { readonly title: string; readonly text: string }[];
  readonly code?: string;
}

/** What stays together on one page. */
interface Block {
  readonly height: number;
  readonly draw: PageFiller;
}

const BODY = 10;
const LEADING = 1.4;
const HEADING = { size: 16, room: 27 };

function titlePage({ title, puzzles }: FrontMatter): PageFiller {
  return (page) => {
    page.skip(page.room.height * 0.3);
    for (const row of wrapped(title, 28, page.room.width).slice(0, 5)) page.heading(row, 28, true);
    page.skip(12);
    page.heading(counted(puzzles, "puzzle"), 13, true);
  };
}

function paragraph(rows: readonly string[], size: number, title?: string): Block {
  return {
    height: (rows.length + (title ? 2.2 : 1)) * size * LEADING,
    draw(page) {
      if (title) page.heading(title, size);
      for (const row of rows) page.line(row, size);
      page.skip(size * LEADING);
    },
  };
}

function underHeading(heading: string, [first, ...rest]: readonly Block[], gap = 0): Block[] {
  const draw: PageFiller = (page) => {
    page.skip(gap);
    page.heading(heading, HEADING.size);
    first.draw(page);
  };
  return [{ height: first.height + HEADING.room + gap, draw }, ...rest];
}

/** The title page, and then the contents, the rules and the reprint code on as many as they need. */
export function frontPages(matter: FrontMatter, width: number, height: number): PageFiller[] {
  const pages: Block[][] = [];
  const contents = matter.contents.map(({ title, page: offset }): Block => {
    const { text, size } = fitted(title, BODY, width - 40);
    return {
      height: BODY * LEADING + 3,
      draw(page) {
        page.line(text, size, String(pages.length + 2 + offset));
        page.skip(3);
      },
    };
  });
  const rules = matter.rules.map(({ title, text }) =>
    paragraph(wrapped(text, BODY, width), BODY, title),
  );
  const hasContents = contents.length > 1;
  const blocks = [
    ...(hasContents ? underHeading("Contents", contents) : []),
    ...underHeading("How to play", rules, hasContents ? 20 : 0),
    ...(matter.code ? [paragraph(codeLines(matter.code, width), 8)] : []),
  ];
  let used = height;
  for (const block of blocks) {
    used += block.height;
    if (used > height) used = block.height;
    if (used === block.height) pages.push([]);
    pages[pages.length - 1].push(block);
  }
  const fill = (onPage: readonly Block[]) => (page: Page) => {
    for (const { draw } of onPage) draw(page);
  };
  return [titlePage(matter), ...pages.map(fill)];
}
