import type { Graph, Heuristics, Puzzle } from "@gridwright/core";

/** What the general solver is watched on. */
export type Subject =
  | { readonly type: "board"; readonly puzzle: Puzzle }
  | { readonly type: "australia" | "map"; readonly graph: Graph; readonly colours: number }
  | { readonly type: "chess"; readonly size: number };

export type Switches = Required<Heuristics>;
