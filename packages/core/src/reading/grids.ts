import type { Kind } from "../kinds/kind.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { kindOf } from "../kinds/registry.ts";
import { type Attempt, LIKELY, PLAUSIBLE, successes } from "../notation/attempt.ts";
import { isComment, type Line } from "../notation/lines.ts";
import type { Found } from "../notation/notation.ts";
import { asTitle, isProse } from "../notation/prose.ts";
import type { Sheet } from "../notation/sheet.ts";
import { PuzzleError, type ReadOptions } from "../validation/errors.ts";
import { choose } from "./choose.ts";
import { allowedKinds } from "./kinds.ts";
import type { Reading } from "./reading.ts";

type Attempts = Attempt<Found<Puzzle>[]>[];

/** The words around a board, in lower case. Comments count only where nothing else names a kind. */
function proseOf(lines: readonly Line[], kinds: readonly Kind[]): string {
  const texts = lines.map(({ text }) => text.toLowerCase()).filter((text) => /[a-z]{4}/.test(text));
  const spoken = texts.filter((text) => !isComment(text)).join("\n");
  return kinds.some(({ notation }) => notation.mention.test(spoken)) ? spoken : texts.join("\n");
}

/** A kind's likeliest success, and all its failures. */
function attemptsOf(
  { notation }: Kind,
  sheet: Sheet,
  prose: string,
  options: ReadOptions,
): Attempts {
  const stated = notation.statedRules?.(prose);
  // Asking for "binary" does not deny a heading of "Tango".
  const kind = options.kind === notation.names[0] ? stated?.kind : (options.kind ?? stated?.kind);
  const attempts = notation.readSheet(sheet, { ...stated, ...options, kind });
  const succeeded = attempts.filter((entry) => "value" in entry);
  const best = succeeded.toSorted((first, second) => second.likelihood - first.likelihood);
  return [...best.slice(0, 1), ...attempts.filter((entry) => "error" in entry)];
}

function titleOf(lines: readonly Line[], puzzle: Puzzle): string | undefined {
  const [first, ...rest] = lines.filter(({ text }) => text.trim() !== "");
  if (rest.length === 0 || !isProse(first.text) || isComment(first.text)) return undefined;
  const title = asTitle(first.text);
  return title === kindOf(puzzle).notation.heading(puzzle) ? undefined : title;
}

function noBoard(): PuzzleError {
  const message = "No board was found. Write one row a line, with a dot for an empty cell.";
  return new PuzzleError("unreadable", message);
}

/** Lets every kind try the sheet. A kind that the text names is believed if it can read it. */
export function readGrid(sheet: Sheet, options: ReadOptions): Reading {
  const kinds = allowedKinds(options);
  const prose = proseOf(sheet.lines, kinds);
  const isNamed = ({ notation }: Kind) =>
    options.kind !== undefined || notation.mention.test(prose);
  const tryAll = (some: Kind[]) => some.flatMap((kind) => attemptsOf(kind, sheet, prose, options));
  const named = tryAll(kinds.filter(isNamed));
  const believed = named.filter((entry) => "value" in entry);
  const isSlip = named.some(({ likelihood }) => likelihood >= LIKELY);
  const others =
    believed.length > 0 || isSlip ? [] : tryAll(kinds.filter((kind) => !isNamed(kind)));
  const found = successes([...named, ...others]);
  if (found.length === 0) throw noBoard();
  const isLikely = ({ likelihood }: (typeof found)[number]) =>
    likelihood >= PLAUSIBLE || found[0].likelihood < PLAUSIBLE;
  const reading = choose(
    found.flatMap((each) => (isLikely(each) ? each.value : [])),
    found.flatMap((each) => (isLikely(each) ? [] : each.value)),
  );
  const title = titleOf(sheet.lines, reading.puzzle as Puzzle);
  return title ? { ...reading, title } : reading;
}
