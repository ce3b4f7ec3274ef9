import { type Position, type Puzzle, PuzzleError } from "@gridwright/core";
import { kindOf, listOf, sentence } from "@gridwright/core/internal";
import { boardOf, indexes } from "../board.ts";
import { boardScene, type SceneView } from "../picture/board-scene.ts";
import { type Box, type Figure, group, inset, type Scene, text } from "../scene/scene.ts";
import { fitted } from "../scene/type.ts";
import { footer, INK, nameAndDate, type Part, paragraphs, titleLine } from "./page.ts";

export const PAPERS = {
  a4: { width: 595, height: 842 },
  letter: { width: 612, height: 792 },
} as const;

export const BOARDS_PER_PAGE = [1, 2, 4, 6] as const;

export interface PrintedBoard {
  readonly puzzle: Puzzle;
  /** A board without one gets no answer. */
  readonly solution?: Position;
  /** Printed after the board's number and kind: its grade, say. */
  readonly label?: string;
}

export interface PrintOptions {
  readonly paper?: keyof typeof PAPERS;
  /** One of `BOARDS_PER_PAGE`. By default, as many as leave cells large enough to write in. */
  readonly perPage?: number;
  readonly title?: string;
  /** What reprints this sheet. It stands at the foot of every page. */
  readonly code?: string;
  /** Works the first step of the first board on each page. */
  readonly example?: boolean;
}

interface Entry extends PrintedBoard {
  readonly number: number;
}

/** Wider than the edge that any common printer leaves blank. */
const PAGE_MARGIN = 42;
const GUTTER = 22;
const CAPTION_HEIGHT = 18;
/** Keeps a lone 4×4 board's cells to about 3 cm. */
const MAX_SCALE = 1.4;

function settingsOf(boards: readonly PrintedBoard[], options: PrintOptions) {
  const longestSide = boards.reduce((longest, { puzzle }) => {
    const { rows, columns } = kindOf(puzzle).form.shape(puzzle);
    return Math.max(longest, rows, columns);
  }, 0);
  const roomy = longestSide > 12 ? 1 : Math.min(4, boards.length === 3 ? 4 : boards.length);
  const { paper = "a4", perPage = roomy } = options;
  const refusal = (field: string, message: string) =>
    new PuzzleError("invalid-request", message, { field });
  if (boards.length === 0) throw refusal("boards", "There is no board to print.");
  if (!Object.hasOwn(PAPERS, paper)) throw refusal("paper", "The paper is a4 or letter.");
  if (!BOARDS_PER_PAGE.some((count) => count === perPage)) {
    throw refusal("perPage", `A page holds ${listOf(BOARDS_PER_PAGE, "or")} boards.`);
  }
  const answersPerPage = Math.max(perPage, longestSide > 20 ? 2 : longestSide > 12 ? 4 : 6);
  return { size: PAPERS[paper], perPage, answersPerPage };
}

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

function boardIn(slot: Box, { puzzle, number, label }: Entry, view: SceneView): Figure[] {
  const { caption } = boardOf(puzzle, {});
  const scene = boardScene(puzzle, { theme: "print", labels: false, ...view });
  const tallest = slot.height - CAPTION_HEIGHT;
  const scale = Math.min(slot.width / scene.width, tallest / scene.height, MAX_SCALE);
  const x = slot.x + (slot.width - scene.width * scale) / 2;
  const y = slot.y + (tallest - scene.height * scale) / 3;
  const named = [`${number}. ${caption}`, label].filter(Boolean).join(" · ");
  const { text: words, size } = fitted(named, 10, slot.x + slot.width - x);
  return [
    text(words, { x: x + 2 * scale, y: y + 6, size, fill: INK, bold: true, align: "start" }),
    group({ x, y: y + CAPTION_HEIGHT }, scale, scene.figures),
  ];
}

/** The rules of each variant among the boards, once. */
function rulesOf(entries: readonly Entry[]): string[] {
  const told = entries.map(({ puzzle }) => {
    const { rules } = kindOf(puzzle);
    return `${rules.title(puzzle)}: ${rules.describe(puzzle).join(" ")}`;
  });
  return [...new Set(told)];
}

/** A board's first step, in words and drawn on it, with the line numbers that the words use. */
function workedExample({ puzzle, number }: Entry): { words: string; view: SceneView } | undefined {
  const { form, reasoner } = kindOf(puzzle);
  const [step] = reasoner.deductions(puzzle, form.givens(puzzle));
  if (!step) return undefined;
  const { reason, conclusion, places, rulesOut } = step;
  return {
    words: `A first step on board ${number} (r2c3 means row 2, column 3): ${sentence(`${reason}, so ${conclusion}`)}`,
    view: { labels: true, highlight: step, places, rulesOut },
  };
}

function inPages(entries: readonly Entry[], perPage: number): Entry[][] {
  const pages = indexes(Math.ceil(entries.length / perPage));
  return pages.map((page) => entries.slice(page * perPage, (page + 1) * perPage));
}

/** For each page of a worksheet, what draws it: a preview need not draw them all. */
export function pageMakers(
  boards: readonly PrintedBoard[],
  options: PrintOptions = {},
): (() => Scene)[] {
  const { size, perPage, answersPerPage } = settingsOf(boards, options);
  const entries = boards.map((board, index) => ({ ...board, number: index + 1 }));
  const kinds = new Set(boards.map(({ puzzle }) => kindOf(puzzle).rules.title(puzzle)));
  const title = options.title || (kinds.size === 1 ? [...kinds][0] : "Logic puzzles");
  const solved = entries.filter(({ solution }) => solution);
  const pages = [
    ...inPages(entries, perPage).map((shown) => ({ shown, answers: false })),
    ...inPages(solved, answersPerPage).map((shown) => ({ shown, answers: true })),
  ];
  return pages.map(({ shown, answers }, page) => () => {
    const figures: Figure[] = [];
    const place = (part: Part) => {
      figures.push(...part.figures);
      return part.rest;
    };
    let room = inset({ x: 0, y: 0, ...size }, PAGE_MARGIN);
    room = place(footer(`Page ${page + 1} of ${pages.length}`, options.code, room));
    room = place(titleLine(answers ? `Answers: ${title}` : title, room));
    const example = options.example && !answers ? workedExample(shown[0]) : undefined;
    if (!answers) room = place(paragraphs(rulesOf(shown), place(nameAndDate(room))));
    if (example) room = place(paragraphs([example.words], room));
    const slots = slotsIn(room, answers ? answersPerPage : perPage);
    const drawn = shown.flatMap((entry, slot) =>
      boardIn(
        slots[slot],
        entry,
        answers ? { position: entry.solution } : { ...(slot === 0 && example?.view) },
      ),
    );
    return { ...size, background: "#ffffff", figures: [...figures, ...drawn] };
  });
}

/** A worksheet as pages in points: the puzzles, and then their answers on pages of their own. */
export function printPages(boards: readonly PrintedBoard[], options: PrintOptions = {}): Scene[] {
  return pageMakers(boards, options).map((make) => make());
}
