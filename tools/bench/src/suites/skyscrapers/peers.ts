import { readPuzzle, type SkyscrapersPuzzle } from "@gridwright/core";
import { readCorpus } from "@gridwright/testing";
import { ensure, runPeer } from "../../harness.ts";
import { mean } from "../../statistics.ts";

export const TOWERS = "sgt-towers";
/** Easiest first, each with its letter in a parameter string. */
export const TOWERS_LEVELS = { easy: "e", hard: "h", extreme: "x", unreasonable: "u" } as const;
export type TowersLevel = keyof typeof TOWERS_LEVELS;

interface TowersOrder {
  readonly size: number;
  readonly level: TowersLevel;
  readonly count: number;
  readonly seed: number;
}

function runTowers({ size, level, count, seed }: TowersOrder, ...flags: string[]): string[] {
  const parameters = `${size}d${TOWERS_LEVELS[level]}#${seed}`;
  const { stdout } = runPeer(TOWERS, [...flags, "--generate", `${count}`, parameters]);
  const lines = stdout.trim().split("\n");
  ensure(lines.length === count, `${TOWERS} ${parameters}`);
  return lines;
}

export function towersBoards(order: TowersOrder): SkyscrapersPuzzle[] {
  const puzzles = runTowers(order).map((id) => readPuzzle(id, { kind: "skyscrapers" }).puzzle);
  return puzzles.filter((puzzle) => puzzle.kind === "skyscrapers");
}

/** For one board, by the program's own clock, which leaves out its start. */
export function towersMs(order: TowersOrder): number {
  return mean(
    runTowers(order, "--time-generation").map((line) => 1000 * Number(line.split(": ")[1])),
  );
}

export function corpusBoards(): (SkyscrapersPuzzle & { readonly source: string })[] {
  const lines = readCorpus<SkyscrapersPuzzle & { source: string }>("skyscrapers.jsonl");
  return lines.map((line) => ({ ...line, kind: "skyscrapers" }));
}
