import type { Diagnoser } from "../../solving/solver.ts";
import { conflict } from "./conflict.ts";
import type { SkyscrapersPuzzle } from "./puzzle.ts";
import { repair } from "./repair.ts";

export const diagnosis: Diagnoser<SkyscrapersPuzzle> = { conflict, repair };
