import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { SudokuSolver } from "@algorithm.ts/sudoku";
import { solve } from "@gridwright/core";
import { digitsOf } from "@gridwright/core/internal/sudoku";
import { hasCorpus, workspacePath } from "@gridwright/testing";
import {
  ensure,
  isInstalled,
  printRaces,
  type Race,
  runPeer,
  type Suite,
  scratchFolder,
  timed,
} from "../../harness.ts";
import { CORPUS_SETS, corpusSet } from "./peers.ts";

type Boards = ReturnType<typeof corpusSet>;

/** Short sets are repeated, so that a round is long enough to time. */
function repeated(boards: Boards, times: number): Boards {
  return Array.from({ length: times }, () => boards).flat();
}

export function timeOurs(boards: Boards, limit: number, solver = solve): number {
  const { result, ms } = timed(() => boards.map(({ puzzle }) => solver(puzzle, { limit })));
  for (const [index, { count, solutions, gaveUp }] of result.entries()) {
    ensure(count === 1 && !gaveUp && solutions[0] === boards[index].solution, "our solution");
  }
  return ms / boards.length;
}

export function timeQqwing(boards: Boards): number {
  const input = boards.map(({ puzzle }) => `${puzzle.grid}\n`).join("");
  const { stdout, ms } = runPeer("qqwing", ["--solve", "--count-solutions", "--csv"], input);
  const lines = stdout.trim().split("\n").slice(1);
  ensure(
    boards.every(({ solution }, index) => lines[index].startsWith(`${solution},1`)),
    "qqwing's solution",
  );
  return ms / boards.length;
}

/** The package counts digits from 0, and takes -1 for an empty cell. */
function timePackage(solver: SudokuSolver, boards: Boards): number {
  const grids = boards.map(({ puzzle }) => digitsOf(puzzle.grid).map((digit) => digit - 1));
  const { ms } = timed(() => grids.map((grid) => solver.solve(grid, grid)));
  ensure(
    boards.every(
      ({ solution }, index) => grids[index].map((digit) => digit + 1).join("") === solution,
    ),
    "@algorithm.ts/sudoku's solution",
  );
  return ms / boards.length;
}

function proofRace(name: string): Race {
  const boards = corpusSet(name);
  return {
    work: `Prove a Sudoku unique, ${name}`,
    peer: "qqwing",
    target: 10,
    ours: () => timeOurs(repeated(boards, 10), 2),
    theirs: () => timeQqwing(boards),
  };
}

function solvingRace(name: string): Race {
  const boards = corpusSet(name);
  const solver = new SudokuSolver({ childMatrixWidth: 3 });
  // Their compiler is warmed too.
  timePackage(solver, boards);
  return {
    work: `Solve a Sudoku, ${name}`,
    peer: "@algorithm.ts/sudoku",
    target: 3,
    ours: () => timeOurs(repeated(boards, 10), 1),
    theirs: () => timePackage(solver, boards),
  };
}

/** The same proofs by the library of another checkout, such as the last release. */
async function checkoutRaces(checkout: string): Promise<Race[]> {
  const folder = scratchFolder();
  const load = (file: string) => import(pathToFileURL(file).href);
  const { bundleModules } = await load(workspacePath("tools/launch/bundle.mjs"));
  await bundleModules({ core: resolve(checkout, "packages/core/src/index.ts") }, folder);
  const other = await load(join(folder, "core.mjs"));
  return CORPUS_SETS.map((name) => {
    const boards = repeated(corpusSet(name), 10);
    timeOurs(boards, 2, other.solve);
    return {
      work: `Prove a Sudoku unique, ${name}`,
      peer: "the other checkout",
      target: name === "forum-hardest-1106" ? 2.5 : 1,
      rounds: 5,
      ours: () => timeOurs(boards, 2),
      theirs: () => timeOurs(boards, 2, other.solve),
    };
  });
}

export const sudokuSolving: Suite = {
  name: "sudoku-solve",
  about: "Solving the corpus's Sudokus and proving them unique, against qqwing and an npm solver",
  async run() {
    if (!hasCorpus) return console.log("Left out: the corpus is absent.");
    const proofs = isInstalled("qqwing") ? CORPUS_SETS.map(proofRace) : [];
    printRaces([...proofs, ...CORPUS_SETS.map(solvingRace)]);
    const checkout = process.env.OTHER_CHECKOUT;
    if (checkout) printRaces(await checkoutRaces(checkout));
  },
};
