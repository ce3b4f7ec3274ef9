import { controlsOf } from "../game/gestures.ts";
import type { Technique } from "../reasoning/grade.ts";
import { type PuzzleInfo, puzzleInfo } from "./info.ts";
import { validated } from "./playable.ts";
import type { Puzzle } from "./puzzle.ts";
import { kindOf } from "./registry.ts";

export interface Description extends Omit<PuzzleInfo, "variations"> {
  /** A rough sort of the controls. `controlsOf` says all that an app needs. */
  readonly input: "mark" | "toggle" | "number" | "draw";
  /** Easiest first. */
  readonly techniques: readonly Technique[];
}

function inputOf(puzzle: Puzzle): Description["input"] {
  const { automaticCrosses, keypad, drag } = controlsOf(puzzle);
  if (automaticCrosses) return "mark";
  if (drag) return "draw";
  return keypad.length > 0 ? "number" : "toggle";
}

export function describePuzzle(input: Puzzle): Description {
  const puzzle = validated(input);
  const { variations: _, ...info } = puzzleInfo(puzzle);
  const techniques = [...kindOf(puzzle).reasoner.ladder.techniques];
  return { ...info, input: inputOf(puzzle), techniques };
}

/** Text that two boards share exactly when one is the other turned, mirrored or relabelled. */
export function fingerprint(input: Puzzle): string {
  const puzzle = validated(input);
  return `${puzzle.kind}:${kindOf(puzzle).symmetry.fingerprint(puzzle)}`;
}
