import { readFileSync } from "node:fs";
import type { Puzzle } from "@gridwright/core";
import { corpusPath, readCorpus } from "@gridwright/testing";
import { GlobalFonts } from "@napi-rs/canvas";
import { isInstalled, type Suite } from "../harness.ts";
import { degraded, tathamPrint } from "./pictures/others.ts";
import { FONTS, GAMES, paintScreen } from "./pictures/screens.ts";
import { runTrials, type Series, type Trial } from "./pictures/trials.ts";

/** Whoever tunes the reader on this series should name a new one. */
const SERIES = "second";

function corpusSeries(name: string, prefix: string, series: string): Series[] {
  const all = readCorpus<{ file: string; puzzle: Puzzle }>("pictures/pictures.jsonl");
  const labels = all.filter(({ file }) => file.startsWith(prefix));
  const trialAt = (index: number): Trial => {
    const { file, puzzle } = labels[index];
    return { bytes: readFileSync(corpusPath("pictures", file)), puzzle, about: file };
  };
  const worseAt = (index: number) =>
    degraded(trialAt(index), `${series}-${prefix}-${index}`, prefix === "photo");
  return [
    { name: `Real ${name}`, count: labels.length, trialAt },
    { name: `Degraded ${name}`, count: labels.length, trialAt: worseAt },
  ];
}

function seriesOf(series: string): Series[] {
  const hasTatham = isInstalled("sgt-solo") && isInstalled("gs");
  return [
    ...corpusSeries("photographs", "photo", series),
    ...corpusSeries("screenshots", "screen", series),
    ...GAMES.map((game) => ({
      name: `Painted ${game}`,
      count: 30,
      trialAt: (at: number) => paintScreen(game, `${series}-${game}-${at}`),
    })),
    {
      name: "Tatham's prints",
      count: hasTatham ? 14 : 0,
      trialAt: (at) => tathamPrint(`${series}${at}`, at),
    },
    {
      name: "Cut boards",
      count: 32,
      trialAt: (at) => paintScreen(GAMES[at % GAMES.length], `${series}-cut-${at}`, true),
    },
  ];
}

export const pictures: Suite = {
  name: "pictures",
  about: "Reading photographs of Sudoku and screenshots of every kind, decoding included",
  run() {
    const missing = FONTS.filter((font) => !GlobalFonts.has(font));
    if (missing.length > 0) console.log(`Another font stands in for ${missing.join(", ")}.`);
    return runTrials(seriesOf(SERIES));
  },
};
