import { PuzzleError } from "@gridwright/core";
import type { BatchRequest } from "@gridwright/generator";
import { createDistinctFilter, writeReprintCode } from "@gridwright/generator/internal";
import { EXIT } from "./exit.ts";
import type { Piece } from "./formats/piece.ts";
import { refuseTooMany } from "./formats/writers.ts";
import { amount, complain, duration } from "./io/terminal.ts";
import { lookOf, Output, type OutputFlags } from "./output.ts";
import { runInOrder } from "./work/in-order.ts";

export interface MakeFlags extends OutputFlags {
  readonly jobs: number;
}

const LOT = 1000;

/** With `distinct`, nobody knows how many boards it will take. */
function* indexLots({ index = 0, count, distinct }: BatchRequest): Generator<number[]> {
  const end = distinct ? Number.MAX_SAFE_INTEGER : index + count;
  for (let first = index; first < end; first += LOT) {
    yield Array.from({ length: Math.min(LOT, end - first) }, (_, offset) => first + offset);
  }
}

async function fill(output: Output, request: BatchRequest, flags: MakeFlags): Promise<void> {
  const isNew = createDistinctFilter();
  await runInOrder({
    job: "generate",
    settings: { request, look: lookOf(flags) },
    threads: flags.jobs,
    lots: indexLots(request),
    async take(pieces) {
      const kept: Piece[] = [];
      try {
        for (const piece of pieces) {
          if (output.count + kept.length === request.count) break;
          if (piece.fingerprint === undefined || isNew(piece.fingerprint)) kept.push(piece);
        }
      } finally {
        await output.add(kept, (output.count + kept.length) / request.count);
      }
      return output.count < request.count;
    },
  });
}

export async function makeBoards(request: BatchRequest, flags: MakeFlags): Promise<void> {
  const code = writeReprintCode(request);
  refuseTooMany(flags.out, flags.format, request.count);
  const startedAt = performance.now();
  const output = await Output.write({ ...flags, code }, "boards", async (output) => {
    try {
      await fill(output, request, flags);
    } catch (error) {
      // The boards made before a size ran out are sound, and are kept.
      if (!(error instanceof PuzzleError && error.code === "gave-up")) throw error;
      complain(error.message);
      output.exit = EXIT.gaveUp;
    }
  });
  output.remark(
    `Made ${amount(output.count, "board")} in ${duration(performance.now() - startedAt)}.`,
  );
}
