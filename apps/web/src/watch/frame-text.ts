import { cellName, counted, type Move, puzzleInfo } from "@gridwright/core";
import type { Frame, Recording, Selection, Subject, Switches } from "./recording.ts";

/** The first colours of a map, as they look. */
const COLOUR_NAMES = ["red", "blue", "yellow", "green"];

/** Whether a variable is a place for a piece, such as a row, and not one cell with several values. */
const spansCells = (domain: readonly Move[]) => domain.some(({ cell }) => cell !== domain[0].cell);

function valueName(subject: Subject, domain: readonly Move[], { cell, value }: Move): string {
  if (subject.type === "chess") return `column ${(cell % subject.size) + 1}`;
  if (subject.type === "australia") return COLOUR_NAMES[value];
  if (subject.type !== "board") return `colour ${value}`;
  const description = puzzleInfo(subject.puzzle);
  if (spansCells(domain)) return cellName(description, cell);
  return description.values.find((known) => known.value === value)?.name ?? String(value);
}

function whyChosen({ candidates: [chosen, ...others] }: Selection, switches: Switches): string {
  if (others.length === 0) return "it is the last variable";
  const { values, degree } = chosen;
  const level = others.filter((other) => !switches.fewestValues || other.values === values);
  const fewest = `it has ${counted(values, "legal value")}, the fewest (MRV)`;
  if (switches.fewestValues && (level.length === 0 || values <= 1)) return fewest;
  const among = switches.fewestValues ? `of those with the fewest legal values (${values}), ` : "";
  if (!switches.degree) return `${among}it comes first in order`;
  const isAlone = level.every((other) => other.degree < degree);
  return `${among}it ${isAlone ? "has" : "is the first with"} the highest degree (${degree})`;
}

function selectionText(selection: Selection, switches: Switches, nameOf: (move: Move) => string) {
  const [{ variable }] = selection.candidates;
  const [first, second] = selection.order;
  const chosen = `Choose ${variable}: ${whyChosen(selection, switches)}.`;
  if (!first) return `${chosen} None of its values is legal.`;
  if (!switches.leastConstraining || !second || second.rulesOut === first.rulesOut) return chosen;
  return `${chosen} LCV tries ${nameOf(first.move)} first, which rules out ${counted(first.rulesOut, "value")} rather than ${second.rulesOut}.`;
}

const FIXED_TEXTS: Partial<Record<Frame["type"], string>> = {
  start: "Every variable starts with its whole domain.",
  infer: "No choice has been made yet.",
  solution: "Solved: every variable has a value, and no constraint is broken.",
  exhausted: "Every choice has failed, so there is no solution.",
  "gave-up": "Gave up: the search is too long.",
  cut: "The recording stops here, though the search goes on. The table has its whole cost.",
};

export function frameText(
  subject: Subject,
  switches: Switches,
  { domains }: Recording,
  { type, choice, selection, pruned, conflict }: Frame,
): string {
  const variable = choice?.variable ?? selection?.candidates[0].variable ?? "";
  const nameOf = (move: Move) => valueName(subject, domains[variable], move);
  if (selection) return selectionText(selection, switches, nameOf);
  const tried =
    choice &&
    (spansCells(domains[variable])
      ? `${nameOf(choice.move)} for ${variable}`
      : `${variable} = ${nameOf(choice.move)}`);
  if (type === "reject") return `Reject ${tried}: it breaks a constraint with an earlier value.`;
  const parts = [
    FIXED_TEXTS[type] ?? `${type === "assign" ? "Try" : "Take back"} ${tried}.`,
    pruned.length > 0 && `Inference removes ${counted(pruned.length, "value")}.`,
    conflict !== undefined && `That leaves ${conflict} no value: a dead end.`,
  ];
  return parts.filter(Boolean).join(" ");
}
