import { LIMITS } from "@gridwright/core";
import { quoted } from "@gridwright/core/internal";
import { batchesOf, isRange, type PackRequest } from "./batch.ts";
import { type BookPlan, batchesOfBook, variationIn } from "./book.ts";
import { changedVariations, checkVersion, recipeFor, refusal, toOrder } from "./order.ts";
import { SEED_ALPHABET } from "./random.ts";
import { WEEKDAYS, type Weekday } from "./week.ts";

export interface Reprint {
  /** A book's has `sections`. */
  readonly request: PackRequest | BookPlan;
  /** A sentence to show beside the boards, for a code that has no check characters. */
  readonly caution?: string;
}

const PART = String.raw`([a-z]+)-(\d+)-([a-z.]+)-(\d+)((?:\+[a-z]+\d*)*)`;
const CODE = /^gw-(book-)?(.+)-([^-]*)-[a-z\d]{2}$/;
/** The first release's codes name the generator's version, and have no check characters. */
const UNCHECKED_CODE = new RegExp(String.raw`^g(\d+)-(${PART})-(?<seed>.*)$`, "is");

/**
 * A checksum modulo a prime catches any one wrong character and any two neighbours swapped. The
 * length modulo 3 catches one or two characters left out.
 */
function checkCharacters(body: string): string {
  let sum = 0;
  for (const character of body) sum = (sum * 131 + character.charCodeAt(0)) % 317;
  const value = sum * 3 + (body.length % 3);
  const base = SEED_ALPHABET.length;
  return SEED_ALPHABET[Math.floor(value / base)] + SEED_ALPHABET[value % base];
}

/** Only what differs from the defaults is added to the count, as in `6+from12+distinct`. */
function writePart(request: PackRequest): string {
  const { kind, count, index = 0, solutions = 1, distinct, designed, weekday } = request;
  const order = toOrder(batchesOf(request)[0]);
  const { version } = recipeFor(kind);
  const variations = Object.entries(changedVariations(kind, order));
  const extras = [
    version > 1 && `v${version}`,
    index > 0 && `from${index}`,
    solutions !== 1 && `solutions${solutions}`,
    distinct && "distinct",
    weekday ?? (designed && "designed"),
    ...variations.map(([name, isOn]) => `${isOn ? "" : "no"}${name.toLowerCase()}`),
  ];
  const difficulty = isRange(request.difficulty) ? request.difficulty : order.difficulty;
  return [kind, order.size, difficulty, [count, ...extras.filter(Boolean)].join("+")].join("-");
}

/** Escapes all but small letters and digits, so that a code can be typed in either case. */
function writeSeed(seed: string): string {
  const escaped = (character: string) => `%${character.charCodeAt(0).toString(16)}`;
  // A lone surrogate has no UTF-8 form.
  if (/\p{Cs}/u.test(seed)) throw refusal("seed", "The seed is not well-formed text.");
  return encodeURIComponent(seed).replace(/%..|[^a-z\d]/g, (match) =>
    match.length > 1 ? match.toLowerCase() : escaped(match),
  );
}

/**
 * A batch or a book in characters that can be typed from paper, the last two of which check the
 * rest: `gw-queens-8-medium-6+designed-k3x9-…`. In a book, `/` divides sections and `,` parts.
 */
export function writeReprintCode(request: PackRequest | BookPlan): string {
  const isBook = request instanceof Object && "sections" in request;
  if (isBook) batchesOfBook(request);
  const writeSection = ({ parts }: BookPlan["sections"][number]) =>
    parts.map((part) => writePart({ ...part, seed: request.seed })).join(",");
  const boards = isBook
    ? `book-${request.sections.map(writeSection).join("/")}`
    : writePart(request);
  const body = `gw-${boards}-${writeSeed(request.seed)}`;
  return `${body}-${checkCharacters(body)}`;
}

function readExtra(extra: string): object {
  const [, word, digits] = extra.match(/^([a-z]+)(\d*)$/) ?? [];
  const numbered = { v: "version", from: "index", solutions: "solutions" };
  if (Object.hasOwn(numbered, word)) return { [numbered[word as "v"]]: Number(digits) };
  if (word === "distinct" || word === "designed") return { [word]: true };
  if (WEEKDAYS.includes(word as Weekday)) return { weekday: word };
  const variation = variationIn(word);
  if (variation) return variation;
  throw refusal("code", `"+${extra}" is not part of a reprint code.`);
}

function readPart(text: string, usualVersion = 1): Omit<PackRequest, "seed"> {
  const [, kind, size, difficulty, count, extras] = text.match(`^${PART}$`) ?? [];
  if (!kind) throw refusal("code", `${quoted(text)} is not part of a reprint code.`);
  const { version = usualVersion, ...part } = Object.assign(
    { kind, size: Number(size), difficulty, count: Number(count) },
    ...extras.split("+").slice(1).map(readExtra),
  );
  checkVersion(part.kind, version, "code");
  return part;
}

function readSeed(written: string): string {
  try {
    return decodeURIComponent(written);
  } catch {
    throw refusal("code", "The end of the code has a % without two hex digits after it.");
  }
}

/** Such a code may truly end in capitals or a full stop, so only a plain slip is put right. */
function readUnchecked(match: RegExpMatchArray): Reprint {
  const [code, version, part] = match;
  const typed = match.groups?.seed ?? "";
  const cased = /[a-z]/.test(code) ? typed : typed.toLowerCase();
  const bare = cased.replace(/\.$/, "");
  const looksPicked =
    [...bare].every((character) => SEED_ALPHABET.includes(character)) &&
    (bare.length === 8 || /\d/.test(bare));
  const seed = readSeed(looksPicked ? bare : cased);
  const request = { ...readPart(part.toLowerCase(), Number(version)), seed };
  batchesOf(request);
  const caution = `This older code cannot show a slip in copying. Its seed was read as ${quoted(seed)}; compare a board with the sheet before using the answers.`;
  return { request, caution };
}

/** Reads a code as people copy it: in any case, over several lines, or with the rest of the footer. */
export function readReprintCode(text: string): Reprint {
  const copied = String(text)
    .slice(0, LIMITS.gridCharacters)
    .replace(/made with gridwright.*|page \d+ of \d+/gis, "")
    .replace(/^\s*reprint:?/i, "")
    .replace(/(?<!\s)\s*[\r\n]\s*/g, "")
    .replaceAll("×", "x")
    .replace(/[‐-―−]/g, "-")
    .trim();
  const unchecked = copied.match(UNCHECKED_CODE);
  if (unchecked) return readUnchecked(unchecked);

  const code = copied.toLowerCase().replace(/[\s"'`“”‘’]|[.,;]$/g, "");
  if (!code.startsWith("gw-")) {
    throw refusal(
      "code",
      "A reprint code starts with gw- or g1-, and is at the foot of the sheet.",
    );
  }
  const [, book, boards, writtenSeed] = code.match(CODE) ?? [];
  if (!boards || checkCharacters(code.slice(0, -3)) !== code.slice(-2)) {
    throw refusal(
      "code",
      "A character of this code is wrong or missing. Compare it with the sheet.",
    );
  }
  const seed = readSeed(writtenSeed);
  const partsOf = (section: string) => ({
    parts: section.split(",").map((part) => readPart(part)),
  });
  const request: Reprint["request"] = book
    ? { seed, sections: boards.split("/").map(partsOf) }
    : { ...readPart(boards), seed };
  if ("sections" in request) batchesOfBook(request);
  else batchesOf(request);
  return { request };
}
