import { countNQueens, type NQueensMethod } from "@gridwright/core";
import { NQUEENS_METHODS } from "@gridwright/core/internal";
import { compile } from "../compiler.ts";
import { ensure, printRaces, type Race, runPeer, type Suite, timed } from "../harness.ts";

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
    const program = compile("c", PEER_SOURCE);
    if (program) printRaces(NQUEENS_METHODS.map((method) => raceProgram(program, method)));
  },
};
