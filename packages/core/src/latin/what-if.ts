import { bitsOf, countBits, lowestBit } from "../grid/bits.ts";
import type { Move } from "../grid/board.ts";
import { cellName } from "../grid/wording.ts";
import type { Difficulty } from "../reasoning/grade.ts";
import { LIMITS } from "../validation/limits.ts";
import { type CandidateGrid, maskOf } from "./candidate-grid.ts";
import type { Layout } from "./layout.ts";
import { Narrator } from "./narrator.ts";
import { clauseList, placement } from "./phrases.ts";
import type { Contradiction, Rung } from "./rung.ts";
import { NO_CONTRADICTION, type ToldMove, Trial } from "./trial.ts";

interface WhatIfOptions<Grid extends CandidateGrid> {
  /** The rungs, of scope `house`, that make the forced moves. */
  readonly rungs: readonly Rung<Grid>[];
  readonly contradiction: Contradiction<Grid>;
  readonly grade: Difficulty;
  /** At most `LIMITS.chainMoves`, which is the default. */
  readonly maxMoves?: number;
  /** After a longer chain than this, it looks on for a shorter. By default the first will do. */
  readonly shortEnough?: number;
  readonly name?: string;
  readonly title?: string;
}

/** A candidate that a trial refutes, from among the cells that have fewest. */
function findRefuted<Grid extends CandidateGrid>(
  grid: Grid,
  trial: Trial<Grid>,
  { maxMoves = LIMITS.chainMoves, shortEnough = maxMoves }: WhatIfOptions<Grid>,
): Move | null {
  const { candidates } = grid;
  const putBack = grid.checkpoint();
  let best: Move | null = null;
  let movesToBeat = maxMoves + 1;
  for (let count = 2; count <= grid.layout.size && !best; count++) {
    for (let cell = 0; cell < candidates.length; cell++) {
      if (countBits(candidates[cell]) !== count) continue;
      for (let rest = candidates[cell]; rest !== 0; rest &= rest - 1) {
        const value = lowestBit(rest) + 1;
        const needed = trial.suppose(grid, cell, value, movesToBeat - 1);
        putBack();
        if (needed === NO_CONTRADICTION) continue;
        best = { cell, value };
        movesToBeat = countBits(needed);
        if (movesToBeat <= shortEnough) return best;
      }
    }
  }
  return best;
}

/** Runs a trial again, in words. Returns the moves that its contradiction needs, and then that. */
function retell<Grid extends CandidateGrid>(
  grid: Grid,
  trial: Trial<Grid>,
  move: Move,
): ToldMove[] {
  const putBack = grid.checkpoint();
  const told: ToldMove[] = [];
  trial.told = told;
  const needed = trial.suppose(grid, move.cell, move.value, LIMITS.chainMoves);
  trial.told = null;
  putBack();
  return [...bitsOf(needed), told.length - 1].map((index) => told[index]);
}

function narrate(layout: Layout, supposed: Move, told: readonly ToldMove[], into: Narrator): void {
  const parts = told.map(({ narrator }) => narrator);
  const chain = told.slice(0, -1).map((move) => move.narrator.deduction(layout, move.technique));
  const clauses = parts.map(({ words }, index) =>
    index < chain.length
      ? `${chain[index].conclusion} (${words.aside ?? words.reason})`
      : words.reason,
  );
  const clues = parts.flatMap(({ words }) => words.clues ?? []);
  into.chain = chain;
  into.cells = [...new Set([supposed.cell, ...parts.flatMap(({ cells }) => cells)])];
  into.words = {
    focus: cellName(layout.shape, supposed.cell),
    reason: `if ${placement(layout, supposed)}, then ${clauseList(clauses)}`,
    clues: [...new Map(clues.map((clue) => [`${clue.side} ${clue.index}`, clue])).values()],
  };
}

/** The rung that rules out a candidate which leads, in a few forced moves, to a contradiction. */
export function whatIf<Grid extends CandidateGrid>(options: WhatIfOptions<Grid>): Rung<Grid> {
  const { name = "what-if", title = "What if", grade } = options;
  let trial: Trial<Grid> | undefined;
  return {
    name,
    title,
    grade,
    scope: "board",
    apply(grid) {
      trial ??= new Trial(options.rungs, options.contradiction);
      const { witness } = grid;
      const refuted = findRefuted(grid, trial, options);
      if (refuted && witness instanceof Narrator) {
        narrate(grid.layout, refuted, retell(grid, trial, refuted), witness);
      }
      grid.witness = witness;
      return refuted !== null && grid.remove(refuted.cell, maskOf(refuted.value));
    },
  };
}
