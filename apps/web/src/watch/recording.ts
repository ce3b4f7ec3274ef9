// Runs in the worker: a search as frames that can be shown in any order.
import type { Move } from "@gridwright/core";
import { type BoardModel, modelOf, nQueensModel } from "@gridwright/core/internal";
import type { Subject, Switches } from "./subject.ts";

export interface Counts {
  nodes: number;
  backtracks: number;
  prunings: number;
}

export interface Frame extends Counts {
  readonly type:
    | "start"
    | "infer"
    | "assign"
    | "backtrack"
    | "solution"
    | "exhausted"
    | "gave-up"
    | "cut";
  /** The frame whose assignments and prunings are in force beneath this one's, or -1. */
  readonly below: number;
  /** What is tried, or taken back. */
  readonly choice?: { readonly variable: string; readonly move: Move };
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
/** For each strategy, so that a comparison ends in a few seconds. */
const MAX_STEPS = 10_000_000;

function modelFor(subject: Subject): BoardModel {
  if (subject.type === "chess") return nQueensModel(subject.size);
  return subject.type === "board"
    ? modelOf(subject.puzzle)
    : modelOf(subject.graph, subject.colours);
}

function framesOf({ problem, moveOf }: BoardModel, switches: Switches): Frame[] {
  const counts: Counts = { nodes: 0, backtracks: 0, prunings: 0 };
  const frames: Frame[] = [];
  const inForce: number[] = [];
  const add = (type: Frame["type"], choice?: Frame["choice"]) =>
    frames.push({ type, choice, below: inForce.at(-1) ?? -1, pruned: [], ...counts }) - 1;
  /** Inference before the first choice gets a frame of its own. */
  const latest = () => {
    if (frames.length === 1) inForce.push(add("infer"));
    return frames[frames.length - 1];
  };
  const endedBy = (type: Frame["type"]) => frames.slice(0, add(type) + 1);

  add("start");
  for (const event of problem.trace({ ...switches, maxSteps: MAX_STEPS })) {
    if (event.type === "solution") return endedBy("solution");
    if (event.type === "end") return endedBy(event.gaveUp ? "gave-up" : "exhausted");
    if (event.type === "conflict") {
      latest().conflict = event.variable;
      continue;
    }
    const choice = { variable: event.variable, move: moveOf(event.variable, event.value) };
    if (event.type === "prune") {
      latest().pruned.push(choice.move);
      latest().prunings = ++counts.prunings;
    } else if (frames.length >= MAX_FRAMES || counts.prunings >= MAX_PRUNINGS) {
      break;
    } else if (event.type === "assign") {
      counts.nodes++;
      inForce.push(add("assign", choice));
    } else {
      counts.backtracks++;
      inForce.pop();
      add("backtrack", choice);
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
  const { nodes, backtracks, prunings, gaveUp } = modelFor(subject).problem.count({
    ...switches,
    limit: 1,
    maxSteps: MAX_STEPS,
  });
  return { nodes, backtracks, prunings, gaveUp };
}
