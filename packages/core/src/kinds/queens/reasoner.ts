import { type Difficulty, gradeFromUses, type Ladder } from "../../reasoning/grade.ts";
import type { Reasoner } from "../../reasoning/reasoner.ts";
import { Candidates } from "./candidates.ts";
import { NONE } from "./houses.ts";
import type { QueensPuzzle } from "./puzzle.ts";
import { blocking } from "./techniques/blocking.ts";
import { confinement, group, pair } from "./techniques/confinement.ts";
import { Inference, type Rung } from "./techniques/inference.ts";
import { lastCell } from "./techniques/last-cell.ts";
import { whatIf } from "./techniques/what-if.ts";

const RUNGS: readonly { rung: Rung; title: string; grade: Difficulty }[] = [
  { rung: lastCell, title: "Last cell", grade: "easy" },
  { rung: confinement, title: "Confinement", grade: "easy" },
  { rung: blocking, title: "Blocking", grade: "medium" },
  { rung: pair, title: "Pair", grade: "hard" },
  { rung: group, title: "Group", grade: "expert" },
  { rung: whatIf, title: "What if", grade: "expert" },
];

const ladder: Ladder = {
  techniques: RUNGS.map(({ rung, title, grade }) => ({ name: rung.name, title, grade })),
  liftAt: { hard: 2 },
};

/** The reasoner without its words, which the generator runs thousands of times for one board. */
export class Reasoning {
  readonly board = new Candidates(1);
  readonly found = new Inference();
  /** The steps taken by `finish`, for each technique of the ladder. */
  readonly uses = new Int32Array(RUNGS.length);

  /** Puts the easiest step of the lowest `rungs` into `found`, and gives its rung or `NONE`. */
  next(rungs: number = RUNGS.length): number {
    if (lastCell.find(this.board, this.found)) return 0;
    if (this.board.emptyHouse() !== NONE) return NONE;
    for (let index = 1; index < rungs; index++) {
      if (RUNGS[index].rung.find(this.board, this.found)) return index;
    }
    return NONE;
  }

  /** Reasons with the lowest `rungs` alone; the board's grade, or `null` if they fall short. */
  finish(rungs: number = RUNGS.length): Difficulty | null {
    this.uses.fill(0);
    while (!this.board.isSolved()) {
      const rung = this.next(rungs);
      if (rung === NONE) return null;
      this.uses[rung]++;
      this.found.applyTo(this.board);
    }
    return gradeFromUses(ladder, this.uses);
  }
}

let grader: Reasoning | undefined;

export const reasoner: Reasoner<QueensPuzzle> = {
  ladder,
  *deductions(puzzle, position) {
    const reasoning = new Reasoning();
    const { board, found } = reasoning;
    if (!board.load(puzzle).play(position)) return;
    for (let index = reasoning.next(); index !== NONE; index = reasoning.next()) {
      const { rung } = RUNGS[index];
      yield { technique: rung.name, ...rung.tell(board, found) };
      found.applyTo(board);
    }
  },
  grade(puzzle) {
    grader ??= new Reasoning();
    grader.board.load(puzzle);
    return grader.finish();
  },
};
