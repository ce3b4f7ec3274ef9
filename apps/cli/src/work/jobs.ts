import type { NQueensMethod } from "@gridwright/core";
import { countNQueensPart, type NQueensPart } from "@gridwright/core/internal";

/** Each job works on a chunk of a batch's items. It is loaded on demand, in whichever thread runs it. */
const JOBS = {
  generate: async () => (await import("../reports/generate.ts")).generatePieces,
  practice: async () => (await import("../reports/practice.ts")).practicePieces,
  solve: async () => (await import("../reports/solve.ts")).solvePieces,
  explain: async () => (await import("../reports/explain.ts")).explainPieces,
  convert: async () => (await import("../reports/convert.ts")).convertPieces,
  countQueens: async () => countQueens,
};

function countQueens(parts: readonly NQueensPart[], method: NQueensMethod): number[] {
  return parts.map((part) => countNQueensPart(part, method));
}

export type JobName = keyof typeof JOBS;
type Job<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
export type ItemOf<Name extends JobName> = Parameters<Job<Name>>[0][number];
export type SettingsOf<Name extends JobName> = Parameters<Job<Name>>[1];
export type ResultOf<Name extends JobName> = Awaited<ReturnType<Job<Name>>>[number];

export interface Chunk {
  readonly results: readonly unknown[];
  readonly ms: number;
}

export async function runChunk(
  name: JobName,
  items: readonly unknown[],
  settings: unknown,
): Promise<Chunk> {
  const job = await JOBS[name]();
  const startedAt = performance.now();
  const results = await job(items as never, settings as never);
  return { results, ms: performance.now() - startedAt };
}
