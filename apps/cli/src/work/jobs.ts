/** Work on one item of a batch. Each is loaded on demand, in whichever thread runs it. */
const JOBS = {
  generate: async () => (await import("../reports/generate.ts")).generatePieces,
  practice: async () => (await import("../reports/practice.ts")).practicePieces,
  solve: async () => (await import("../reports/solve.ts")).solvePieces,
  explain: async () => (await import("../reports/explain.ts")).explainPieces,
  convert: async () => (await import("../reports/convert.ts")).convertPieces,
  countQueens: async () => (await import("../nqueens/count-part.ts")).countPart,
};

export type JobName = keyof typeof JOBS;
type Job<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
export type ItemOf<Name extends JobName> = Parameters<Job<Name>>[0];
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
  const results: unknown[] = [];
  for (const item of items) {
    for (const result of await job(item as never, settings as never)) results.push(result);
  }
  return { results, ms: performance.now() - startedAt };
}
