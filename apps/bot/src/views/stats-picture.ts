import { clockTime, counted, type Difficulty } from "@gridwright/core";
import type { Box, Figure, Lettering, Point, Scene, Segment } from "@gridwright/render";
import { dateOf, numbersFrom, WEEK, weekdayOf } from "../daily/calendar.ts";
import { median } from "../daily/points.ts";
import type { Solve } from "../storage/solves.ts";
import { MINUTE, SECOND } from "../time.ts";
import { INK } from "./gallery.ts";

interface Trend {
  readonly title: string;
  readonly solves: readonly Solve[];
}

interface History {
  readonly solvedDays: readonly number[];
  readonly frozen: readonly number[];
  readonly today: number;
  readonly trends: readonly Trend[];
}

const WIDTH = 440;
const MARGIN = 16;
const WEEKS = 17;
const DAY_SIDE = 22;
const CALENDAR_HEIGHT = 218;
const TREND_HEIGHT = 132;
const SOLVES_DRAWN = 28;
/** A time above this many medians is drawn at the top, so that one interruption flattens nothing. */
const OUTLIER = 8;
const FROZEN = "#6cc7f0";

const GRADE_COLOURS: Record<Difficulty, string> = {
  easy: "#3fb68b",
  medium: "#e3b021",
  hard: "#ee7434",
  expert: "#b0306a",
};

/** The times that an axis may be ruled at. */
const TICKS = [
  ...[1, 5, 15, 30].map((n) => n * SECOND),
  ...[1, 2, 5, 10, 20, 60, 180, 600, 1500].map((n) => n * MINUTE),
];

function label(text: string, x: number, y: number, look: Partial<Lettering> = {}): Figure {
  return { type: "text", text, x, y, size: 12, fill: INK.faint, align: "start", ...look };
}

function legend(colours: Record<string, string>, y: number): Figure[] {
  const entries = Object.entries(colours);
  return entries.flatMap(([name, fill], index): Figure[] => {
    const x = WIDTH / 2 + (index - entries.length / 2) * 80 + 14;
    return [{ type: "circle", x, y, radius: 5, fill }, label(name, x + 10, y)];
  });
}

/** A column for each week, with Monday at the top. */
function calendar({ solvedDays, frozen, today }: History): Figure[] {
  const first = today - weekdayOf(today) - (WEEKS - 1) * WEEK;
  const [left, top] = [WIDTH - MARGIN - WEEKS * DAY_SIDE, 34];
  const days = numbersFrom(Math.max(first, 1), today).flatMap((number): Figure[] => {
    const x = left + Math.floor((number - first) / WEEK) * DAY_SIDE;
    const y = top + weekdayOf(number) * DAY_SIDE;
    const unsolved = frozen.includes(number) ? FROZEN : INK.rule;
    const fill = solvedDays.includes(number) ? INK.brand : unsolved;
    const outline = number === today && { stroke: INK.text, lineWidth: 1.5 };
    const [date, side] = [dateOf(number), DAY_SIDE - 3];
    return [
      { type: "rect", x, y, width: side, height: side, radius: 4, fill, ...outline },
      ...(date.day === 1 ? [label(date.toFormat("LLL"), x, top - 12)] : []),
    ];
  });
  const weekdays = [1, 3, 5, 7].map((number) =>
    label(dateOf(number).toFormat("ccc"), MARGIN, top + weekdayOf(number) * DAY_SIDE + 9.5),
  );
  const key = legend({ solved: INK.brand, freeze: FROZEN }, CALENDAR_HEIGHT - 16);
  return [...days, ...weekdays, ...key];
}

function polyline(points: readonly Point[], stroke: string, lineWidth: number): Figure {
  const segments = points.map(({ x, y }, index): Segment => [index === 0 ? "M" : "L", x, y]);
  return { type: "path", segments, stroke, lineWidth };
}

/** The scale is logarithmic, since Sunday's board takes several times as long as Monday's. */
function trend({ title, solves }: Trend, box: Box): Figure[] {
  const timed = solves.flatMap(({ timeMs, difficulty }) =>
    timeMs === null ? [] : { timeMs, difficulty },
  );
  const drawn = timed.slice(-SOLVES_DRAWN);
  const times = drawn.map(({ timeMs }) => timeMs);
  const low = TICKS.findLast((tick) => tick <= Math.min(...times)) ?? TICKS[0];
  const longest = Math.min(Math.max(...times), OUTLIER * (median(times) ?? 0));
  const high = TICKS.find((tick) => tick > Math.max(longest, low)) ?? 2 * longest;
  const [left, right] = [box.x + 44, box.x + box.width - 8];
  const [top, bottom] = [box.y + 32, box.y + box.height - 12];
  const xOf = (index: number) => left + (right - left) * ((index + 0.5) / drawn.length);
  const yOf = (timeMs: number) =>
    bottom -
    ((bottom - top) * Math.log(Math.min(Math.max(timeMs, low), high) / low)) / Math.log(high / low);
  const ticks = TICKS.filter((tick) => tick >= low && tick <= high);
  const rules = ticks
    .filter((_, index) => index % Math.ceil(ticks.length / 5) === 0)
    .flatMap((tick) => {
      const y = yOf(tick);
      const ends = [left, right].map((x) => ({ x, y }));
      const time = label(clockTime(tick), left - 5, y, { size: 11, align: "end" });
      return [polyline(ends, INK.rule, 1), time];
    });
  // A week's median holds every grade once, so it shows progress and not the weekday.
  const medians = drawn.flatMap((_, index) => {
    const end = timed.length - drawn.length + index + 1;
    const week = timed.slice(Math.max(end - WEEK, 0), end).map(({ timeMs }) => timeMs);
    return week.length < WEEK ? [] : { x: xOf(index), y: yOf(median(week) ?? 0) };
  });
  const dots = drawn.map(({ timeMs, difficulty }, index): Figure => {
    const fill = GRADE_COLOURS[difficulty];
    return { type: "circle", x: xOf(index), y: yOf(timeMs), radius: 3, fill };
  });
  const heading = label(title, box.x, box.y + 13, { size: 14, bold: true, fill: INK.text });
  return [heading, ...rules, polyline(medians, INK.text, 2), ...dots];
}

/** A calendar of the last four months, above the latest times of a few kinds. */
export function statsScene(history: History): Scene {
  const { trends, solvedDays, today } = history;
  const columns = trends.length > 2 ? 2 : 1;
  const width = (WIDTH - 2 * MARGIN) / columns;
  const charts = trends.flatMap((each, index) => {
    const y = CALENDAR_HEIGHT + Math.floor(index / columns) * TREND_HEIGHT;
    return trend(each, { x: MARGIN + (index % columns) * width, y, width, height: TREND_HEIGHT });
  });
  const bottom = CALENDAR_HEIGHT + Math.ceil(trends.length / columns) * TREND_HEIGHT;
  const caption = "The latest solves, oldest first. The line is the median of seven.";
  const key = [
    ...legend(GRADE_COLOURS, bottom + 12),
    label(caption, WIDTH / 2, bottom + 32, { align: undefined }),
  ];
  const recent = solvedDays.filter((number) => number > today - WEEKS * WEEK).length;
  const charted =
    trends.length > 0
      ? `, and the latest times at ${trends.map(({ title }) => title).join(", ")}`
      : "";
  return {
    width: WIDTH,
    height: trends.length > 0 ? bottom + 50 : bottom,
    background: INK.paper,
    description: `A calendar with ${counted(recent, "solved day")} in the last ${WEEKS} weeks${charted}.`,
    figures: [...calendar(history), ...charts, ...(trends.length > 0 ? key : [])],
  };
}
