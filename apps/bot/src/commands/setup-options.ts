import { listOf } from "@gridwright/core";
import { DateTime, IANAZone } from "luxon";
import { DAILY_KINDS, type DailyKind, titleOf } from "../daily/kinds.ts";
import { clipped } from "../discord/message.ts";
import { Refusal } from "../errors.ts";
import { literal } from "../views/text.ts";

const TIME_FORMATS = ["H:mm", "H.mm", "HHmm", "H", "h:mma", "h.mma", "ha"];

/** Offered before anything is typed. */
const COMMON_ZONES = [
  "UTC",
  "America/Los_Angeles",
  "America/Chicago",
  "America/New_York",
  "America/Sao_Paulo",
  "Europe/London",
  "Europe/Berlin",
  "Africa/Lagos",
  "Asia/Kolkata",
  "Asia/Singapore",
  "Asia/Tokyo",
  "Australia/Sydney",
];

/** Today's names for cities that Node lists under older ones. */
const RENAMED_ZONES = ["Europe/Kyiv", "Asia/Kathmandu", "Asia/Ho_Chi_Minh", "Asia/Yangon"];

const quoted = (text: string) => `"${literal(clipped(text, 40))}"`;
const simplified = (zone: string) => zone.trim().toLowerCase().replaceAll(" ", "_");

/** "9", "9:30", "21:30" or "9.30 pm", as "21:30". */
export function readTime(text: string): string {
  const compact = text.replace(/\s/g, "");
  const time = TIME_FORMATS.map((format) =>
    DateTime.fromFormat(compact, format, { zone: "utc", locale: "en-US" }),
  ).find(({ isValid }) => isValid);
  if (time) return time.toFormat("HH:mm");
  throw new Refusal(`${quoted(text)} is not a time of day. Write it like 09:00 or 6:30 pm.`);
}

export function suggestZones(typed: string): string[] {
  const zones = new Set([...COMMON_ZONES, ...RENAMED_ZONES, ...Intl.supportedValuesOf("timeZone")]);
  return [...zones].filter((zone) => simplified(zone).includes(simplified(typed)));
}

/** A zone's name or its city. An offset or an abbreviation would not follow the clock changes. */
export function readZone(text: string): string {
  const wanted = simplified(text);
  const near = suggestZones(text);
  const listed = near.find((zone) => `/${simplified(zone)}`.endsWith(`/${wanted}`));
  if (listed) return listed;
  if (wanted.includes("/") && IANAZone.isValidZone(wanted)) return text.trim().replaceAll(" ", "_");
  throw new Refusal(
    `${quoted(text)} is not a named time zone. Start typing a city, and pick one like \`America/New_York\`.`,
  );
}

/** A title of two words, such as "Mini Sudoku", stands for its kind's name. */
function wordsIn(text: string): string[] {
  const spaced = text.toLowerCase().replace(/\s+/g, " ");
  const named = DAILY_KINDS.reduce(
    (rest, kind) => rest.replaceAll(titleOf(kind).toLowerCase(), kind),
    spaced,
  );
  return named.split(/[ ,;+&]+/).filter((word) => word !== "" && word !== "and");
}

/** In the order given and with any repeats, since a rotation follows both. */
export function readKinds(text: string): DailyKind[] {
  const words = wordsIn(text).flatMap((word) => (word === "all" ? DAILY_KINDS : word));
  const kinds = words.flatMap((word) => DAILY_KINDS.filter((kind) => kind === word));
  if (kinds.length > 0 && kinds.length === words.length) return kinds;
  throw new Refusal(`I cannot post ${quoted(text)}. Name any of ${listOf(DAILY_KINDS)}, or all.`);
}

/** Discord's limit for one suggestion. */
const LONGEST_CHOICE = 100;

/** What has been typed so far, then that with each further kind. */
export function suggestKinds(typed: string): string[] {
  const words = wordsIn(typed);
  const chosen = words.filter((word) => DAILY_KINDS.some((kind) => kind === word));
  const begun = words.findLast((word) => !chosen.includes(word)) ?? "";
  const further = DAILY_KINDS.filter((kind) => !chosen.includes(kind) && kind.startsWith(begun));
  const lists = [...(begun ? [] : [chosen]), ...further.map((kind) => [...chosen, kind])];
  const texts = lists.map((list) => list.join(", "));
  return [...texts.filter((text) => text !== "" && text.length <= LONGEST_CHOICE), "all"];
}
