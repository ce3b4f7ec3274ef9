export { AUSTRALIA } from "./australia.ts";
export { type Colouring, type ColouringOptions, colourGraph } from "./colour.ts";
export type { Graph } from "./graph.ts";
