import { type Puzzle, solve } from "@gridwright/core";
import { type Filled, kindOf } from "@gridwright/core/internal";
import { ensure, type Race, runPeer, timed } from "./harness.ts";
import { mean } from "./statistics.ts";

export interface Encoding {
  /** DIMACS clauses: variables count from 1, and a negative number negates. */
  readonly clauses: readonly (readonly number[])[];
  /** The literals that hold together in this solution and in no other. */
  literalsOf(solution: Filled): readonly number[];
}

const SATISFIABLE = 10;
const UNSATISFIABLE = 20;
/** Our side repeats its boards until the clock's grain no longer matters. */
const LEAST_MS = 200;

function dimacs(clauses: Encoding["clauses"]): string {
  const variables = clauses.flat().reduce((most, literal) => Math.max(most, Math.abs(literal)), 0);
  const lines = clauses.map((clause) => `${clause.join(" ")} 0`);
  return `p cnf ${variables} ${clauses.length}\n${lines.join("\n")}\n`;
}

/**
 * cadical prints its own times in hundredths of a second, too coarse for one board. So its solve
 * time is that of a whole run, less that of a run that reads the same file and stops.
 */
function solveMs(formula: string, expected: number): number {
  const run = runPeer("cadical", ["-q", "-n"], formula);
  ensure(run.status === expected, `cadical exited with ${run.status}, not ${expected}`);
  const reading = runPeer("cadical", ["-q", "-n", "-c", "0", "--lucky=0"], formula);
  return run.ms - reading.ms;
}

/** Proving each board unique: finding a solution, then showing that there is no other. */
export function raceCadical<P extends Puzzle>(
  work: string,
  puzzles: readonly P[],
  encode: (puzzle: P) => Encoding,
): Race {
  const formulas = puzzles.map((puzzle) => {
    const { clauses, literalsOf } = encode(puzzle);
    const solution = kindOf(puzzle).form.fromSolution(puzzle, solve(puzzle).solutions[0]);
    const another = [...clauses, literalsOf(solution).map((literal) => -literal)];
    return [dimacs(clauses), dimacs(another)];
  });
  return {
    work,
    peer: "cadical",
    target: 10,
    ours() {
      let [total, solved] = [0, 0];
      while (total < LEAST_MS) {
        const { result, ms } = timed(() => puzzles.map((puzzle) => solve(puzzle)));
        ensure(
          result.every(({ count, gaveUp }) => count === 1 && !gaveUp),
          `${work}: a board was not proved unique`,
        );
        total += ms;
        solved += puzzles.length;
      }
      return total / solved;
    },
    theirs: () =>
      mean(formulas.map(([one, two]) => solveMs(one, SATISFIABLE) + solveMs(two, UNSATISFIABLE))),
  };
}
