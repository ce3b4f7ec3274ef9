import { unreadable } from "../../../reading/attempt.ts";
import type { Place } from "../../../validation/errors.ts";
import { quoted } from "../../../validation/fields.ts";

/** Refuses a Star Battle board that states any number of stars but one. */
export function checkStars(stars: unknown, place?: Place): void {
  const isStated = typeof stars === "string" || typeof stars === "number";
  if (!isStated || String(stars) === "1") return;
  throw unreadable(`Queens is Star Battle with one star; this has ${quoted(stars)}.`, place);
}
