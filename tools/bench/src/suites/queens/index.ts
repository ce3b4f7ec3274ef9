import { queensNasty } from "./nasty.ts";
import { queensQuality } from "./quality.ts";
import { queensSpeed } from "./speed.ts";

export const queensSuites = [queensSpeed, queensNasty, queensQuality];
