export type { Notation } from "../notation/notation.ts";
