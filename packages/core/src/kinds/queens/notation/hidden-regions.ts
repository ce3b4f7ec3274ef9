import { type Cell, inRows } from "../../../grid/board.ts";
import { cellName, listOf } from "../../../grid/wording.ts";
import { unreadable } from "../../../notation/attempt.ts";
import { neighboursOf } from "../../../regions/board.ts";
import { LIMITS } from "../../../validation/limits.ts";
import { form, QUEEN, type QueensPuzzle } from "../puzzle.ts";
import { solver } from "../solver.ts";
import type { Drawn } from "./marks.ts";

/** Second guesses are tried one cell at a time, and share the steps of one trial. */
const MOST_SECOND_GUESSES = 16;

function hiddenCells(cells: readonly Drawn[]): Cell[] {
  return cells.flatMap(({ region }, cell) => (region === undefined ? cell : []));
}

/** The regions beside a cell, each once. The one on most sides is first, or else the one above or below. */
function regionsAround(cells: readonly Drawn[], size: number, cell: number): string[] {
  const around = neighboursOf(size, cell).sort((a, b) => Math.abs(b - cell) - Math.abs(a - cell));
  const regions = around.flatMap((other) => cells[other].region ?? []);
  const sidesOn = (region: string) => regions.filter((other) => other === region).length;
  return [...new Set(regions)].sort((first, second) => sidesOn(second) - sidesOn(first));
}

/** Names for the regions that lie wholly under a mark. */
function unseenRegions(seen: ReadonlySet<string>, size: number): string[] {
  const names = [...seen].every((name) => /^\d+$/.test(name))
    ? Array.from({ length: size + 1 }, (_, index) => String((index + 1) % (size + 1)))
    : [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  return names
    .filter((name) => !seen.has(name) && !seen.has(name.toLowerCase()))
    .slice(0, Math.max(0, size - seen.size));
}

/**
 * The region of every cell, where queens were written over some. Each goes to a region beside it,
 * and to a region of its own wherever that can be done, so that a right answer is found right.
 */
export function withHiddenRegions(cells: readonly Drawn[], size: number): string[] {
  const cross = cells.find(({ region, mark }) => region === undefined && mark !== QUEEN);
  const message = "A cross hides this cell's region. Paste the board without crosses.";
  if (cross) throw unreadable(message, cross.token);
  const unseen = unseenRegions(new Set(cells.flatMap(({ region }) => region ?? [])), size);
  const optionsOf = (cell: number) => [...regionsAround(cells, size, cell), ...unseen];
  const holders = new Map<string, number>();

  function claim(cell: number, tried: Set<string>): boolean {
    const isFree = (region: string) => !holders.has(region) && !unseen.includes(region);
    const free = optionsOf(cell).filter(isFree);
    return [...free, ...optionsOf(cell)].some((region) => {
      if (tried.has(region)) return false;
      tried.add(region);
      const holder = holders.get(region);
      if (holder !== undefined && !claim(holder, tried)) return false;
      holders.set(region, cell);
      return true;
    });
  }

  const doubtOf = (cell: number) => regionsAround(cells, size, cell).length;
  const hidden = hiddenCells(cells);
  for (const cell of hidden.sort((first, second) => doubtOf(first) - doubtOf(second)))
    claim(cell, new Set());
  const claimed = new Map([...holders].map(([region, cell]) => [cell, region]));
  // A region that shows nowhere must lie under a queen, even if the matching gave it to none.
  for (const region of unseen.filter((name) => !holders.has(name))) {
    const cell = hidden.findLast((each) => !unseen.includes(claimed.get(each) ?? ""));
    if (cell !== undefined) claimed.set(cell, region);
  }
  return cells.map(({ region, token }, cell) => {
    const found = region ?? claimed.get(cell) ?? optionsOf(cell).at(0);
    if (found === undefined) throw unreadable("A queen hides this cell's region.", token);
    return found;
  });
}

function solutionCount(labels: readonly string[], size: number): number {
  const puzzle = form.fromJson({ regions: inRows(labels, size) });
  const options = { limit: 2, maxSteps: LIMITS.trialSteps / MOST_SECOND_GUESSES };
  const { count, gaveUp } = solver.search(puzzle, options);
  return gaveUp ? options.limit : count;
}

/** Where the guess leaves the board no solution, another region under one queen may give it one. */
export function withSecondGuess(cells: readonly Drawn[], labels: string[], size: number): string[] {
  const isShared = (cell: number) => cells.some(({ region }) => region === labels[cell]);
  const guessesFor = (cell: Cell) =>
    regionsAround(cells, size, cell).filter((other) => other !== labels[cell]);
  const others = hiddenCells(cells)
    .filter(isShared)
    .flatMap((cell) => guessesFor(cell).map((other) => labels.with(cell, other)));
  if (others.length === 0 || solutionCount(labels, size) > 0) return labels;
  const tried = others.slice(0, MOST_SECOND_GUESSES);
  return tried.find((other) => solutionCount(other, size) === 1) ?? labels;
}

/** What was taken for granted under the queens, naming each cell that could be in another region. */
export function hiddenRegionGuesses(cells: readonly Drawn[], puzzle: QueensPuzzle): string[] {
  const hidden = hiddenCells(cells);
  if (hidden.length === 0) return [];
  const letters = puzzle.regions.join("");
  const isWhollyHidden = (cell: number) =>
    cells.every(({ region }, other) => region === undefined || letters[other] !== letters[cell]);
  const guesses = hidden
    .filter((cell) => regionsAround(cells, puzzle.size, cell).length !== 1 || isWhollyHidden(cell))
    .map((cell) => `${cellName(form.shape(puzzle), cell)} in region ${letters[cell]}`);
  return [
    guesses.length === 0
      ? "a queen hides its cell's region, so each is in the region around it"
      : `a queen hides its cell's region, so a guess puts ${listOf(guesses, "and")} (write a queen beside its region, as in A*, to be sure)`,
  ];
}
