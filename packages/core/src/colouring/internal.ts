export { graphFromJson, neighboursOf } from "./graph.ts";
