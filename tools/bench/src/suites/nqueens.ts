import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { countNQueens, type NQueensMethod } from "@gridwright/core";
import { NQUEENS_METHODS } from "@gridwright/core/internal";
import {
  ensure,
  isInstalled,
  printRaces,
  type Race,
  runPeer,
  type Suite,
  timed,
} from "../harness.ts";

const SIZE = 15;
const SOLUTIONS = 2_279_184;

/** The plain bit-mask search, with no symmetry. */
const PEER_SOURCE = `
#include <stdio.h>

static const unsigned board = (1u << ${SIZE}) - 1;

static long count(unsigned columns, unsigned left, unsigned right) {
  if (columns == board) return 1;
  long found = 0;
  for (unsigned open = board & ~(columns | left | right); open; open &= open - 1) {
    unsigned queen = open & -open;
    found += count(columns | queen, (left | queen) >> 1, (right | queen) << 1);
  }
  return found;
}

int main(void) { printf("%ld\\n", count(0, 0, 0)); }
`;

function raceProgram(program: string, method: NQueensMethod): Race {
  return {
    work: `Count ${SIZE} queens, ${method}`,
    peer: "C, gcc -O3",
    target: 1,
    ours() {
      const { result, ms } = timed(() => countNQueens(SIZE, { method }));
      ensure(result === SOLUTIONS, `the ${method} count is ${result}`);
      return ms;
    },
    theirs() {
      const { stdout, ms } = runPeer(program, []);
      ensure(Number(stdout) === SOLUTIONS, `the count in C is ${stdout}`);
      return ms;
    },
  };
}

export const nqueens: Suite = {
  name: "nqueens",
  about: "Counting N-Queens on one core, against a plain search in C",
  run() {
    if (!isInstalled("gcc")) return;
    const folder = mkdtempSync(join(tmpdir(), "gridwright-"));
    try {
      const program = join(folder, "queens");
      const build = runPeer("gcc", ["-O3", "-x", "c", "-o", program, "-"], PEER_SOURCE);
      if (build.status !== 0) throw new Error(`gcc failed: ${build.stderr}`);
      printRaces(NQUEENS_METHODS.map((method) => raceProgram(program, method)));
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
};
