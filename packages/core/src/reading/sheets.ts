import type { Kind } from "../kinds/kind.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import type { ReadOptions } from "../kinds/read-options.ts";
import {
  caught,
  FAR_FETCHED,
  hasSuccess,
  LIKELY,
  mapped,
  successes,
  unreadable,
} from "../notation/attempt.ts";
import { isComment } from "../notation/lines.ts";
import type { Found } from "../notation/notation.ts";
import { asTitle, isProse, states } from "../notation/prose.ts";
import type { Sheet } from "../notation/sheet.ts";
import { allowedKinds } from "./kinds.ts";
import { leftoverIn } from "./leftovers.ts";
import type { Proposals } from "./reading.ts";

function titleOf({ lines }: Sheet, { notation }: Kind, { puzzle }: Found<Puzzle>) {
  const [first, ...rest] = lines.filter(({ text }) => text.trim() !== "");
  if (rest.length === 0 || !isProse(first.text) || isComment(first.text)) return undefined;
  const title = asTitle(first.text);
  return title && title !== notation.heading(puzzle) ? { title } : undefined;
}

/** A kind's failures and its best success: the likeliest, with a penalty for leaving data over. */
function proposalsOf(kind: Kind, sheet: Sheet, options: ReadOptions, isNamed: boolean): Proposals {
  const attempts = mapped(kind.notation.readSheet(sheet, options), (readings) => {
    const [leftover, labels] = [leftoverIn(sheet, readings[0]), titleOf(sheet, kind, readings[0])];
    return readings.map((found) => ({ ...found, leftover, labels, isKindGuessed: !isNamed }));
  });
  const succeeded = attempts.filter((each) => "value" in each);
  const rank = ({ likelihood, value }: (typeof succeeded)[number]) =>
    likelihood * (value[0].leftover ? 0.7 : 1);
  const best = succeeded.toSorted((first, second) => rank(second) - rank(first));
  return [...best.slice(0, 1), ...attempts.filter((each) => "error" in each)];
}

/** Where the kind that was asked for cannot read the sheet, the refusal shows a form that works. */
function withExample(proposals: Proposals, { notation: { example, names } }: Kind): Proposals {
  const error = caught(() => successes(proposals));
  if (!example || (Array.isArray(error) && error.length > 0)) return proposals;
  const { code, message, place } = Array.isArray(error)
    ? unreadable(`No ${names[0]} board was found.`)
    : error;
  if (code !== "unreadable") return proposals;
  const advice = `Write it in this form, where a slash may be a line break: ${example}`;
  return [{ likelihood: LIKELY, error: unreadable(`${message} ${advice}`, place) }];
}

/** The kinds that the words around a board mention. Comments count only where nothing else does. */
function mentioned(kinds: readonly Kind[], { prose }: Sheet): Kind[] {
  const within = (text: string) => kinds.filter(({ notation }) => notation.mention.test(text));
  const lines = prose.split("\n").filter((text) => !isComment(text));
  const spoken = within(lines.join("\n"));
  return spoken.length > 0 ? spoken : within(prose);
}

/**
 * Lets every kind try the sheet. A kind that is asked for, or that a heading states, is believed if
 * it can read the sheet. A kind that is merely mentioned is preferred, unless it has no solution.
 */
export function fromSheet(sheet: Sheet, options: ReadOptions): Proposals {
  const kinds = allowedKinds(options);
  const named = options.kind === undefined ? mentioned(kinds, sheet) : kinds;
  const first = named.flatMap((kind) => proposalsOf(kind, sheet, options, true));
  if (options.kind !== undefined) return kinds.length === 0 ? [] : withExample(first, kinds[0]);
  const isRead = hasSuccess(first);
  const isStated = named.some(({ notation }) => states(sheet, notation.mention));
  if (isRead ? isStated : first.some(({ likelihood }) => likelihood >= LIKELY)) return first;
  const others = kinds
    .filter((kind) => !named.includes(kind))
    .flatMap((kind) => proposalsOf(kind, sheet, options, false));
  if (!isRead) return [...first, ...others];
  const raised = first.map((each) => ({ ...each, likelihood: Math.max(each.likelihood, LIKELY) }));
  const lowered = others.map((each) => ({ ...each, likelihood: FAR_FETCHED }));
  return [...raised, ...lowered].filter((each) => "value" in each);
}
