import { explain, puzzleInfo } from "@gridwright/core";
import { boardOf } from "../board.ts";
import { indexes } from "../grid.ts";
import { boardScene } from "../picture/board-scene.ts";
import { type Box, type Figure, group, type Scene, text } from "../scene/scene.ts";
import { fitted } from "../scene/type.ts";
import type { View } from "../view.ts";
import { frontPages, type PageFiller } from "./front-matter.ts";
import { type PrintedBoard, type PrintOptions, type Settings, settingsOf } from "./options.ts";
import { codeLines, INK, Page } from "./page.ts";

interface Entry extends PrintedBoard {
  readonly number: number;
}

/** One page of puzzles or of answers. */
interface Sheet {
  readonly entries: readonly Entry[];
  readonly slots: number;
  /** The title of its section, which may be empty. */
  readonly section: string;
  readonly isFirst: boolean;
  readonly isAnswers: boolean;
}

/** Wider than the edge that any common printer leaves blank. */
const PAGE_MARGIN = 42;
/** A book's pages move this far from the spine. */
const BINDING = 6;
const FOOTER_HEIGHT = 28;
const GUTTER = 22;
const CAPTION_LINE = 13;
/** Keeps a lone 4×4 board's cells to about 3 cm. */
const MAX_SCALE = 1.4;
/** Narrower paper holds fewer boards. */
const WIDE_PAPER = 500;
const PERMISSION = "Made with Gridwright. You may copy and share this sheet freely.";

function slotsIn(room: Box, count: number): Box[] {
  const columns = count > 2 ? 2 : 1;
  const rows = count / columns;
  const width = (room.width - (columns - 1) * GUTTER) / columns;
  const height = (room.height - (rows - 1) * GUTTER) / rows;
  return indexes(count).map((slot) => ({
    x: room.x + (slot % columns) * (width + GUTTER),
    y: room.y + Math.floor(slot / columns) * (height + GUTTER),
    width,
    height,
  }));
}

function boardIn(slot: Box, { puzzle, number, title, label }: Entry, view: View): Figure[] {
  const about = [boardOf(puzzle, {}).caption, label].filter(Boolean).join(" · ");
  const captions = title ? [`${number}. ${title}`, about] : [`${number}. ${about}`];
  const captionHeight = captions.length * CAPTION_LINE + 5;
  const scene = boardScene(puzzle, { labels: false, ...view });
  const tallest = slot.height - captionHeight;
  const scale = Math.min(slot.width / scene.width, tallest / scene.height, MAX_SCALE);
  const x = slot.x + (slot.width - scene.width * scale) / 2;
  const y = slot.y + (tallest - scene.height * scale) / 3;
  const lines = captions.map((caption, line) => {
    const { text: words, size } = fitted(caption, 10, slot.x + slot.width - x);
    const at = { x: x + 2 * scale, y: y + 6 + line * CAPTION_LINE };
    return text(words, { ...at, size, fill: INK, bold: line === 0, align: "start" });
  });
  return [...lines, group({ x, y: y + captionHeight }, scale, scene.figures)];
}

/** The rules of each variant among the boards, once. */
function rulesOf(entries: readonly PrintedBoard[]): { title: string; text: string }[] {
  const told = entries.map(({ puzzle }) => {
    const { title, rules } = puzzleInfo(puzzle);
    return { title, text: rules.join(" ") };
  });
  return [...new Map(told.map((rules) => [rules.title + rules.text, rules])).values()];
}

/** A board's first step, in words and drawn on it, with the line numbers that the words use. */
function workedExample({ puzzle, number }: Entry): { words: string; view: View } | undefined {
  const [step] = explain(puzzle).steps;
  return (
    step && {
      words: `A first step on board ${number} (r2c3 means row 2, column 3): ${step.text}`,
      view: { labels: true, highlight: step, places: step.places, rulesOut: step.rulesOut },
    }
  );
}

function longestSide(entries: readonly Entry[]): number {
  const shapes = entries.map(({ puzzle }) => puzzleInfo(puzzle));
  return Math.max(...shapes.map(({ rows, columns }) => Math.max(rows, columns)));
}

function inSheets(entries: readonly Entry[], slots: number, section: string, isAnswers: boolean) {
  return indexes(Math.ceil(entries.length / slots)).map(
    (page): Sheet => ({
      entries: entries.slice(page * slots, (page + 1) * slots),
      slots,
      section,
      isFirst: page === 0,
      isAnswers,
    }),
  );
}

/** Each section from a new page, and then all the answers. */
function sheetsOf(entries: readonly Entry[], { perPage, width, book }: Settings): Sheet[] {
  const starts = [...entries.keys()].filter((at) => at === 0 || entries[at].section !== undefined);
  const usual = Math.min(
    width > WIDE_PAPER ? 4 : book ? 2 : 1,
    entries.length === 3 ? 4 : entries.length,
  );
  const puzzles = starts.flatMap((start, place) => {
    const shown = entries.slice(start, starts[place + 1]);
    const slots = perPage ?? (longestSide(shown) > 12 ? 1 : usual);
    return inSheets(shown, slots, shown[0].section ?? "", false);
  });
  const longest = longestSide(entries);
  const slots = Math.max(perPage ?? 1, longest > 20 ? 2 : longest > 12 ? 4 : 6);
  const solved = entries.filter(({ solution, answer }) => answer ?? solution);
  return [...puzzles, ...inSheets(solved, slots, "Answers", true)];
}

function fillSheet(page: Page, sheet: Sheet, title: string, settings: Settings): void {
  const { entries, section, isAnswers } = sheet;
  const { book, theme } = settings;
  if (!book)
    page.heading(isAnswers ? `Answers: ${title}` : section ? `${title}: ${section}` : title, 22);
  // The room for a heading is kept on every page, so that a section's boards are all one size.
  else page.heading(section, sheet.isFirst ? 16 : 9);
  if (book && !sheet.isFirst) page.skip((16 - 9) * 1.65);
  if (settings.nameLine && !isAnswers) page.nameAndDate();
  if (!book && !isAnswers)
    page.paragraphs(rulesOf(entries).map((rules) => `${rules.title}: ${rules.text}`));
  const example = settings.example && !isAnswers ? workedExample(entries[0]) : undefined;
  if (example) page.paragraphs([example.words]);
  const slots = slotsIn(page.room, sheet.slots);
  for (const [slot, entry] of entries.entries()) {
    const view = isAnswers
      ? (entry.answer ?? { position: entry.solution })
      : (entry.marks ?? (slot === 0 && example?.view));
    page.figures.push(...boardIn(slots[slot], entry, { theme, ...view }));
  }
}

/** For each page of a worksheet or a book, what draws it: a preview need not draw them all. */
export function pageMakers(
  boards: readonly PrintedBoard[],
  options: PrintOptions = {},
): (() => Scene)[] {
  const settings = settingsOf(boards, options);
  const { width, height, book, code } = settings;
  const entries = boards.map((board, index) => ({
    ...board,
    number: index + settings.firstNumber,
  }));
  const rules = rulesOf(boards);
  const isOneKind = rules.every((each) => each.title === rules[0].title);
  const title = options.title || (isOneKind ? rules[0].title : "Logic puzzles");
  const room = {
    x: PAGE_MARGIN,
    y: PAGE_MARGIN,
    width: width - 2 * PAGE_MARGIN,
    height: height - 2 * PAGE_MARGIN,
  };

  const sheets = sheetsOf(entries, settings);
  const contents = sheets.flatMap(({ isFirst, section, entries: [first] }, page) =>
    isFirst ? { title: section || `From puzzle ${first.number}`, page } : [],
  );
  const matter = { title, puzzles: boards.length, contents, rules, code };
  const fillers: PageFiller[] = [
    ...(book ? frontPages(matter, room.width, room.height - FOOTER_HEIGHT) : []),
    ...sheets.map((sheet) => (page: Page) => fillSheet(page, sheet, title, settings)),
  ];
  const hasSections = boards.some(({ section }) => section !== undefined);
  return fillers.map((fill, index) => () => {
    const page = new Page({ ...room, x: room.x + (book ? (index % 2 ? -BINDING : BINDING) : 0) });
    // The code for several sections is long, so it is printed once.
    const hasCode = code && !book && (!hasSections || index === fillers.length - 1);
    const rows = [
      ...(hasCode ? codeLines(code, room.width) : []),
      settings.permission ? PERMISSION : "",
    ];
    if (!book) page.footer(rows, `Page ${index + 1} of ${fillers.length}`);
    else if (index > 0) page.footer(rows, String(index + 1));
    fill(page);
    return { width, height, background: "#ffffff", figures: page.figures };
  });
}

/** A worksheet or a book as pages in points: the puzzles, and then their answers. */
export function printPages(boards: readonly PrintedBoard[], options: PrintOptions = {}): Scene[] {
  return pageMakers(boards, options).map((make) => make());
}
