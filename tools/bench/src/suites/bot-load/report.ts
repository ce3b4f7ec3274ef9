import { duration, printTable } from "../../harness.ts";
import { median, percentile } from "../../statistics.ts";
import { FINISHES_IN_A_SERVER } from "./edits.ts";
import { PERIODS } from "./leaderboards.ts";
import { REQUESTS_A_SECOND, type Run } from "./run.ts";
import { TAPS_A_SECOND } from "./taps.ts";

type Figure = [text: string, isMet?: boolean];
type Row = [measure: string, target: string, figure: (run: Run) => Figure];

const TAP_MS = 250;
const MEMORY_MB = 400;
const LEADERBOARD_MS = 100;
const EDIT_GAP_MS = 20_000;
/** The rate limit's own time, and a fifth more: 2,500 posts within their minute. */
const PACE_ALLOWANCE = 1.2;

const grouped = (count: number) => count.toLocaleString("en-GB");
const counts = (...values: number[]) => values.map(grouped).join(" / ");
const durations = (...values: number[]) => values.map(duration).join(" / ");

function tally<T>(outcomes: readonly T[], ...wanted: T[]): number[] {
  return wanted.map((one) => outcomes.filter((outcome) => outcome === one).length);
}

function postRows(servers: number): Row[] {
  const limitMs = (PACE_ALLOWANCE * 1000 * servers) / REQUESTS_A_SECOND;
  return [
    [
      `Time to the last of ${grouped(servers)} posts`,
      duration(limitMs),
      ({ posts }) => [duration(posts.lastAfterMs), posts.lastAfterMs <= limitMs],
    ],
    [
      "Posts missed / duplicated / rate-limited",
      "0 / 0 / any",
      ({ posts: { missed, duplicated, rateLimited } }) => [
        counts(missed, duplicated, rateLimited),
        missed + duplicated === 0,
      ],
    ],
  ];
}

/** Edits get half of the rate, and a post that is edited between two finishes needs a second edit. */
function editRows(servers: number): Row[] {
  const limitMs = EDIT_GAP_MS + (2 * PACE_ALLOWANCE * 1000 * servers) / REQUESTS_A_SECOND;
  return [
    [
      `After ${FINISHES_IN_A_SERVER} finishes in each server, time to the last edit`,
      duration(limitMs),
      ({ edits }) => [duration(edits.lastAfterMs), edits.lastAfterMs <= limitMs],
    ],
    [
      "Edits made / rate-limited / posts left out of date",
      "any / 0 / 0",
      ({ edits: { made, rateLimited, stale } }) => [
        counts(made, rateLimited, stale),
        rateLimited + stale === 0,
      ],
    ],
    [
      "Storing and scoring a finish: median / slowest",
      "",
      ({ edits: { storingMs } }) => [durations(median(storingMs), Math.max(...storingMs))],
    ],
  ];
}

function acknowledgements({ taps }: Run): Figure {
  const times = taps.map(({ acknowledgedMs }) => acknowledgedMs);
  const [p50, p99, most] = [0.5, 0.99, 1].map((share) => percentile(times, share));
  return [durations(p50, p99, most), p99 < TAP_MS];
}

function tapOutcomes({ taps }: Run): Figure {
  const outcomes = taps.map(({ outcome }) => outcome);
  const [served, deferred, refused, late] = tally(
    outcomes,
    "served",
    "deferred",
    "refused",
    "late",
  );
  return [counts(served, deferred, refused, late), refused + late === 0];
}

function redrawing({ taps }: Run): Figure {
  const times = taps.map(({ answeredMs }) => answeredMs);
  return [durations(percentile(times, 0.99), percentile(times, 1))];
}

function pasteOutcomes({ pasted }: Run): Figure {
  const [answered, busy, failed] = tally(pasted, "answered", "busy", "failed");
  return [counts(answered, busy, failed), failed === 0];
}

function memory({ peaks }: Run, process: "own" | "pastes"): Figure {
  if (!peaks.every((peak) => peak !== null)) return ["left out: needs Linux"];
  const sizes = peaks.map((peak) => peak[process]);
  return [`${counts(...sizes)} MB`, Math.max(...sizes) < MEMORY_MB];
}

function leaderboardRow(period: string, index: number): Row {
  return [
    `Leaderboard, ${period}: median / slowest`,
    `under ${duration(LEADERBOARD_MS)}`,
    ({ leaderboards }) => {
      const slowest = Math.max(...leaderboards[index]);
      return [durations(median(leaderboards[index]), slowest), slowest < LEADERBOARD_MS];
    },
  ];
}

export function printReport(servers: number, runs: ReadonlyMap<string, Run>): void {
  const rows: Row[] = [
    ...postRows(servers),
    ...editRows(servers),
    [
      `${TAPS_A_SECOND} taps a second, acknowledged: p50 / p99 / slowest`,
      `p99 under ${duration(TAP_MS)}`,
      acknowledgements,
    ],
    ["Taps served at once / deferred / refused / late", "none refused or late", tapOutcomes],
    ["Board redrawn: p99 / slowest", "", redrawing],
    ["Pastes answered / told “busy” / failed", "none failed", pasteOutcomes],
    ["Peak memory of each shard", `under ${MEMORY_MB} MB`, (run) => memory(run, "own")],
    [
      "Peak memory of each one's paste process",
      `under ${MEMORY_MB} MB`,
      (run) => memory(run, "pastes"),
    ],
    [
      "Results stored / in the ranked server",
      "",
      ({ history }) => [counts(history.results, history.largeServerResults)],
    ],
    ...PERIODS.map(leaderboardRow),
  ];
  const marked = ([text, isMet = true]: Figure) => (isMet ? text : `${text}, missed`);
  printTable(
    ["Measure", "Target", ...runs.keys()],
    rows.map(([measure, target, figure]) => [
      measure,
      target,
      ...[...runs.values()].map(figure).map(marked),
    ]),
  );
}
