import { DIFFICULTIES, type Puzzle, puzzleInfo } from "@gridwright/core";
import { orientations } from "@gridwright/core/internal";
import { regionAreas } from "@gridwright/core/internal/queens";
import {
  type Generated,
  generate,
  OFFERS,
  type PuzzleFrom,
  type RecipeName,
  WEEKDAYS,
} from "@gridwright/generator";
import { printTable, type Suite } from "../harness.ts";
import { median } from "../statistics.ts";
import { KINDS, printBySize, SEEDS, sample } from "./tails.ts";

const TARGET_MS = 1000;

const percent = (share: number) => `${Math.round(100 * share)}%`;

function shareOf<Board>(boards: readonly Board[], holds: (board: Board) => boolean): string {
  return percent(boards.filter(holds).length / boards.length);
}

function isSymmetric({ size, grid, equal = [], opposite = [] }: PuzzleFrom<"tango">): boolean {
  const givens = [...grid.join("")].flatMap((symbol, cell) => (symbol === "." ? [] : [[cell]]));
  const signs = [...equal, ...opposite].map((pair) =>
    pair.map(([row, column]) => row * size + column),
  );
  const [own, ...images] = orientations({ rows: size, columns: size }).map(({ sources }) =>
    String(
      [...givens, ...signs]
        .map((cells) =>
          cells
            .map((cell) => sources[cell])
            .sort()
            .join("-"),
        )
        .sort(),
    ),
  );
  return images.includes(own);
}

function printLooks(made: ReadonlyMap<RecipeName, readonly Puzzle[]>): void {
  const of = <Name extends RecipeName>(kind: Name, least: number, most = least) =>
    (made.get(kind) ?? []).filter((board) => {
      const { rows } = puzzleInfo(board);
      return rows >= least && rows <= most;
    }) as PuzzleFrom<Name>[];
  const queens = of("queens", 7, 9);
  const largest = queens.map((board) => Math.max(...regionAreas(board)) / board.size ** 2);
  const hasNoGiven = ({ grid }: PuzzleFrom<"skyscrapers">) => !grid.flat().some(Boolean);
  const rows = [
    [
      "Tango 6×6: givens and signs share a symmetry",
      shareOf(of("tango", 6), isSymmetric),
      "at least 70%",
    ],
    [
      "Queens 7–9: has a two-cell region",
      shareOf(queens, (board) => regionAreas(board).includes(2)),
      "at most 35%",
    ],
    ["Queens 7–9: largest region, median", percent(median(largest)), "at most 36%"],
    ["Skyscrapers 5×5: no given cell", shareOf(of("skyscrapers", 5), hasNoGiven), "at least 90%"],
  ];
  printTable(
    ["Looks", "Designed", "Target"],
    rows.filter(([, value]) => !value.includes("NaN")),
  );
}

/** Times every size and grade that the bot offers, and gives the boards. */
function printTimes(kind: RecipeName): Generated[] {
  const made: Generated[] = [];
  printBySize(kind, OFFERS[kind].practiceSizes, (size, difficulty) => {
    const { boards, time } = sample({ kind, size, difficulty, designed: true }, TARGET_MS);
    made.push(...boards.slice(0, SEEDS));
    return time;
  });
  return made;
}

/** Ratings that divide the week so that each day is left as many of its grade's boards as can be. */
function suggestedRatings(kind: RecipeName): number[] {
  const grades = DIFFICULTIES.map((grade) => {
    const order = OFFERS[kind].daily[grade];
    return Array.from(
      { length: SEEDS },
      (_, index) => generate({ kind, ...order, seed: "week", index, designed: true }).rating ?? 0,
    );
  });
  const days = WEEKDAYS.map((_, day) => grades[day >> 1]);
  for (let share = 0.5; ; share -= 0.02) {
    let least = 0;
    const limits = days.map((ratings) => {
      const above = ratings.filter((rating) => rating >= least).sort((a, b) => a - b);
      const enough = above[Math.ceil(share * ratings.length) - 1] ?? Number.NaN;
      least = Math.round(10 * enough + 1) / 10;
      return least;
    });
    if (!Number.isNaN(least) || share < 0.03) return limits.slice(0, -1);
  }
}

function weekRow(kind: RecipeName): string[] {
  const days = WEEKDAYS.map((weekday) => sample({ kind, weekday }, TARGET_MS));
  const ratings = days.map(({ boards }) => boards.map(({ rating }) => rating ?? 0));
  const rises = (week: number) =>
    ratings.every((day, at) => at === 0 || day[week] > ratings[at - 1][week]);
  const cells = days.map(({ time }, day) => `${median(ratings[day]).toFixed(1)}; ${time}`);
  return [OFFERS[kind].title, ...cells, shareOf([...ratings[0].keys()].slice(0, SEEDS), rises)];
}

export const designed: Suite = {
  name: "designed",
  about: `looks, and median / p99 time, of the designed boards that the bot offers; ${SEEDS} seeds each`,
  run() {
    printLooks(new Map(KINDS.map((kind) => [kind, printTimes(kind)])));
  },
};

export const dailies: Suite = {
  name: "dailies",
  about: `rating, and median / p99 time, of the boards that the bot posts; ${SEEDS} weeks`,
  run() {
    printTable(["Daily: rating; time", ...WEEKDAYS, "Weeks that rise"], KINDS.map(weekRow));
  },
};

export const weekRatings: Suite = {
  name: "week-ratings",
  about: "suggests each recipe's weekRatings, from the ratings of its designed boards",
  run() {
    printTable(
      ["Recipe", "weekRatings"],
      KINDS.map((kind) => [kind, `[${suggestedRatings(kind).join(", ")}]`]),
    );
  },
};
