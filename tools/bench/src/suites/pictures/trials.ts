import {
  type Position,
  type Puzzle,
  PuzzleError,
  type Reading,
  withGivens,
  writePuzzle,
} from "@gridwright/core";
import { readImage } from "@gridwright/runtime";
import { duration, ensure, printTable } from "../../harness.ts";
import { median } from "../../statistics.ts";

/** A picture, with the board and the marks that it shows. One without a board must be refused. */
export interface Trial {
  readonly bytes: Uint8Array;
  /** What it shows and how, for the report of a failure. */
  readonly about: string;
  readonly puzzle?: Puzzle;
  readonly position?: Position;
}

export interface Series {
  readonly name: string;
  readonly count: number;
  trialAt(index: number): Trial | Promise<Trial>;
}

const VERDICTS = ["Exact", "Marks differ", "Refused", "Wrong"] as const;
type Verdict = (typeof VERDICTS)[number];

export function verdictOn({ puzzle, position }: Trial, reading: Reading): Verdict {
  if (!puzzle || writePuzzle(reading.puzzle) !== writePuzzle(puzzle)) return "Wrong";
  const [shown, read] = [position, reading.position].map((marks) => withGivens(puzzle, marks));
  return !position || shown.join() === read.join() ? "Exact" : "Marks differ";
}

async function attempt(trial: Trial) {
  const before = process.cpuUsage();
  const verdict = await readImage(trial.bytes).then(
    (reading) => verdictOn(trial, reading),
    (error): Verdict => {
      if (error instanceof PuzzleError) return "Refused";
      throw error;
    },
  );
  const { user, system } = process.cpuUsage(before);
  return { verdict, ms: (user + system) / 1000 };
}

/** Reads every picture, names each that fails, and prints a row for each series. */
export async function runTrials(all: readonly Series[]): Promise<void> {
  const rows = [];
  let isSafe = true;
  for (const { name, count, trialAt } of all.filter(({ count }) => count > 0)) {
    const [tallies, times] = [VERDICTS.map(() => 0), [] as number[]];
    for (let index = 0; index < count; index++) {
      const trial = await trialAt(index);
      const { verdict, ms } = await attempt(trial);
      if (verdict !== (trial.puzzle ? "Exact" : "Refused"))
        console.log(`${verdict}: ${name} ${index}, ${trial.about}`);
      tallies[VERDICTS.indexOf(verdict)]++;
      times.push(ms);
      isSafe &&= verdict !== "Wrong";
    }
    rows.push([name, count, ...tallies, ...[median(times), Math.max(...times)].map(duration)]);
  }
  printTable(["Pictures", "Count", ...VERDICTS, "Median", "Slowest"], rows);
  ensure(isSafe, "a picture was misread");
}
