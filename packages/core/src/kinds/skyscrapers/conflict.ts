import { listOf } from "../../grid/wording.ts";
import { shrinkConflict } from "../../solving/shrink-conflict.ts";
import type { Finding } from "../../solving/solver.ts";
import { lineName } from "./clues.ts";
import { boardWith, type Fact, factName, factsOf, isClue, spotOf } from "./facts.ts";
import type { SkyscrapersPuzzle } from "./puzzle.ts";
import { solver } from "./solver.ts";

/** Which conflict a shrinking ends at depends on where it starts, so it starts at a few places. */
const STARTS = 4;

function smallConflict(puzzle: SkyscrapersPuzzle, maxSteps: number): readonly Fact[] {
  const search = (kept: readonly Fact[], steps: number) =>
    solver.search(boardWith(puzzle.size, kept), { limit: 1, maxSteps: steps });
  // With one step the solver does not branch: it finds just the conflicts that a person can follow.
  const glance = (kept: readonly Fact[]) => search(kept, 1);

  const facts = factsOf(puzzle);
  const share = maxSteps / 2 / STARTS;
  const plainOnes = Array.from({ length: STARTS }, (_, start) => {
    const cut = Math.floor((start * facts.length) / STARTS);
    return shrinkConflict([...facts.slice(cut), ...facts.slice(0, cut)], glance, share);
  });
  const [smallest] = plainOnes.sort((a, b) => a.length - b.length);
  const kept = shrinkConflict(smallest, search, maxSteps / 2);
  return facts.filter((fact) => kept.includes(fact));
}

/** The cause, where two facing clues are all there is to it. */
function facingCause({ size }: SkyscrapersPuzzle, facts: readonly Fact[]): string {
  const [near, far] = facts;
  if (facts.length !== 2 || !isClue(near) || !isClue(far)) return "";
  if (lineName(near) !== lineName(far)) return "";
  return `: facing clues add up to at least 3 and at most ${size + 1}`;
}

/** A sentence that names more than this cannot be followed; the picture still shows them all. */
const MOST_NAMED = 10;

function namesOf(puzzle: SkyscrapersPuzzle, facts: readonly Fact[]): string {
  const names = facts.map((fact) => factName(puzzle, fact));
  if (names.length <= MOST_NAMED) return listOf(names);
  const named = names.slice(0, MOST_NAMED / 2);
  return listOf([...named, `${names.length - named.length} other numbers`]);
}

export function conflict(puzzle: SkyscrapersPuzzle, maxSteps: number): Finding {
  const facts = smallConflict(puzzle, maxSteps);
  const names = namesOf(puzzle, facts);
  const text = `${names} cannot ${facts.length === 2 ? "both" : "all"} be right`;
  return { text: text + facingCause(puzzle, facts), ...spotOf(facts) };
}
