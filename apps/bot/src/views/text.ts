import { counted, PuzzleError, sentence, type Verdict } from "@gridwright/core";
import { BusyError } from "@gridwright/runtime";
import { RateLimitError, TimestampStyles, time } from "discord.js";
import { clipped } from "../discord/message.ts";
import { Refusal } from "../errors.ts";

/** The stripe beside an embed. */
export const COLOURS = {
  brand: 0x8b6fe8,
  good: 0x3ba55d,
  bad: 0xe5484d,
  unsure: 0xf0b232,
  gold: 0xffd700,
};

const MEDALS = ["🥇", "🥈", "🥉"];
const VIOLATIONS_SHOWN = 4;

type Part = string | false | null | undefined;

export function lines(...parts: readonly Part[]): string {
  return parts.filter(Boolean).join("\n");
}

export function dotted(...parts: readonly Part[]): string {
  return parts.filter(Boolean).join(" · ");
}

export function small(text: Part): Part {
  return text && `-# ${text}`;
}

/** Somebody's own words, as one line in which Discord finds no markdown, link or mention. */
export function literal(words: string): string {
  return words
    .replace(/\s+/g, " ")
    .replace(/[\\*_~`|<>[\]]|^[#-]|:(?=\S)/g, "\\$&")
    .replaceAll("@", "@\u{200b}");
}

export function playerName({ name }: { name: string | null }): string {
  return `**${literal(clipped(name ?? "Someone", 32))}**`;
}

export function placeMark(place: number): string {
  return MEDALS[place - 1] ?? `\`${String(place).padStart(2)}\``;
}

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ORDINAL_ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };

export function ordinal(place: number): string {
  return `${place}${ORDINAL_ENDINGS[ORDINALS.select(place)] ?? "th"}`;
}

/** Discord shows these in each reader's own time zone. */
export function relativeTime(milliseconds: number): string {
  return time(new Date(milliseconds), TimestampStyles.RelativeTime);
}

export function fullTime(milliseconds: number): string {
  return `${time(new Date(milliseconds))} (${relativeTime(milliseconds)})`;
}

export function aidUsed({ hints, helped }: { hints: number; helped: number | boolean }): string {
  if (helped) return "🛟 helped";
  return hints > 0 ? `💡 ${counted(hints, "hint")}` : "✨ unaided";
}

export function brokenRules({ violations }: Verdict, shown = VIOLATIONS_SHOWN): string[] {
  const listed = violations.slice(0, shown).map(({ text }) => sentence(text));
  const more = violations.length - listed.length;
  return more > 0 ? [...listed, `And ${counted(more, "more problem")}.`] : listed;
}

/** What to tell someone whose request failed, or `null` where the fault is ours. */
export function explanationOf(error: unknown): string | null {
  if (error instanceof Refusal) return error.message;
  if (error instanceof PuzzleError)
    return literal(clipped(error.describe().replace(/^line /, "Line "), 500));
  if (error instanceof BusyError || error instanceof RateLimitError)
    return "I am busy just now. Try again in a few seconds.";
  return null;
}
