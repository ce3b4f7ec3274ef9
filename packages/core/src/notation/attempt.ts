import { type Place, PuzzleError } from "../validation/errors.ts";

/** A try at reading. `likelihood`, from 0 to 1, is how much the text looks meant that way. */
export type Attempt<T> = Success<T> | Failure;
type Success<T> = { readonly likelihood: number; readonly value: T };
type Failure = { readonly likelihood: number; readonly error: PuzzleError };

/** A reading below this is far-fetched, and is taken only where no likelier one works. */
export const PLAUSIBLE = 0.3;
export const FAR_FETCHED = 0.2;
/** A failure at or above this is reported as a mistake, even if a far-fetched reading succeeds. */
export const LIKELY = 0.6;

/** The result, or the `PuzzleError` that came instead. */
export function caught<T>(read: () => T): T | PuzzleError {
  try {
    return read();
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}

export function attempt<T>(likelihood: number, read: () => T): Attempt<T> {
  const value = caught(read);
  if (!(value instanceof PuzzleError)) return { likelihood, value };
  return { likelihood: value instanceof WrongKind ? likelihood * 0.9 : likelihood, error: value };
}

/** Takes each attempt that succeeded a step further, where it may yet fail. */
export function mapped<T, U>(attempts: readonly Attempt<T>[], step: (value: T) => U): Attempt<U>[] {
  return attempts.map((each) =>
    "value" in each ? attempt(each.likelihood, () => step(each.value)) : each,
  );
}

/** Whether any attempt succeeded, with at least this likelihood. */
export function hasSuccess(attempts: readonly Attempt<unknown>[], least = 0): boolean {
  return attempts.some((each) => "value" in each && each.likelihood >= least);
}

/**
 * The attempts that succeeded, likeliest first. Throws where a likely reading failed and only
 * far-fetched ones succeeded, since a slip is better reported than read as something else.
 */
export function successes<T>(attempts: readonly Attempt<T>[]): Success<T>[] {
  const ranked = attempts.toSorted((first, second) => second.likelihood - first.likelihood);
  const succeeded = ranked.filter((entry) => "value" in entry);
  const failure = ranked.find((entry) => "error" in entry);
  if (!failure || succeeded[0]?.likelihood >= PLAUSIBLE) return succeeded;
  if (failure.likelihood >= LIKELY || succeeded.length === 0) throw failure.error;
  return succeeded;
}

export function unreadable(message: string, { line, column }: Place = {}): PuzzleError {
  const place = { ...(line && { line }), ...(column && { column }) };
  return new PuzzleError("unreadable", message, place);
}

class WrongKind extends PuzzleError {}

/** For a well-formed text that is another kind's. Any other error is reported before this one. */
export function wrongKind(message: string, place: Place = {}): PuzzleError {
  return new WrongKind("unreadable", message, place);
}

export function lossy(message: string): PuzzleError {
  return new PuzzleError("lossy", message);
}

/** The same error at another place. */
export function moved({ code, message, choices, draft }: PuzzleError, place: Place): PuzzleError {
  return new PuzzleError(code, message, place, choices, draft);
}

/** The same error, at a place in the text if it had none. */
export function placed(error: PuzzleError, place: Place): PuzzleError {
  return error.place.line === undefined ? moved(error, { ...place, ...error.place }) : error;
}
