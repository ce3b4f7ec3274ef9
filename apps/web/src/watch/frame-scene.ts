import { type Cell, type Move, type Puzzle, puzzleInfo } from "@gridwright/core";
import {
  australiaScene,
  boardScene,
  chessScene,
  graphScene,
  type Scene,
  type ThemeName,
} from "@gridwright/render";
import type { Frame, Recording, Subject } from "./recording.ts";

/** The search at one frame. */
interface Moment {
  readonly frame: Frame;
  readonly placed: ReadonlyMap<Cell, number>;
  /** Moves that the variables without a value may still make, and those that they have lost. */
  readonly open: readonly Move[];
  readonly lost: readonly Move[];
  readonly justLost: readonly Move[];
  readonly failed: readonly Cell[];
  /** The cells of the variable that has just been chosen. */
  readonly selected: readonly Cell[];
}

const keyOf = ({ cell, value }: Move) => `${cell} ${value}`;

export function momentAt({ frames, domains }: Recording, index: number): Moment {
  const frame = frames[index];
  const inForce: Frame[] = [];
  for (let at = index; at >= 0; at = frames[at].below) inForce.push(frames[at]);
  const choices = inForce.flatMap(({ type, choice }) =>
    type !== "backtrack" && choice ? [choice] : [],
  );
  const assigned = new Set(choices.map(({ variable }) => variable));
  const pruned = new Map<string, number>();
  for (const key of inForce.flatMap((earlier) => earlier.pruned.map(keyOf)))
    pruned.set(key, (pruned.get(key) ?? 0) + 1);
  const moves = Object.entries(domains).flatMap(([variable, domain]) =>
    assigned.has(variable) ? [] : domain,
  );
  const failing = frame.conflict === undefined ? [] : domains[frame.conflict];
  const failedChoice = choices.find(({ variable }) => variable === frame.conflict);
  // Several values can make the same move, as in Zip. The move is lost only with the last of them.
  const open = moves.filter((move) => {
    const times = pruned.get(keyOf(move)) ?? 0;
    pruned.set(keyOf(move), times - 1);
    return times <= 0;
  });
  const openKeys = new Set(open.map(keyOf));
  const isLost = (move: Move) => !openKeys.has(keyOf(move));
  // The search may end with variables unassigned, once each has one value left.
  const isSolved = frame.type === "solution";
  const made = [...choices.map(({ move }) => move), ...(isSolved ? open : [])];
  return {
    frame,
    placed: new Map(made.map(({ cell, value }) => [cell, value])),
    open,
    lost: isSolved ? [] : moves.filter(isLost),
    justLost: frame.pruned.filter(isLost),
    failed: (failedChoice ? [failedChoice.move] : failing).map(({ cell }) => cell),
    selected: (domains[frame.selection?.candidates[0].variable ?? ""] ?? []).map(
      ({ cell }) => cell,
    ),
  };
}

function valuesByCell(moves: readonly Move[], cells: number): number[][] {
  const values = Array.from({ length: cells }, (): number[] => []);
  for (const { cell, value } of moves) values[cell].push(value);
  return values;
}

function onBoard(puzzle: Puzzle, moment: Moment, theme: ThemeName): Scene {
  const { frame, placed, open, lost, justLost, failed, selected } = moment;
  const { givens } = puzzleInfo(puzzle);
  return boardScene(puzzle, {
    theme,
    position: givens.map((given, cell) => placed.get(cell) ?? given),
    candidates: valuesByCell(open, givens.length).map((values, cell) => ({ cell, values })),
    ruledOut: lost,
    rulesOut: justLost,
    places: frame.type === "assign" && frame.choice ? [frame.choice.move] : [],
    highlight: { cells: selected },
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
