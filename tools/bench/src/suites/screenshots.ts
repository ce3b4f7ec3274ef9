import { readFileSync } from "node:fs";
import { corpusPath, readCorpus } from "@gridwright/testing";
import type { Suite } from "../harness.ts";
import { paintImpostor, paintScreenshot } from "./pictures/queens.ts";
import { runTrials } from "./pictures/trials.ts";

/** Whoever tunes the reader on this series should name a new one. */
const SERIES = "eighth";

export const screenshots: Suite = {
  name: "screenshots",
  about: "Reading Queens boards from real and painted screenshots, decoding included",
  run() {
    const real = readCorpus<{ file: string; regions: string[] }>("screenshots/screenshots.jsonl");
    const realAt = (index: number) => {
      const { file, regions } = real[index];
      const puzzle = { kind: "queens", size: regions.length, regions } as const;
      return { bytes: readFileSync(corpusPath("screenshots", file)), puzzle, about: file };
    };
    return runTrials([
      { name: "Painted Queens", count: 500, trialAt: (at) => paintScreenshot(`${SERIES}-${at}`) },
      {
        name: "Other things, and cut boards",
        count: 100,
        trialAt: (at) => paintImpostor(`${SERIES}-other-${at}`),
      },
      { name: "Real Queens", count: real.length, trialAt: realAt },
    ]);
  },
};
