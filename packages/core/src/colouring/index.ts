export { AUSTRALIA } from "./australia.ts";
export type { Graph } from "./graph.ts";
