import type { Cell, Move, Puzzle } from "@gridwright/core";
import { coordinatesOf, counted, kindOf } from "@gridwright/core/internal";
import type { ThemeName } from "@gridwright/render";
import {
  australiaScene,
  boardScene,
  chessScene,
  graphScene,
  type Scene,
} from "@gridwright/render/internal";
import type { Frame, Recording } from "./recording.ts";
import type { Subject } from "./subject.ts";

/** The search at one frame. */
interface Moment {
  readonly frame: Frame;
  readonly placed: ReadonlyMap<Cell, number>;
  /** Moves that the variables without a value may still make, and those that they have lost. */
  readonly open: readonly Move[];
  readonly lost: readonly Move[];
  readonly failed: readonly Cell[];
}

const keyOf = ({ cell, value }: Move) => `${cell} ${value}`;

function momentAt({ frames, domains }: Recording, index: number): Moment {
  const frame = frames[index];
  const inForce: Frame[] = [];
  for (let at = index; at >= 0; at = frames[at].below) inForce.push(frames[at]);
  const choices = inForce.flatMap(({ type, choice }) =>
    type === "assign" && choice ? [choice] : [],
  );
  const assigned = new Set(choices.map(({ variable }) => variable));
  const pruned = new Set(inForce.flatMap((earlier) => earlier.pruned.map(keyOf)));
  const moves = Object.entries(domains).flatMap(([variable, domain]) =>
    assigned.has(variable) ? [] : domain,
  );
  const failing = frame.conflict === undefined ? [] : domains[frame.conflict];
  const culprit = choices.find(({ variable }) => variable === frame.conflict);
  const open = moves.filter((move) => !pruned.has(keyOf(move)));
  // The search may end with variables unassigned, once each has one value left.
  const isSolved = frame.type === "solution";
  const made = [...choices.map(({ move }) => move), ...(isSolved ? open : [])];
  return {
    frame,
    placed: new Map(made.map(({ cell, value }) => [cell, value])),
    open,
    lost: isSolved ? [] : moves.filter((move) => pruned.has(keyOf(move))),
    failed: (culprit ? [culprit.move] : failing).map(({ cell }) => cell),
  };
}

function valuesByCell(moves: readonly Move[], cells: number): number[][] {
  const values = Array.from({ length: cells }, (): number[] => []);
  for (const { cell, value } of moves) values[cell].push(value);
  return values;
}

function onBoard(
  puzzle: Puzzle,
  { frame, placed, open, lost, failed }: Moment,
  theme: ThemeName,
): Scene {
  const { form, rules } = kindOf(puzzle);
  const givens = form.givens(puzzle);
  const isMarked = rules.input === "mark";
  const crossed = new Set(isMarked ? lost.map(({ cell }) => cell) : []);
  const tried = frame.type === "assign" && frame.choice ? [frame.choice.move] : [];
  return boardScene(puzzle, {
    theme,
    position: givens.map((given, cell) => placed.get(cell) ?? (crossed.has(cell) ? 0 : given)),
    notes: isMarked ? undefined : valuesByCell(open, givens.length),
    places: tried,
    rulesOut: isMarked ? undefined : frame.pruned,
    errors: { cells: failed },
  });
}

export function frameScene(
  subject: Subject,
  recording: Recording,
  index: number,
  theme: ThemeName,
): Scene {
  const moment = momentAt(recording, index);
  const { placed, open, lost, failed } = moment;
  if (subject.type === "board") return onBoard(subject.puzzle, moment, theme);
  if (subject.type === "chess") {
    const { size } = subject;
    const columns = new Array<number>(size).fill(-1);
    for (const square of placed.keys()) columns[Math.floor(square / size)] = square % size;
    return chessScene(columns, {
      theme,
      crosses: lost.map(({ cell }) => cell),
      errors: { cells: failed },
    });
  }
  const { graph, colours } = subject;
  const colouring = Array.from({ length: graph.nodes }, (_, node) => placed.get(node) ?? -1);
  const chosen = Array.from(placed, ([cell, value]) => ({ cell, value }));
  const search = { colours, failed, domains: valuesByCell([...open, ...chosen], graph.nodes) };
  return subject.type === "australia"
    ? australiaScene(colouring, search, theme)
    : graphScene(graph, colouring, [], { theme, search });
}

/** The first colours of a map, as they look. */
const COLOUR_NAMES = ["red", "blue", "yellow", "green"];

function choiceText(subject: Subject, { variable, move }: NonNullable<Frame["choice"]>): string {
  if (subject.type === "chess") return `column ${(move.cell % subject.size) + 1} for ${variable}`;
  if (subject.type === "australia") return `${COLOUR_NAMES[move.value]} for ${variable}`;
  if (subject.type !== "board") return `colour ${move.value} for node ${variable}`;
  const { form, rules } = kindOf(subject.puzzle);
  if (rules.input === "mark")
    return `column ${coordinatesOf(form.shape(subject.puzzle), move.cell)[1] + 1} for ${variable}`;
  return `${rules.values(subject.puzzle).find(({ value }) => value === move.value)?.name} for ${variable}`;
}

const OPENINGS: Record<Frame["type"], string> = {
  start: "Every variable starts with its whole domain.",
  infer: "No choice is made yet.",
  assign: "Try",
  backtrack: "Take back",
  solution: "Solved: every variable has a value, and no constraint is broken.",
  exhausted: "Every choice has failed, so there is no solution.",
  "gave-up": "Gave up: the search is too long.",
  cut: "The recording stops here, though the search goes on. The table has its whole cost.",
};

export function frameText(subject: Subject, { type, choice, pruned, conflict }: Frame): string {
  const parts = [
    OPENINGS[type],
    choice && `${choiceText(subject, choice)}.`,
    pruned.length > 0 && `Inference removes ${counted(pruned.length, "value")}.`,
    conflict !== undefined && `A dead end at ${conflict}.`,
  ];
  return parts.filter(Boolean).join(" ");
}
