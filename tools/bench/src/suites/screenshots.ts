import { readFileSync } from "node:fs";
import { PuzzleError, type Reading } from "@gridwright/core";
import { readImage } from "@gridwright/runtime";
import { corpusPath, readCorpus } from "@gridwright/testing";
import { duration, ensure, printTable, type Suite } from "../harness.ts";
import { median } from "../statistics.ts";
import { type Picture, paintImpostor, paintScreenshot } from "./screenshots-painter.ts";

/** A picture, with the board and marks that it shows, if any. */
interface Trial extends Picture {
  readonly regions?: readonly string[];
  readonly position?: Reading["position"];
}

type Verdict = "exact" | "marks differ" | "refused" | "misread";

const VERDICTS: readonly Verdict[] = ["exact", "marks differ", "refused", "misread"];
const BOARDS = 500;
const IMPOSTORS = 100;
/** Whoever tunes the reader on this series should name a new one. */
const SERIES = "eighth";

function verdictOn({ regions, position }: Trial, reading: Reading): Verdict {
  const { puzzle } = reading;
  if (!("regions" in puzzle) || puzzle.regions.join() !== regions?.join()) return "misread";
  const agree = position?.every((value, cell) => value === (reading.position?.[cell] ?? null));
  return agree === false ? "marks differ" : "exact";
}

async function attempt(trial: Trial): Promise<{ verdict: Verdict; ms: number }> {
  const before = process.cpuUsage();
  const verdict = await readImage(trial.bytes).then(
    (reading) => verdictOn(trial, reading),
    (error): Verdict => {
      if (error instanceof PuzzleError) return "refused";
      throw error;
    },
  );
  const { user, system } = process.cpuUsage(before);
  if (verdict !== (trial.regions ? "exact" : "refused")) console.log(`${verdict}: ${trial.about}`);
  return { verdict, ms: (user + system) / 1000 };
}

async function measure(name: string, count: number, trialAt: (index: number) => Trial) {
  const results = [];
  for (let index = 0; index < count; index++) results.push(await attempt(trialAt(index)));
  const verdicts = results.map(({ verdict }) => verdict);
  const times = results.map(({ ms }) => ms);
  const tallies = VERDICTS.map((verdict) => verdicts.filter((each) => each === verdict).length);
  const row = [name, count, ...tallies, ...[median(times), Math.max(...times)].map(duration)];
  return { row, isSafe: !verdicts.includes("misread") };
}

function paintedBoard(index: number): Trial {
  const { puzzle, about, ...picture } = paintScreenshot(`${SERIES}-${index}`);
  return { ...picture, regions: puzzle.regions, about: `board ${index}, ${about}` };
}

export const screenshots: Suite = {
  name: "screenshots",
  about: "Reading Queens boards from real and painted screenshots, decoding included",
  async run() {
    const real = readCorpus<{ file: string; regions: string[] }>("screenshots/screenshots.jsonl");
    const realBoard = (index: number): Trial => {
      const { file, regions } = real[index];
      return { bytes: readFileSync(corpusPath("screenshots", file)), regions, about: file };
    };
    const sets = [
      await measure("Painted boards", BOARDS, paintedBoard),
      await measure("Other things, and cut boards", IMPOSTORS, (index) =>
        paintImpostor(`${SERIES}-other-${index}`),
      ),
      ...(real.length > 0 ? [await measure("Real screenshots", real.length, realBoard)] : []),
    ];
    const header = [
      "Pictures",
      "Count",
      "Exact",
      "Marks differ",
      "Refused",
      "Misread",
      "Median",
      "Slowest",
    ];
    printTable(
      header,
      sets.map(({ row }) => row),
    );
    ensure(
      sets.every(({ isSafe }) => isSafe),
      "a picture was misread",
    );
  },
};
