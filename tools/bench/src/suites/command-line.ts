import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { generate } from "@gridwright/generator";
import { hasCorpus, workspacePath } from "@gridwright/testing";
import {
  duration,
  ensure,
  isInstalled,
  printRaces,
  printTable,
  type Race,
  runNode,
  type Suite,
  scratchFolder,
} from "../harness.ts";
import { corpusSet } from "./sudoku/peers.ts";
import { timeOurs, timeQqwing } from "./sudoku/solving.ts";

/** Short work and long, since starting the workers costs the same for both. */
const TWO_JOBS = [
  "generate queens --size 9 --count 1000 --seed x",
  "generate queens --size 9 --count 10000 --seed x",
  "nqueens 15 --count",
  "nqueens 17 --count",
];

const REPORT_MEMORY = `import { isMainThread } from "node:worker_threads";
if (isMainThread) process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS));`;

function install(folder: string): string {
  const npm = (cwd: string, ...args: string[]) =>
    execFileSync("npm", args, { cwd, encoding: "utf8" });
  const [{ filename }] = JSON.parse(
    npm(workspacePath(), "pack", "--json", "--pack-destination", folder),
  );
  npm(
    folder,
    "install",
    "--prefix",
    folder,
    "--no-audit",
    "--no-fund",
    "--silent",
    `./${filename}`,
  );
  return join(folder, "node_modules", "gridwright", "bin", "gridwright.mjs");
}

function coldStart(launcher: string, folder: string): Race {
  const board = generate({ kind: "queens", size: 9, seed: "cold" });
  const file = join(folder, "board.txt");
  writeFileSync(file, board.regions.join("\n"));
  const answer = board.solution?.map((column) => column + 1).join(" ") ?? "";
  return {
    work: "Cold `gridwright solve`, installed",
    peer: "`node -e 0`",
    target: 1 / 4,
    rounds: 21,
    ours() {
      const { stdout, ms } = runNode([launcher, "solve", file]);
      ensure(stdout.includes(answer), "the cold solve");
      return ms;
    },
    theirs: () => runNode(["-e", "0"]).ms,
  };
}

/** The same command with two jobs and with one, which must write the same bytes. */
function twoJobs(launcher: string, folder: string, command: string): Race {
  const out = join(folder, "jobs.jsonl");
  const digests = new Set<string>();
  const withJobs = (jobs: number) => () => {
    const { ms } = runNode([launcher, ...command.split(" "), "--jobs", String(jobs), "--out", out]);
    digests.add(createHash("sha256").update(readFileSync(out)).digest("hex"));
    ensure(digests.size === 1, `${command}: the bytes differ`);
    return ms;
  };
  return {
    work: `\`${command} --jobs 2\``,
    peer: "`--jobs 1`",
    target: 1.7,
    ours: withJobs(2),
    theirs: withJobs(1),
  };
}

/** A file of a corpus set's boards, one a line, repeated to this many lines. */
function sudokuFile(folder: string, set: string, lines: number) {
  const distinct = corpusSet(set);
  const boards = Array.from({ length: lines }, (_, line) => distinct[line % distinct.length]);
  const file = join(folder, `${set}.txt`);
  writeFileSync(file, boards.map(({ puzzle }) => `${puzzle.grid}\n`).join(""));
  return { set, file, boards, distinct };
}

/** One job on a file of Sudokus, start included, against qqwing and against the library when warm. */
function throughput(launcher: string, folder: string): Race[] {
  if (!hasCorpus || !isInstalled("qqwing")) return [];
  const race = ({ set, file, boards }: ReturnType<typeof sudokuFile>) => ({
    work: `\`solve --jobs 1 -f jsonl\`, ${boards.length} lines of ${set}`,
    ours() {
      const { stdout, ms } = runNode([launcher, "solve", "--jobs", "1", "-f", "jsonl", file]);
      const lines = stdout.split("\n");
      const isRight = ({ solution }: (typeof boards)[number], line: number) =>
        lines[line].endsWith(`"solutions":1,"solution":"${solution}"}`);
      ensure(boards.every(isRight), `the command's solutions of ${set}`);
      return ms / boards.length;
    },
  });
  const sparse = sudokuFile(folder, "17-clue", 100_000);
  const hardest = sudokuFile(folder, "forum-hardest-1106", 10_000);
  return [
    {
      ...race(sparse),
      peer: "`solve`, warm",
      target: 1 / 1.5,
      theirs: () => timeOurs(sparse.boards, 2),
    },
    { ...race(sparse), peer: "qqwing", target: 15, theirs: () => timeQqwing(sparse.distinct) },
    { ...race(hardest), peer: "qqwing", target: 70, theirs: () => timeQqwing(hardest.distinct) },
  ];
}

function memoryRows(launcher: string, folder: string): string[][] {
  const reporter = join(folder, "report-memory.mjs");
  writeFileSync(reporter, REPORT_MEMORY);
  const measure = (label: string, ...args: string[]) => {
    const command = ["--import", pathToFileURL(reporter).href, launcher, ...args];
    const cells = ["1", "2"].map((jobs) => {
      const { stderr, ms } = runNode([...command, "--jobs", jobs]);
      return `${Math.round(Number(stderr.match(/peak (\d+)/)?.[1]) / 1024)} MB, ${duration(ms)}`;
    });
    return [label, ...cells];
  };
  const [boards, answers] = [join(folder, "boards.jsonl"), join(folder, "answers.jsonl")];
  const made = [1000, 100_000].map((count) =>
    measure(
      `Make ${count} binary 8×8`,
      ..."generate binary -n 8 -s x -c".split(" "),
      String(count),
      "-o",
      boards,
    ),
  );
  const thousand = `${readFileSync(boards, "utf8").split("\n", 1000).join("\n")}\n`;
  const solved = [1, 100, 1000].map((thousands) => {
    writeFileSync(boards, thousand.repeat(thousands));
    return measure(`Solve ${thousands * 1000} lines`, "solve", boards, "-o", answers);
  });
  return [...made, ...solved];
}

export const commandLine: Suite = {
  name: "cli",
  about: "the installed command: cold start, throughput, two cores and memory, in wall time",
  run() {
    const folder = scratchFolder();
    const launcher = install(folder);
    console.log(
      `The first run, which builds the bundle: ${duration(runNode([launcher, "--version"]).ms)}\n`,
    );
    printRaces([
      coldStart(launcher, folder),
      ...throughput(launcher, folder),
      ...TWO_JOBS.map((command) => twoJobs(launcher, folder, command)),
    ]);
    printTable(["Peak memory and time", "`--jobs 1`", "`--jobs 2`"], memoryRows(launcher, folder));
  },
};
