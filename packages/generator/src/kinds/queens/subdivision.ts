import type { Difficulty } from "@gridwright/core";
import { countBits, lowestBit } from "@gridwright/core/internal";
import type { Random } from "../../random.ts";
import { Walls } from "./appearance.ts";
import { randomQueens, tradingPartners } from "./arrangement.ts";
import { Grader } from "./grading.ts";
import type { Picture } from "./pictures.ts";
import { areaOf, copy, flood, holds, type Shape } from "./shapes.ts";

/** What each fault in the look of a board costs. */
const LOOK_COST = { stroke: 4, unmatchedWall: 1, excessCell: 2, strayCell: 16 };

/** What it costs to be short of the grade: too easy, unfinished, or plainly without a unique solution. */
const SOLVE_COST = { tooEasy: 50, mostRelief: 25, unfinished: 50, anySwap: 120, swap: 20 };

/** While the grade is sought, the look counts for this much. */
const LOOK_WEIGHT = 0.25;

/** The share of moves that may cross the picture's lines. The upper grades are rare without any. */
const STRAY_CHANCE = 0.15;

/** By area: a region of one or two cells gives its queen away. */
const SMALL_REGION_COST = [0, 90, 40, 5];

/** The most that one move may add to the cost: while the grade is sought, and at the start of polishing. */
const SLACK = { seeking: 8, polishing: 24 };

/** Moves for each cell: to be rid of swaps, to reach the grade, and then to improve the look. */
const ROUNDS = { swaps: 2, seeking: 10, polishing: 16 };

/** Queens of which each area has at least one, and the subject no more. */
function queensFor({ areas, subject }: Picture, size: number, random: Random): number[] | null {
  const suits = (columns: readonly number[]) =>
    areas.every((area) => {
      let queens = 0;
      for (let row = 0; row < size; row++) queens += (area[row] >> columns[row]) & 1;
      return area === subject ? queens === 1 : queens > 0 && areaOf(area) >= 3 * queens - 1;
    });
  return randomQueens(size, null, suits, random);
}

/** A picture's areas, divided among their queens. A region is known by the row of its queen. */
class Subdivision {
  readonly regions: Shape[];
  private readonly picture: Picture;
  private readonly columns: readonly number[];
  private readonly partners: readonly number[];
  private readonly areaOfRegion: Shape[];
  private readonly guides: Walls;
  private readonly walls: Walls;
  private readonly before: [Shape, Shape];
  private readonly room: Shape;
  private readonly taken: Shape;
  private moved = [0, 0];

  constructor(picture: Picture, columns: readonly number[], random: Random) {
    const size = columns.length;
    const blank = () => new Int32Array(size);
    this.picture = picture;
    this.columns = columns;
    this.partners = tradingPartners(columns);
    this.before = [blank(), blank()];
    this.room = blank();
    this.taken = blank();
    this.walls = new Walls(size);
    this.guides = new Walls(size);
    this.guides.outline(picture.areas);
    this.areaOfRegion = columns.map(
      (column, row) => picture.areas.find((area) => holds(area, { row, column })) ?? blank(),
    );
    this.regions = columns.map((column, row) => blank().fill(1 << column, row, row + 1));
    this.grow(random);
  }

  /** Moves a window of one region's cells to a region beside it; false if none would move. */
  move(random: Random): boolean {
    const { regions, room, taken, columns } = this;
    const size = regions.length;
    const taker = random.below(size);
    const mayStray = random.fraction() < STRAY_CHANCE;
    for (let row = 0; row < size; row++) room[row] = this.fringe(taker, row, mayStray);
    let skips = random.below(areaOf(room));
    let row = 0;
    for (; row < size && skips >= countBits(room[row]); row++) skips -= countBits(room[row]);
    if (row === size) return false;
    const column = random.bit(room[row]);
    let giver = 0;
    while (((regions[giver][row] >> column) & 1) === 0) giver++;

    const reach = mayStray ? 1 : 1 + random.below(4);
    const [top, bottom] = [row - random.below(reach), row + random.below(reach)];
    const left = Math.max(column - random.below(reach), 0);
    const window = (2 << (column + random.below(reach))) - (1 << left);
    for (let line = 0; line < size; line++) {
      room[line] = line >= top && line <= bottom ? regions[giver][line] & window : 0;
    }
    flood(room, row, column, taken);
    if ((taken[giver] >> columns[giver]) & 1) return false;

    this.moved = [giver, taker];
    copy(regions[giver], this.before[0]);
    copy(regions[taker], this.before[1]);
    // Cells that are cut off from their queen go too, so every region stays connected.
    for (let line = 0; line < size; line++) room[line] = regions[giver][line] & ~taken[line];
    flood(room, giver, columns[giver], regions[giver]);
    for (let line = 0; line < size; line++) {
      regions[taker][line] |= this.before[0][line] & ~regions[giver][line];
    }
    return true;
  }

  undo(): void {
    copy(this.before[0], this.regions[this.moved[0]]);
    copy(this.before[1], this.regions[this.moved[1]]);
  }

  /** The pairs of queens that could trade columns, each of which is a second solution. */
  countSwaps(): number {
    const { regions, columns } = this;
    let swaps = 0;
    for (let row = 1; row < columns.length; row++) {
      const own = regions[row];
      for (let rest = this.partners[row] & ((1 << row) - 1); rest !== 0; rest &= rest - 1) {
        const other = lowestBit(rest);
        const byRows = (own[row] >> columns[other]) & (regions[other][other] >> columns[row]);
        const byColumns = (own[other] >> columns[row]) & (regions[other][row] >> columns[other]);
        swaps += (byRows | byColumns) & 1;
      }
    }
    return swaps;
  }

  /** The cells that are outside their region's area, and so spoil the picture. */
  strayCells(): number {
    const { regions, areaOfRegion } = this;
    let strays = 0;
    for (let region = 0; region < regions.length; region++) {
      for (let row = 0; row < regions.length; row++) {
        strays += countBits(regions[region][row] & ~areaOfRegion[region][row]);
      }
    }
    return strays;
  }

  costOfLook(): number {
    const { walls, regions, picture } = this;
    const ample = Math.floor((regions.length * regions.length) / 3);
    let cost = LOOK_COST.strayCell * this.strayCells();
    for (const region of regions) {
      const area = areaOf(region);
      if (area < SMALL_REGION_COST.length) cost += SMALL_REGION_COST[area];
      cost += LOOK_COST.excessCell * Math.max(area - ample, 0);
    }
    walls.outline(regions);
    const unmatched = picture.symmetry ? walls.unmatched(picture.symmetry) : 0;
    return (
      cost + LOOK_COST.stroke * walls.strokesOff(this.guides) + LOOK_COST.unmatchedWall * unmatched
    );
  }

  /** The cells of a row that are beside a region, and in its area unless it may stray. */
  private fringe(region: number, row: number, mayStray = false): number {
    const cells = this.regions[region];
    const above = row > 0 ? cells[row - 1] : 0;
    const below = row + 1 < cells.length ? cells[row + 1] : 0;
    const near = above | below | (cells[row] << 1) | (cells[row] >> 1);
    return (
      near & ~cells[row] & (mayStray ? (1 << cells.length) - 1 : this.areaOfRegion[region][row])
    );
  }

  private grow(random: Random): void {
    const { regions, room } = this;
    const size = regions.length;
    const claimed = Int32Array.from(this.columns, (column) => 1 << column);
    while (areaOf(claimed) < size * size) {
      const region = random.below(size);
      for (let row = 0; row < size; row++) room[row] = this.fringe(region, row) & ~claimed[row];
      for (let row = 0; row < size; row++) {
        regions[region][row] |= room[row];
        claimed[row] |= room[row];
      }
    }
  }
}

/**
 * 0 for a board of the grade; otherwise more, the further it seems from being one. It stops short
 * of the reasoner when it can, since that takes most of the time.
 */
function costOfSolve(board: Subdivision, grader: Grader, difficulty: Difficulty): number {
  const swaps = board.countSwaps();
  if (swaps > 0) return SOLVE_COST.anySwap + SOLVE_COST.swap * swaps;
  const grade = grader.grade();
  if (grade === difficulty) return 0;
  if (grade !== null)
    return SOLVE_COST.tooEasy - Math.min(grader.hardness / 5, SOLVE_COST.mostRelief);
  return Math.min(SOLVE_COST.unfinished + grader.openCells, SOLVE_COST.anySwap - 1);
}

/** Divides a picture into the regions of a board of the grade, by threshold accepting. */
export function subdivide(
  picture: Picture,
  size: number,
  difficulty: Difficulty,
  random: Random,
): Shape[] | null {
  const columns = queensFor(picture, size, random);
  if (!columns) return null;
  const board = new Subdivision(picture, columns, random);
  const grader = new Grader(board.regions, columns, difficulty);
  let solve = costOfSolve(board, grader, difficulty);
  let look = board.costOfLook();
  for (let moves = 0; solve > 0; moves++) {
    const rounds = solve >= SOLVE_COST.anySwap ? ROUNDS.swaps : ROUNDS.seeking;
    if (moves >= rounds * size * size) return null;
    if (!board.move(random)) continue;
    const trialLook = board.costOfLook();
    const allowance = solve + (look - trialLook) * LOOK_WEIGHT + random.below(SLACK.seeking);
    const trialSolve = allowance < 0 ? 0 : costOfSolve(board, grader, difficulty);
    if (trialSolve <= allowance) [solve, look] = [trialSolve, trialLook];
    else board.undo();
  }
  const moves = ROUNDS.polishing * size * size;
  for (let left = moves; left > 0; left--) {
    if (!board.move(random)) continue;
    const trialLook = board.costOfLook();
    const isKept = trialLook <= look + random.below((SLACK.polishing * left) / moves);
    if (isKept && costOfSolve(board, grader, difficulty) === 0) look = trialLook;
    else board.undo();
  }
  return board.strayCells() <= size / 3 ? board.regions : null;
}
