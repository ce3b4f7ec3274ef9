import { readFileSync } from "node:fs";
import { type Puzzle, PuzzleError, validated } from "@gridwright/core";
import { readImage } from "@gridwright/runtime";
import { corpusPath, hasCorpus, readCorpus } from "@gridwright/testing";
import { duration, ensure, printTable, type Suite } from "../harness.ts";
import { median } from "../statistics.ts";

interface Labelled {
  readonly file: string;
  readonly source: string;
  readonly note: string;
  readonly puzzle: Puzzle;
}

/** The pictures that the reader may be tuned on. The rest share no board, author or phone with them. */
const TUNING_AUTHORS = /^(santipvz|Oscar|Keaton|potassco|kanashir)/;
const TUNING_PHONES = /e65|s500i|t660i|w660i|Nexus|blackBerry/;

function isForTuning({ source, note }: Labelled): boolean {
  return TUNING_AUTHORS.test(source) || TUNING_PHONES.test(note);
}

/** The same text for the same board, whatever the order of its signs or walls. */
function spelling(puzzle: Puzzle): string {
  return JSON.stringify(validated(puzzle), (field, value) =>
    ["equal", "opposite", "walls"].includes(field)
      ? value.map(String).sort().join(" ") || undefined
      : value,
  );
}

async function attempt({ file, puzzle }: Labelled) {
  const bytes = readFileSync(corpusPath("pictures", file));
  const before = process.cpuUsage();
  const verdict = await readImage(bytes).then(
    (reading) => (spelling(reading.puzzle as Puzzle) === spelling(puzzle) ? "right" : "wrong"),
    (error) => {
      if (error instanceof PuzzleError) return "refused";
      throw error;
    },
  );
  const { user, system } = process.cpuUsage(before);
  return { verdict, ms: (user + system) / 1000 };
}

export const pictures: Suite = {
  name: "pictures",
  about: "Reading photographs of Sudoku and screenshots of every kind, decoding included",
  async run() {
    if (!hasCorpus) return console.log("Left out: the pictures need the corpus.");
    const all = readCorpus<Labelled>("pictures/pictures.jsonl");
    const rows = [];
    let wrong = 0;
    for (const [prefix, title] of Object.entries({ photo: "Photographs", screen: "Screenshots" })) {
      for (const tuning of [true, false]) {
        const set = all.filter(
          (each) => each.file.startsWith(prefix) && isForTuning(each) === tuning,
        );
        const results: Awaited<ReturnType<typeof attempt>>[] = [];
        for (const picture of set) results.push(await attempt(picture));
        const counts = ["right", "refused", "wrong"].map(
          (each) => results.filter(({ verdict }) => verdict === each).length,
        );
        const times = results.map(({ ms }) => ms);
        const name = `${title}, ${tuning ? "tuned on" : "set aside"}`;
        rows.push([
          name,
          set.length,
          ...counts,
          duration(median(times)),
          duration(Math.max(...times)),
        ]);
        wrong += counts[2];
      }
    }
    printTable(["Pictures", "Count", "Right", "Refused", "Wrong", "Median", "Slowest"], rows);
    ensure(wrong === 0, "a picture was misread");
  },
};
