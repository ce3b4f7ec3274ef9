import type { Cell, Position } from "../../grid/board.ts";
import { cellList, counted } from "../../grid/wording.ts";
import type { Rules, Violation } from "../kind.ts";
import { CROSS, form, housesOf, STAR, type StarsPuzzle, touchingCells } from "./puzzle.ts";

export const inWords = (count: number) => ["no", "one", "two", "three"][count] ?? `${count}`;

function starsAmong(cells: Iterable<Cell>, position: Position): Cell[] {
  return [...cells].filter((cell) => position[cell] === STAR);
}

function violations(puzzle: StarsPuzzle, position: Position): Violation[] {
  const shape = form.shape(puzzle);
  const houses = housesOf(puzzle);
  const crowded = houses.flatMap(({ sort, label, cells }) => {
    const stars = starsAmong(cells, position);
    if (stars.length <= puzzle.stars) return [];
    const text = `${sort} ${label} has ${stars.length} stars, at ${cellList(shape, stars)}`;
    return [{ rule: `stars-per-${sort}`, text, cells: stars }];
  });
  const touching = starsAmong(position.keys(), position).flatMap((cell) =>
    starsAmong(touchingCells(puzzle.size)[cell], position)
      .filter((other) => other > cell)
      .map((other) => ({
        rule: "no-touching",
        text: `the stars at ${cellList(shape, [cell, other])} touch`,
        cells: [cell, other],
      })),
  );
  // In a full answer every clash leaves some house short, which would only repeat the fault.
  if (crowded.length + touching.length > 0) return [...crowded, ...touching];
  return houses.flatMap(({ sort, label, cells }) => {
    const room = cells.filter((cell) => position[cell] !== CROSS).length;
    const text = `${sort} ${label} needs ${inWords(puzzle.stars)} stars, but has only ${counted(room, "cell")} left for them`;
    return room < puzzle.stars ? [{ rule: "no-room", text, cells }] : [];
  });
}

const VALUES = [
  { value: CROSS, name: "cross" },
  { value: STAR, name: "star" },
];

export const rules: Rules<StarsPuzzle> = {
  cross: CROSS,
  title: ({ stars }) => (stars === 2 ? "Star Battle" : "Triple Star Battle"),
  describe: ({ stars }) => [
    `Place ${inWords(stars)} stars in each row, each column and each region.`,
    "No two stars may touch, not even at a corner.",
  ],
  values: () => VALUES,
  violations,
  remaining: ({ size, stars }, position) =>
    Math.max(size * stars - starsAmong(position.keys(), position).length, 0),
  rivals: ({ size }, { cell, value }) => (value === STAR ? touchingCells(size)[cell] : []),
  excluded: (puzzle, position) =>
    [
      ...starsAmong(position.keys(), position).flatMap((cell) => touchingCells(puzzle.size)[cell]),
      ...housesOf(puzzle).flatMap(({ cells }) =>
        starsAmong(cells, position).length >= puzzle.stars ? cells : [],
      ),
    ].filter((cell) => position[cell] !== STAR),
};
