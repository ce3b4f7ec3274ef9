// Runs in the worker: a search as frames that can be shown in any order.
import {
  type BoardModel,
  type Graph,
  type Heuristics,
  type Move,
  modelOf,
  nQueensModel,
  type Puzzle,
  type SelectEvent,
} from "@gridwright/core";

/** What the general solver is watched on. */
export type Subject =
  | { readonly type: "board"; readonly puzzle: Puzzle }
  | { readonly type: "australia" | "map"; readonly graph: Graph; readonly colours: number }
  | { readonly type: "chess"; readonly size: number };

export type Switches = Required<Heuristics>;

/** Counted as textbooks do: a value that is illegal from the start is not an assignment. */
export interface Counts {
  assignments: number;
  rejected: number;
  backtracks: number;
  prunings: number;
}

type Select = SelectEvent<Record<string, number>>;

/** Why a variable is taken next, and in what order its values are tried. */
export interface Selection {
  /** The chosen variable first, and then its closest rivals. */
  readonly candidates: Select["candidates"];
  /** The legal values. */
  readonly order: readonly { readonly move: Move; readonly rulesOut: number }[];
}

export interface Frame extends Counts {
  readonly type:
    | "start"
    | "infer"
    | "select"
    | "assign"
    | "reject"
    | "backtrack"
    | "solution"
    | "exhausted"
    | "gave-up"
    | "cut";
  /** The frame whose assignments and prunings are in force beneath this one's, or -1. */
  readonly below: number;
  /** What is tried, or taken back. */
  readonly choice?: { readonly variable: string; readonly move: Move };
  readonly selection?: Selection;
  readonly pruned: Move[];
  /** The variable at which this frame fails. */
  conflict?: string;
}

export interface Recording {
  /** Each variable's whole domain, as moves. */
  readonly domains: Readonly<Record<string, readonly Move[]>>;
  readonly frames: readonly Frame[];
}

const MAX_FRAMES = 20_000;
const MAX_PRUNINGS = 300_000;
const CANDIDATES_SHOWN = 7;
/** For each strategy, so that a comparison ends in a few seconds. */
const MAX_STEPS = 10_000_000;

function modelFor(subject: Subject): BoardModel {
  if (subject.type === "chess") return nQueensModel(subject.size);
  return subject.type === "board"
    ? modelOf(subject.puzzle)
    : modelOf(subject.graph, subject.colours);
}

function selectionOf(event: Select, { moveOf }: BoardModel, switches: Switches): Selection {
  const ranked = event.candidates.toSorted(
    (a, b) =>
      Number(b.variable === event.variable) - Number(a.variable === event.variable) ||
      (switches.fewestValues ? a.values - b.values : 0) ||
      (switches.degree ? b.degree - a.degree : 0),
  );
  const order = event.order.flatMap(({ value, rulesOut }) =>
    rulesOut === null ? [] : [{ move: moveOf(event.variable, value), rulesOut }],
  );
  return { candidates: ranked.slice(0, CANDIDATES_SHOWN), order };
}

function framesOf(model: BoardModel, switches: Switches): Frame[] {
  const counts: Counts = { assignments: 0, rejected: 0, backtracks: 0, prunings: 0 };
  const frames: Frame[] = [];
  const inForce: number[] = [];
  const illegalValues = new Map<string, number[]>();
  const add = (type: Frame["type"], details?: Pick<Frame, "choice" | "selection">) =>
    frames.push({ type, ...details, below: inForce.at(-1) ?? -1, pruned: [], ...counts }) - 1;
  /** Inference before the first choice gets a frame of its own. */
  const latest = () => {
    if (frames.length === 1) inForce.push(add("infer"));
    return frames[frames.length - 1];
  };
  const endedBy = (type: Frame["type"]) => frames.slice(0, add(type) + 1);

  add("start");
  for (const event of model.problem.trace({ ...switches, explain: true, maxSteps: MAX_STEPS })) {
    if (event.type === "solution") return endedBy("solution");
    if (event.type === "end") return endedBy(event.gaveUp ? "gave-up" : "exhausted");
    if (event.type === "conflict") {
      latest().conflict = event.variable;
      continue;
    }
    if (event.type === "prune") {
      latest().pruned.push(model.moveOf(event.variable, event.value));
      latest().prunings = ++counts.prunings;
      continue;
    }
    if (frames.length >= MAX_FRAMES || counts.prunings >= MAX_PRUNINGS) break;
    const { variable } = event;
    if (event.type === "select") {
      const illegal = event.order.filter(({ rulesOut }) => rulesOut === null);
      illegalValues.set(
        variable,
        illegal.map(({ value }) => value),
      );
      add("select", { selection: selectionOf(event, model, switches) });
      continue;
    }
    const choice = { variable, move: model.moveOf(variable, event.value) };
    const isLegal = !illegalValues.get(variable)?.includes(event.value);
    if (event.type === "assign") {
      counts[isLegal ? "assignments" : "rejected"]++;
      const frame = add(isLegal ? "assign" : "reject", { choice });
      if (isLegal) inForce.push(frame);
    } else if (isLegal) {
      counts.backtracks++;
      inForce.pop();
      add("backtrack", { choice });
    }
  }
  return endedBy("cut");
}

export function record(subject: Subject, switches: Switches): Recording {
  const model = modelFor(subject);
  const domains = Object.entries(model.problem.domains).map(([variable, values]) => [
    variable,
    values.map((value) => model.moveOf(variable, value)),
  ]);
  return { domains: Object.fromEntries(domains), frames: framesOf(model, switches) };
}

/** The cost of finding a first solution, or of showing that there is none. */
export function measure(
  subject: Subject,
  switches: Switches,
): Counts & { readonly gaveUp: boolean } {
  const { nodes, rejected, backtracks, prunings, gaveUp } = modelFor(subject).problem.count({
    ...switches,
    limit: 1,
    maxSteps: MAX_STEPS,
  });
  return {
    assignments: nodes - rejected,
    rejected,
    backtracks: backtracks - rejected,
    prunings,
    gaveUp,
  };
}
