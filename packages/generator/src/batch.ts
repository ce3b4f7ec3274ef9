import { DIFFICULTIES, type Difficulty, fingerprint, PuzzleError } from "@gridwright/core";
import { counted } from "@gridwright/core/internal";
import { type Generated, generate } from "./generate.ts";
import { OFFERS, type PuzzleFrom, type RecipeName } from "./kinds/registry.ts";
import { checkSwitch, type GenerateRequest, refusal, requestOf, toOrder } from "./order.ts";

/** Every grade from one to another, such as `easy..expert`. */
export type DifficultyRange = `${Difficulty}..${Difficulty}`;

export interface BatchRequest<Name extends RecipeName = RecipeName> extends GenerateRequest<Name> {
  readonly count: number;
  /** Skip boards that repeat an earlier one turned, mirrored or relabelled. */
  readonly distinct?: boolean;
}

/** A batch that may span grades. With a range, it is sorted so that its rating never falls. */
export interface PackRequest<Name extends RecipeName = RecipeName>
  extends Omit<BatchRequest<Name>, "difficulty"> {
  readonly difficulty?: Difficulty | DifficultyRange;
}

/** A range's boards are all held in memory to be sorted. */
const MOST_SORTED = 100_000;

/** After this many repeats in a row, new boards are too rare to wait for. */
const MAX_REPEATS = { plain: 3000, designed: 200 };

/** Tells whether a fingerprint is new, and throws `gave-up` once a size and grade has run out. */
export function createDistinctFilter(designed = false): (fingerprint: string) => boolean {
  const limit = designed ? MAX_REPEATS.designed : MAX_REPEATS.plain;
  const seen = new Set<string>();
  let repeats = 0;
  return (fingerprint) => {
    repeats = seen.has(fingerprint) ? repeats + 1 : 0;
    seen.add(fingerprint);
    if (repeats < limit) return repeats === 0;
    throw new PuzzleError(
      "gave-up",
      `This size and grade has run out after ${counted(seen.size, "distinct board")}: the next ${limit} were all repeats. Try a larger size.`,
    );
  };
}

export function isRange(difficulty: unknown): difficulty is DifficultyRange {
  return typeof difficulty === "string" && /^[^.]+\.\.[^.]+$/.test(difficulty);
}

function gradesIn(request: PackRequest, range: DifficultyRange): Difficulty[] {
  const ends = range.split("..") as Difficulty[];
  const [{ size }] = ends.map((difficulty) => toOrder({ ...request, difficulty }));
  const [first, last] = ends.map((difficulty) => DIFFICULTIES.indexOf(difficulty));
  if (first > last) {
    throw refusal("difficulty", `A range runs from easier to harder: ${ends[1]}..${ends[0]}.`);
  }
  if ((request.solutions ?? 1) !== 1) {
    throw refusal("difficulty", "Fixtures have no rating, so they take one grade, not a range.");
  }
  if (request.count > MOST_SORTED) {
    throw refusal("count", `A range of grades holds at most ${MOST_SORTED} boards.`);
  }
  const offered = OFFERS[request.kind].grades[size];
  return DIFFICULTIES.slice(first, last + 1).filter((grade) => offered.includes(grade));
}

/** Checks a request, and shares its count evenly among batches of one grade each. */
export function batchesOf(request: PackRequest): BatchRequest[] {
  const difficulty = request?.difficulty;
  const grades = isRange(difficulty) ? gradesIn(request, difficulty) : [difficulty];
  for (const grade of grades) toOrder({ ...request, difficulty: grade });
  const { count, distinct, index = 0 } = request;
  checkSwitch(distinct, "distinct");
  if (!Number.isSafeInteger(count) || count < 1) {
    throw refusal("count", "The count must be a whole number, 1 or more.");
  }
  const before = (place: number) => Math.ceil((count * place) / grades.length);
  const batches = grades.map((grade, place) => ({
    ...request,
    difficulty: grade,
    index: index + before(place),
    count: before(place + 1) - before(place),
  }));
  return batches.filter((batch) => batch.count > 0);
}

export function byRating(first: Pick<Generated, "rating">, second: typeof first): number {
  return (first.rating ?? 0) - (second.rating ?? 0);
}

/** The boards of several batches in turn. Those that are `distinct` share one filter. */
export function* boardsOf(
  batches: readonly BatchRequest[],
  isNew = createDistinctFilter(batches[0].designed),
): Generator<Generated> {
  for (const batch of batches) {
    for (let index = batch.index ?? 0, made = 0; made < batch.count; index++) {
      const board = generate({ ...batch, index });
      if (batch.distinct && !isNew(fingerprint(board))) continue;
      made++;
      yield board;
    }
  }
}

function* sorted(boards: Iterable<Generated>): Generator<Generated> {
  yield* [...boards].sort(byRating);
}

/**
 * `count` boards from `index` on. They are made as they are taken, except that a range of grades is
 * made whole before its first is given. A bad request is refused at once.
 */
export function generateBatch<Name extends RecipeName>(
  request: PackRequest<Name>,
): Iterable<Generated<PuzzleFrom<Name>>>;
export function generateBatch(request: PackRequest): Iterable<Generated> {
  const boards = boardsOf(batchesOf(requestOf(request as BatchRequest) as PackRequest));
  return isRange(request.difficulty) ? sorted(boards) : boards;
}
