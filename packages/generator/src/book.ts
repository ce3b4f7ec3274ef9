import { DIFFICULTIES, type Difficulty, LIMITS, PuzzleError } from "@gridwright/core";
import { checkOptions, listOf, quoted } from "@gridwright/core/internal";
import {
  type BatchRequest,
  batchesOf,
  boardsOf,
  byRating,
  createDistinctFilter,
  type DifficultyRange,
} from "./batch.ts";
import type { Generated } from "./generate.ts";
import { RECIPES, type RecipeName, VARIATION_NAMES, type Variations } from "./kinds/registry.ts";
import { refusal } from "./order.ts";

/** Some boards of one kind and size. */
export interface BookPart extends Variations {
  readonly kind: RecipeName;
  readonly count: number;
  readonly size?: number;
  readonly difficulty?: Difficulty | DifficultyRange;
}

export interface BookSection {
  readonly title?: string;
  readonly parts: readonly BookPart[];
}

export interface BookPlan {
  readonly seed: string;
  readonly sections: readonly BookSection[];
}

/** The reprint code names every part, and must fit on a small page. */
const MOST_PARTS = 60;

const PART_OPTIONS = ["kind", "count", "size", "difficulty", ...VARIATION_NAMES];
const EXAMPLE = "Warm-up: 6 queens 7x7 easy, 6 tango easy..medium";

function checkList(list: unknown, field: string, owner: string): void {
  if (Array.isArray(list) && list.length > 0 && list.every((item) => item instanceof Object))
    return;
  throw refusal(field, `${owner} needs a list of ${field}, such as "${EXAMPLE}".`);
}

function batchesOfPart(part: BookPart, seed: string, index = 0): BatchRequest[] {
  checkOptions(part, PART_OPTIONS);
  return batchesOf({ ...part, seed, index, designed: true, distinct: true });
}

/** Checks a plan, and gives the batches that make each of its sections. */
export function batchesOfBook(plan: BookPlan): BatchRequest[][] {
  checkList(plan?.sections, "sections", "A plan");
  checkOptions(plan, ["seed", "sections"]);
  let [total, parts] = [0, 0];
  return plan.sections.map((section) => {
    checkList(section.parts, "parts", "A section");
    checkOptions(section, ["title", "parts"]);
    return section.parts.flatMap((part) => {
      if (++parts > MOST_PARTS) throw refusal("parts", `A plan has at most ${MOST_PARTS} parts.`);
      const batches = batchesOfPart(part, plan.seed, total);
      total += part.count;
      if (total <= LIMITS.printedBoards) return batches;
      throw refusal("count", `A book holds at most ${LIMITS.printedBoards} boards.`);
    });
  });
}

/**
 * A section in rising order, given the boards of each of its batches. Ratings compare only within
 * a kind, so the grade comes first, and the batches of one grade are interleaved, each by rating.
 */
export function inRisingOrder<Board extends Pick<Generated, "difficulty" | "rating">>(
  batches: readonly (readonly Board[])[],
): Board[] {
  const ranked = batches.flatMap((boards) =>
    boards.toSorted(byRating).map((board, place) => ({
      board,
      rank: DIFFICULTIES.indexOf(board.difficulty ?? "easy") + (place + 0.5) / boards.length,
    })),
  );
  return ranked.sort((a, b) => a.rank - b.rank).map(({ board }) => board);
}

/** Designed boards for each section of a plan, in rising order, with no board twice in the book. */
export function makeBook(
  plan: BookPlan,
  onProgress?: (made: number, total: number) => void,
): { title?: string; boards: Generated[] }[] {
  const sections = batchesOfBook(plan);
  const total = sections.flat().reduce((sum, { count }) => sum + count, 0);
  const isNew = createDistinctFilter(true);
  let made = 0;
  const make = (batch: BatchRequest) =>
    Array.from(boardsOf([batch], isNew), (board) => {
      onProgress?.(++made, total);
      return board;
    });
  return sections.map((batches, place) => ({
    title: plan.sections[place].title,
    boards: inRisingOrder(batches.map(make)),
  }));
}

/** The switch that a word such as `all-clues` or `nosymmetric` sets, if it names one. */
export function variationIn(word: string): Variations | undefined {
  const letters = word.replaceAll("-", "");
  for (const name of VARIATION_NAMES) {
    if (letters === name.toLowerCase()) return { [name]: true };
    if (letters === `no${name.toLowerCase()}`) return { [name]: false };
  }
  return undefined;
}

function readWord(word: string): Partial<BookPart> {
  const kind = [word, word.replace(/s$/, ""), `${word}s`].find((name) =>
    Object.hasOwn(RECIPES, name),
  );
  if (kind) return { kind: kind as RecipeName };
  if (/^\d+$/.test(word)) return { count: Number(word) };
  if (/^(\d+)x\1$/.test(word)) return { size: Number.parseInt(word, 10) };
  if (word.split("..").every((end) => DIFFICULTIES.includes(end as Difficulty))) {
    return { difficulty: word as Difficulty };
  }
  const variation = variationIn(word);
  if (variation) return variation;
  const kinds = listOf(Object.keys(RECIPES), "or");
  const message = `${quoted(word)} is not a count, a size such as 7x7, a grade, a variation or a kind (${kinds}).`;
  throw refusal("plan", message);
}

function readPart(text: string): BookPart {
  const words = text
    .toLowerCase()
    .replace(/(?<=\d) ?[x×] ?(?=\d)/g, "x")
    .replace(/ ?(\.{2,3}|…) ?| to /g, "..")
    .replace(/(?<!\.)\.$/, "")
    .split(" ");
  const part: Partial<BookPart> = {};
  for (const option of words.map(readWord)) {
    const [name] = Object.keys(option);
    if (name in part) {
      const advice = "Put a comma between parts, and write a size as 7x7.";
      throw refusal("plan", `${quoted(text)} gives the ${name} twice. ${advice}`);
    }
    Object.assign(part, option);
  }
  if (!part.kind || part.count === undefined) {
    throw refusal("plan", `${quoted(text)} needs a count and a kind, as in "${EXAMPLE}".`);
  }
  batchesOfPart(part as BookPart, "");
  return part as BookPart;
}

function readSection(line: string): BookSection {
  const colon = line.lastIndexOf(":");
  const title = line.slice(0, Math.max(colon, 0)).trim();
  const texts = line.slice(colon + 1).split(/[,;]/);
  const parts = texts.flatMap((text) => (text.trim() ? readPart(text.trim()) : []));
  checkList(parts, "parts", "A section");
  return title ? { title, parts } : { parts };
}

/** Reads a plan in which each line is a section: `Warm-up: 6 queens 7x7 easy, 6 tango easy..medium`. */
export function readBookPlan(text: string, seed: string): BookPlan {
  if (typeof text !== "string" || text.length > LIMITS.gridCharacters) {
    throw refusal("plan", `A plan is text of at most ${LIMITS.gridCharacters} characters.`);
  }
  const sections = text.split(/\r\n?|\n/).flatMap((raw, index) => {
    const line = raw.replace(/\s+/g, " ").trim();
    try {
      return line === "" || line.startsWith("#") ? [] : readSection(line);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      throw new PuzzleError(error.code, error.message, { line: index + 1 });
    }
  });
  batchesOfBook({ seed, sections });
  return { seed, sections };
}
