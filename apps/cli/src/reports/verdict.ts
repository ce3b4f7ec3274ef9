import type { Verdict } from "@gridwright/core";
import { counted } from "@gridwright/core/internal";

export function verdictLines({ status, violations, remaining }: Verdict): string[] {
  if (status === "solved") return ["Correct: the board is solved."];
  if (status === "incomplete")
    return [`Not finished: no rule is broken so far, with ${counted(remaining, "move")} to go.`];
  return violations.map(({ text }) => `Wrong: ${text}.`);
}
