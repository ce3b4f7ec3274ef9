import type { Difficulty } from "@gridwright/core";
import type { BatchRequest } from "./batch.ts";
import { GENERATOR_VERSION } from "./generate.ts";
import { recipeFor, refusal, toOrder, VARIATIONS } from "./order.ts";
import type { RecipeName } from "./registry.ts";

const CODE = /^g(\d+)-([a-z]+)-(\d+)-([a-z]+)-(\d+)((?:\+[a-z]+\d*)*)-(.*)$/is;

/**
 * A batch in a few characters that survive being typed from paper: `g1-queens-8-medium-6-k3x9`.
 * Only what differs from the defaults is added, as in `…-6+from12+diagonal-k3x9`.
 */
export function writeReprintCode(request: BatchRequest): string {
  const order = toOrder(request);
  const { kind, count, index = 0, solutions = 1, distinct, seed } = request;
  const defaults = recipeFor(kind).variations;
  const changed = VARIATIONS.filter((name) => order[name] !== defaults[name]);
  const extras = [
    ...(index > 0 ? [`from${index}`] : []),
    ...(solutions === 1 ? [] : [`solutions${solutions}`]),
    ...(distinct ? ["distinct"] : []),
    ...changed.map((name) => `${order[name] ? "" : "no"}${name.toLowerCase()}`),
  ];
  const batch = [count, ...extras].join("+");
  const typeable = encodeURIComponent(seed);
  return [`g${GENERATOR_VERSION}`, kind, order.size, order.difficulty, batch, typeable].join("-");
}

function readExtra(extra: string): Partial<BatchRequest> {
  const [, word, digits] = extra.toLowerCase().match(/^([a-z]+)(\d*)$/) ?? [];
  if (word === "from") return { index: Number(digits) };
  if (word === "solutions") return { solutions: Number(digits) as 0 | 2 };
  if (word === "distinct") return { distinct: true };
  const variation = VARIATIONS.find((name) => name.toLowerCase() === word.replace(/^no/, ""));
  if (variation) return { [variation]: !word.startsWith("no") };
  throw refusal("code", `"+${extra}" is not part of a reprint code.`);
}

function readSeed(typeable: string): string {
  try {
    return decodeURIComponent(typeable);
  } catch {
    throw refusal("code", "The end of the code has a % without two hex digits after it.");
  }
}

export function readReprintCode(code: string): BatchRequest {
  const match = code.trim().match(CODE);
  if (!match) throw refusal("code", "A reprint code looks like g1-queens-8-medium-6-k3x9.");
  const [, version, kind, size, difficulty, count, extras, seed] = match;
  if (Number(version) !== GENERATOR_VERSION) {
    const message = `This code needs generator ${version}; this release has generator ${GENERATOR_VERSION}.`;
    throw refusal("code", message);
  }
  const request: BatchRequest = Object.assign(
    {
      kind: kind.toLowerCase() as RecipeName,
      size: Number(size),
      difficulty: difficulty.toLowerCase() as Difficulty,
      count: Number(count),
      seed: readSeed(seed),
    },
    ...extras.split("+").slice(1).map(readExtra),
  );
  toOrder(request);
  return request;
}
