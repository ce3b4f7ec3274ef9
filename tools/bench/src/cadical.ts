import { type Puzzle, solve } from "@gridwright/core";
import { type Filled, kindOf } from "@gridwright/core/internal";
import { compile } from "./compiler.ts";
import { ensure, type Race, runPeer, timed } from "./harness.ts";

export interface Encoding {
  /** DIMACS clauses: variables count from 1, and a negative number negates. */
  readonly clauses: readonly (readonly number[])[];
  /** Every clause comes from the clues, so adding them is on the clock, as adding givens is. */
  readonly isAllGiven?: boolean;
  /** The literals that hold together in this solution and in no other. */
  literalsOf(solution: Filled): readonly number[];
}

/** Our side repeats its boards until the clock's grain no longer matters. */
const LEAST_MS = 200;

/**
 * cadical's command reports hundredths of a second, too coarse for one board, so this times its
 * library. Each board comes as three lines: the rules, the givens, and the clause that forbids
 * the solution. The clock starts at the givens, since cadical propagates them as they are added.
 */
const DRIVER_SOURCE = `
#include <cadical.hpp>
#include <ctime>
#include <iostream>
#include <iterator>
#include <sstream>

static std::vector<int> line() {
  std::string text;
  std::getline(std::cin, text);
  std::istringstream words(text);
  return {std::istream_iterator<int>(words), {}};
}

int main() {
  std::clock_t spent = 0;
  while (std::cin.peek() != EOF) {
    const auto rules = line(), givens = line(), another = line();
    CaDiCaL::Solver solver;
    solver.set("quiet", 1);
    for (int literal : rules) solver.add(literal);
    const auto start = std::clock();
    for (int literal : givens) solver.add(literal);
    if (solver.solve() != 10) return 1;
    for (int literal : another) solver.add(literal);
    if (solver.solve() != 20) return 1;
    spent += std::clock() - start;
  }
  std::cout << 1000.0 * spent / CLOCKS_PER_SEC;
}
`;

let driver: string | undefined;

/** Says so when Debian's libcadical-dev is missing. Check it before `raceCadical`. */
export function hasCadical(): boolean {
  driver ??= compile("c++", DRIVER_SOURCE, "-lcadical");
  return driver !== undefined;
}

function lineOf(clauses: Encoding["clauses"]): string {
  return `${clauses.map((clause) => `${clause.join(" ")} 0`).join(" ")}\n`;
}

/** Proving each board unique: finding a solution, then showing that there is no other. */
export function raceCadical<P extends Puzzle>(
  work: string,
  puzzles: readonly P[],
  encode: (puzzle: P) => Encoding,
): Race {
  const input = puzzles.flatMap((puzzle) => {
    const { clauses, isAllGiven, literalsOf } = encode(puzzle);
    const solution = kindOf(puzzle).form.fromSolution(puzzle, solve(puzzle).solutions[0]);
    return [
      clauses.filter(({ length }) => length > 1 && !isAllGiven),
      clauses.filter(({ length }) => length === 1 || isAllGiven),
      [literalsOf(solution).map((literal) => -literal)],
    ].map(lineOf);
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
    theirs() {
      const { status, stdout } = runPeer(driver ?? "", [], input.join(""));
      ensure(status === 0, `${work}: cadical does not find our solution, and no other`);
      return Number(stdout) / puzzles.length;
    },
  };
}
