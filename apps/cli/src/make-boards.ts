import { PuzzleError } from "@gridwright/core";
import {
  type BatchRequest,
  type BookPlan,
  type PackRequest,
  type PracticeRequest,
  writeReprintCode,
} from "@gridwright/generator";
import {
  batchesOf,
  batchesOfBook,
  byRating,
  createDistinctFilter,
  inRisingOrder,
  isRange,
} from "@gridwright/generator/internal";
import { EXIT } from "./exit.ts";
import type { Piece } from "./formats/piece.ts";
import { refuseTooMany } from "./formats/writers.ts";
import { amount, complain, duration, note } from "./io/terminal.ts";
import { Output, type OutputFlags, outputStyleOf } from "./output.ts";
import type { BoardPiece } from "./reports/generate.ts";
import { runInOrder } from "./work/in-order.ts";

export interface MakeFlags extends OutputFlags {
  readonly jobs: number;
}

type Request = PackRequest | BookPlan;

const GROUP_SIZE = 1000;

/** With `distinct` the indexes have no end, since the number of repeats is not known. */
function* indexGroups({
  index = 0,
  count,
  distinct,
}: Pick<BatchRequest, "index" | "count" | "distinct">): Generator<number[]> {
  const end = distinct ? Number.MAX_SAFE_INTEGER : index + count;
  for (let first = index; first < end; first += GROUP_SIZE) {
    yield Array.from({ length: Math.min(GROUP_SIZE, end - first) }, (_, offset) => first + offset);
  }
}

/** Makes a batch on all threads, and hands its pieces to `take` in order. */
async function makeBatch(
  request: BatchRequest,
  flags: MakeFlags,
  isNew: (fingerprint: string) => boolean,
  take: (pieces: readonly BoardPiece[]) => Promise<void> | void,
): Promise<void> {
  let wanted = request.count;
  await runInOrder({
    job: "generate",
    settings: { request, outputStyle: outputStyleOf(flags) },
    threads: flags.jobs,
    groups: indexGroups(request),
    async take(pieces) {
      const kept: BoardPiece[] = [];
      try {
        for (const piece of pieces) {
          if (kept.length === wanted) break;
          if (piece.fingerprint === undefined || isNew(piece.fingerprint)) kept.push(piece);
        }
      } finally {
        wanted -= kept.length;
        await take(kept);
      }
      return wanted > 0;
    },
  });
}

/** In a PDF, a section's first board carries its title. */
function asSection([first, ...rest]: readonly Piece[], section = ""): Piece[] {
  const { body } = first;
  const isBoard = typeof body === "object" && "puzzle" in body;
  return [isBoard ? { ...first, body: { ...body, section } } : first, ...rest];
}

async function fill(
  output: Output,
  request: Request,
  total: number,
  flags: MakeFlags,
): Promise<void> {
  const isNew = createDistinctFilter("sections" in request || request.designed);
  let made = 0;
  async function collect(batches: readonly BatchRequest[]): Promise<BoardPiece[][]> {
    const lists = batches.map((): BoardPiece[] => []);
    for (const [place, batch] of batches.entries()) {
      await makeBatch(batch, flags, isNew, (pieces) => {
        lists[place].push(...pieces);
        made += pieces.length;
        output.showProgress(made, made / total);
      });
    }
    return lists;
  }

  if ("sections" in request) {
    for (const [place, batches] of batchesOfBook(request).entries()) {
      const pieces = inRisingOrder(await collect(batches));
      await output.add(asSection(pieces, request.sections[place].title), made / total);
    }
  } else if (isRange(request.difficulty)) {
    await output.add((await collect(batchesOf(request))).flat().sort(byRating), 1);
  } else {
    const [batch] = batchesOf(request);
    await makeBatch(batch, flags, isNew, (pieces) =>
      output.add(pieces, (output.count + pieces.length) / total),
    );
  }
}

/** `pickedSeed` is reported once the request is known to be sound. */
export async function makeBoards(
  request: Request,
  flags: MakeFlags,
  pickedSeed?: string,
): Promise<void> {
  const code = writeReprintCode(request);
  const parts =
    "sections" in request ? request.sections.flatMap((section) => section.parts) : [request];
  const total = parts.reduce((sum, { count }) => sum + count, 0);
  refuseTooMany(flags.out, flags.format, total);
  if (pickedSeed !== undefined) note(`Seed: ${pickedSeed}`);
  const book = flags.book ?? "sections" in request;
  const startedAt = performance.now();
  const output = await Output.write({ ...flags, code, book }, "boards", async (output) => {
    try {
      await fill(output, request, total, flags);
    } catch (error) {
      // When distinct boards run out, a plain batch keeps those it has. A book or a pack fails.
      const isPlain = !("sections" in request || isRange(request.difficulty));
      if (!(isPlain && error instanceof PuzzleError && error.code === "gave-up")) throw error;
      complain(error.message);
      output.exit = EXIT.gaveUp;
    }
  });
  output.remark(
    `Made ${amount(output.count, "board")} in ${duration(performance.now() - startedAt)}.`,
  );
}

export async function makePractice(
  request: PracticeRequest,
  count: number,
  flags: MakeFlags,
): Promise<void> {
  refuseTooMany(flags.out, flags.format, count);
  await Output.write(flags, "positions", (output) =>
    runInOrder({
      job: "practice",
      settings: { request, outputStyle: outputStyleOf(flags) },
      threads: flags.jobs,
      groups: indexGroups({ index: request.index, count }),
      take: (pieces) => output.add(pieces, (output.count + pieces.length) / count).then(() => true),
    }),
  );
}
