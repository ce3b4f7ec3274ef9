import { ConstraintProblem, modelOf, nQueensModel, type SudokuPuzzle } from "@gridwright/core";
import { kindOf } from "@gridwright/core/internal";
import { layoutOf } from "@gridwright/core/internal/sudoku";
import { hasCorpus, readCorpus } from "@gridwright/testing";
import {
  ensure,
  isInstalled,
  printRaces,
  type Race,
  runPeer,
  type Suite,
  timed,
} from "../harness.ts";
import { mean } from "../statistics.ts";

type SolvedSudoku = SudokuPuzzle & { source: string; solution: string };

/**
 * Debian's MiniZinc splits all-different into pairs, which is slower for Gecode than its own
 * propagators. So the models are written in FlatZinc, and Gecode gets the best of its three.
 */
const PROPAGATION = ["val", "bounds", "domain"];
/** Both sides branch alike: on the first variable with fewest values, least value first. */
const FIRST_FAIL = { degree: false };
const QUEENS = 10;
const QUEENS_SOLUTIONS = 724;
const REPEATS = 10;

function flatZinc(
  domains: readonly string[],
  constraints: readonly string[],
  branching = "first_fail, indomain_min",
): string {
  const all = `[${domains.map((_, index) => `x${index}`)}]`;
  return [
    ...domains.map((domain, index) => `var ${domain}: x${index};`),
    `array [1..${domains.length}] of var int: x :: output_array([1..${domains.length}]) = ${all};`,
    ...constraints.map((constraint) => `constraint ${constraint};`),
    `solve :: int_search(x, ${branching}, complete) satisfy;\n`,
  ].join("\n");
}

/** Gecode's own solve time, which leaves out its start and the reading of the model. */
function gecode(
  model: string,
  limit: number,
  ...flags: string[]
): { ms: number; solutions: string[] } {
  const { stdout, stderr } = runPeer("fzn-gecode", ["-s", "-n", `${limit}`, ...flags, "-"], model);
  const seconds = /solveTime=(\S+)/.exec(stdout);
  ensure(seconds, `Gecode did not finish: ${stderr}`);
  const solutions = [...stdout.matchAll(/\[([\d, ]+)\]\);/g)];
  return { ms: 1000 * Number(seconds[1]), solutions: solutions.map(([, values]) => values) };
}

function gecodeSudoku(puzzle: SolvedSudoku, level: string): number {
  const givens = kindOf<SudokuPuzzle>(puzzle).form.givens(puzzle);
  const domains = givens.map((given) => (given === null ? "1..9" : `${given}..${given}`));
  const constraints = layoutOf(puzzle).houses.map(
    ({ cells }) => `all_different_int([${cells.map((cell) => `x${cell}`)}]) :: ${level}`,
  );
  const { ms, solutions } = gecode(flatZinc(domains, constraints), 2);
  ensure(solutions.join("/").replaceAll(", ", "") === puzzle.solution, "Gecode on a Sudoku");
  return ms;
}

function gecodeQueens(level: string): number {
  const rows = Array.from({ length: QUEENS }, (_, row) => row);
  const constraints = [0, 1, -1].map(
    (slope) => `all_different_offset([${rows.map((row) => slope * row)}], x) :: ${level}`,
  );
  const domains = rows.map(() => `1..${QUEENS}`);
  const { ms, solutions } = gecode(flatZinc(domains, constraints), 0);
  ensure(new Set(solutions).size === QUEENS_SOLUTIONS, "Gecode on the queens");
  return ms;
}

/** Our time includes building the model. */
function repeated(work: () => void): number {
  return timed(() => Array.from({ length: REPEATS }, work)).ms / REPEATS;
}

function sudokuRace(): Race {
  const puzzles = readCorpus<SolvedSudoku>("sudoku.jsonl")
    .filter(({ source }) => source === "top95")
    .map((puzzle): SolvedSudoku => ({ ...puzzle, kind: "sudoku" }));
  const proveUnique = (puzzle: SolvedSudoku) => {
    const { solutions, gaveUp } = modelOf(puzzle).problem.count({ ...FIRST_FAIL, limit: 2 });
    const answers = solutions.map((solution) => Object.values(solution).join(""));
    ensure(!gaveUp && answers.join("/") === puzzle.solution, "the general solver on a Sudoku");
  };
  const meanAt = (level: string) => mean(puzzles.map((puzzle) => gecodeSudoku(puzzle, level)));
  return {
    work: "General solver: prove a top95 Sudoku unique",
    peer: "Gecode",
    target: 1,
    ours: () => repeated(() => puzzles.forEach(proveUnique)) / puzzles.length,
    theirs: () => Math.min(...PROPAGATION.map(meanAt)),
  };
}

function queensRace(): Race {
  const listAll = () => {
    const solutions = [...nQueensModel(QUEENS).problem.solutions(FIRST_FAIL)];
    ensure(solutions.length === QUEENS_SOLUTIONS, "the general solver on the queens");
  };
  return {
    work: `General solver: all solutions of ${QUEENS} queens`,
    peer: "Gecode",
    target: 1,
    ours: () => repeated(listAll),
    theirs: () => Math.min(...PROPAGATION.map(gecodeQueens)),
  };
}

/** The school of `examples/timetable.ts`: a slot for each of 60 lessons, with 3 rooms in 20 slots. */
function timetableRace(): Race {
  const subjects = [4, 4, 3, 2, 2].flatMap((count, subject) => Array<number>(count).fill(subject));
  const lessons = Array.from({ length: 4 * subjects.length }, (_, lesson) => lesson);
  const slots = lessons.slice(0, 20);
  const groupsBy = (keyOf: (lesson: number) => unknown) =>
    [...new Set(lessons.map(keyOf))].map((key) => lessons.filter((each) => keyOf(each) === key));
  const classOf = (lesson: number) => Math.floor(lesson / subjects.length);
  const subjectOf = (lesson: number) => subjects[lesson % subjects.length];
  const dayOf = (slot: number) => Math.floor(slot / 4);
  const apart = [...groupsBy(classOf), ...groupsBy(subjectOf)];
  const onOtherDays = groupsBy((lesson) => `${classOf(lesson)} ${subjectOf(lesson)}`);
  const differ = (values: number[]) => new Set(values).size === values.length;
  const isSound = (week: number[]) =>
    apart.every((group) => differ(group.map((each) => week[each]))) &&
    onOtherDays.every((group) => differ(group.map((each) => dayOf(week[each])))) &&
    slots.every(
      (slot) => week.slice(0, lessons.length).filter((each) => each === slot).length === 3,
    );

  function ours() {
    const problem = ConstraintProblem.over(lessons, slots).eachAtMost(lessons, 3);
    for (const group of apart) problem.allDifferent(group);
    for (const group of onOtherDays) problem.allDifferent(group, dayOf);
    const { solution } = problem.solve({ restarts: true });
    ensure(isSound(Object.values(solution ?? {})), "the general solver on the timetable");
  }

  function theirs(level: string) {
    const names = (group: number[], offset = 0) => `[${group.map((each) => `x${each + offset}`)}]`;
    const days = lessons.length;
    const constraints = [
      `global_cardinality_low_up(${names(lessons)}, [${slots}], [${slots.map(() => 0)}], [${slots.map(() => 3)}]) :: ${level}`,
      ...apart.map((group) => `all_different_int(${names(group)}) :: ${level}`),
      ...onOtherDays.map((group) => `all_different_int(${names(group, days)}) :: ${level}`),
      ...lessons.map((each) => `int_div(x${each}, 4, x${each + days})`),
    ];
    const domains = [...lessons.map(() => "0..19"), ...lessons.map(() => "0..4")];
    const model = flatZinc(domains, constraints, "dom_w_deg, indomain_random");
    const { ms, solutions } = gecode(
      model,
      1,
      "-restart",
      "geometric",
      "-restart-scale",
      "50",
      "-time",
      "5000",
    );
    if (solutions.length === 0) return Infinity;
    ensure(isSound(solutions[0].split(",").map(Number)), "Gecode on the timetable");
    return ms;
  }

  return {
    work: "General solver: a timetable of 60 lessons, with restarts",
    peer: "Gecode",
    target: 1,
    ours: () => repeated(ours),
    theirs: () => Math.min(...PROPAGATION.map(theirs)),
  };
}

export const csp: Suite = {
  name: "csp",
  about: "The general constraint solver against Gecode",
  run() {
    if (!isInstalled("fzn-gecode")) return;
    if (!hasCorpus) console.log("Left out: top95 needs the corpus.");
    printRaces([...(hasCorpus ? [sudokuRace()] : []), queensRace(), timetableRace()]);
  },
};
