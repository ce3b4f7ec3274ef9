export { neighboursOf } from "./graph.ts";
