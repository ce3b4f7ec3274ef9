import { bitsOf, highestBit, lowestBit } from "../../../grid/bits.ts";
import { cellName, listOf } from "../../../grid/wording.ts";
import { clauseList, valueList } from "../../../latin/phrases.ts";
import { ANY_VALUE, type Words } from "../../../reasoning/strategy.ts";
import { canShow, narrowBySight } from "../sight.ts";
import { type CluedGrid, clueStrategy, clueWords, mustShow, type View } from "./clued-grid.ts";

const MOST_EASY_GAPS = 2;

/** The numbers of towers that a line might show, as a mask in which bit `n` stands for `n`. */
function possibleCounts(line: Int32Array): number {
  let counts = 0;
  for (let count = 1; count <= line.length; count++) {
    if (canShow(line, count)) counts |= 1 << count;
  }
  return counts;
}

/** What a line would do with these counts, of which `clue` is not one: "show at most 2". */
function miss(counts: number, clue: number): string {
  if (counts === 0) return "have to repeat a height";
  const [fewest, most] = [lowestBit(counts), highestBit(counts)];
  if (most < clue) return `show ${fewest === most ? "only" : "at most"} ${most}`;
  if (fewest > clue && fewest < most) return `show at least ${fewest}`;
  return `show ${listOf(bitsOf(counts), "or")}`;
}

function miscountWords(grid: CluedGrid, view: View, place: number, lost: number): () => Words {
  return () => {
    const { layout } = grid;
    const countsWith = (heights: number) => possibleCounts(grid.lineOf(view).with(place, heights));
    const lostWith = (counts: number) =>
      bitsOf(lost).reduce((mask, bit) => mask | (countsWith(1 << bit) & counts ? 1 << bit : 0), 0);
    const tooMany = lostWith(-1 << view.count);
    const tooFew = lostWith(-1) & ~tooMany;
    const cell = cellName(layout.shape, view.cells[place]);
    const outcomes = [tooFew, tooMany, lost & ~tooFew & ~tooMany]
      .filter((heights) => heights !== 0)
      .map((heights) => {
        const outcome = miss(countsWith(heights), view.count);
        return `${outcome} if ${cell} were ${valueList(layout, heights, "or")}`;
      });
    const brief = `${mustShow(view)}, but cannot if ${cell} is ${valueList(layout, lost, "or")}`;
    return { ...clueWords([view], `${mustShow(view)}, but would ${clauseList(outcomes)}`), brief };
  };
}

/** One cell at a time, the nearest first, so that the sentence can say what goes wrong. */
function countTowers(grid: CluedGrid, view: View): boolean {
  const { cells, count } = view;
  const line = grid.lineOf(view);
  if (!narrowBySight(line, count)) return false;
  for (let place = 0; place < cells.length; place++) {
    const lost = grid.candidates[cells[place]] & ~line[place];
    if (lost === 0) continue;
    grid.observer?.because(cells, ANY_VALUE, miscountWords(grid, view, place, lost));
    return grid.remove(cells[place], lost);
  }
  return false;
}

/** Whether the tallest is placed, with so few empty cells in front that they can be tried by eye. */
function isShortCount({ values }: CluedGrid, { cells }: View): boolean {
  let gaps = 0;
  for (let place = 0; place < cells.length && gaps <= MOST_EASY_GAPS; place++) {
    if (values[cells[place]] === cells.length) return gaps > 0;
    if (values[cells[place]] === 0) gaps++;
  }
  return false;
}

export const shortCount = clueStrategy(
  {
    name: "short-count",
    title: "Counting up to the tallest",
    grade: "easy",
    lesson:
      "Once the tallest tower of a line is placed, its clue sees nothing behind it. If only one or two cells in front are empty, try each height there and count the towers in view. Rule out the heights that give the wrong count.",
  },
  (grid, view) => isShortCount(grid, view) && countTowers(grid, view),
);

export const visibleCount = clueStrategy(
  {
    name: "visible-count",
    title: "Counting what is visible",
    grade: "medium",
    lesson:
      "Pick a clue and one cell of its line, and imagine a height there. Count the fewest and the most towers that the line could then show. If the clue cannot be met, rule that height out.",
  },
  countTowers,
);
