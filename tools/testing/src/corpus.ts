import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

function workspaceRoot(folder: string): string {
  const isRoot = existsSync(join(folder, "pnpm-workspace.yaml")) || dirname(folder) === folder;
  return isRoot ? folder : workspaceRoot(dirname(folder));
}

export function workspacePath(...parts: string[]): string {
  return join(workspaceRoot(process.cwd()), ...parts);
}

/** A path in the optional folder of reference data beside the checkout. It may not exist. */
export function referencePath(...parts: string[]): string {
  return workspacePath("..", "shared", ...parts);
}

export function corpusPath(...parts: string[]): string {
  return referencePath("corpus", ...parts);
}

export const hasCorpus = existsSync(corpusPath());

/** The lines of a corpus file such as `queens.jsonl`; none when the corpus is absent. */
export function readCorpus<Line = Record<string, unknown>>(file: string): Line[] {
  if (!hasCorpus) return [];
  const lines = readFileSync(corpusPath(file), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}
