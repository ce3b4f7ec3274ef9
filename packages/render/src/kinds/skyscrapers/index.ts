import type { SkyscrapersPuzzle } from "@gridwright/core";
import type { Look } from "../../look.ts";
import { features } from "./features.ts";
import { symbols } from "./symbols.ts";

export const skyscrapers: Look<SkyscrapersPuzzle> = { features, symbols };
