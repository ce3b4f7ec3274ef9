// Part of a board can be a puzzle with one solution too, so a mesh must be shown to be the whole.
import { LIMITS } from "@gridwright/core";
import { distance } from "../colour.ts";
import { median, range, shareOf, spread } from "../numbers.ts";
import { colourAt, lumaAt, type Pixels } from "../pixels.ts";
import { type Mesh, type Point, pitchOf, turned } from "./mesh.ts";
import { CROPPED } from "./ruling.ts";

/** In cells. Lines are looked for this far past the frame, and a margin that is thinner is none. */
const PAST_FRAME = [0.12, 0.2, 0.3, 0.42];
const LONGEST_SIDE = LIMITS.boardSize.patches.max;
/** In cells. Clues round a board need this much room, or some may have been cropped away. */
const CLUE_MARGIN = 0.5;
const FAINTEST_LINE = 4;
const FAINTEST_EDGE = 10;

function isInside({ width, height }: Pixels, [x, y]: Point): boolean {
  return x >= 0 && y >= 0 && x <= width && y <= height;
}

/** How much an upright line at about `x` differs from both of its sides. */
function lineAt(pixels: Pixels, mesh: Mesh, x: number, y: number): number {
  const luma = (across: number) => lumaAt(pixels, ...mesh.at(x + across, y));
  const [left, right] = [luma(-0.15), luma(0.15)];
  const contrasts = spread(-0.07, 0.07, Math.ceil(0.2 * pitchOf(mesh)))
    .map(luma)
    .map((line) => Math.max(Math.min(left, right) - line, line - Math.max(left, right)));
  return Math.max(...contrasts);
}

/** Whether the lines that reach the top of the mesh go on, from `skip` cells above it. */
function linesGoOn(pixels: Pixels, mesh: Mesh, skip: number): boolean {
  const lines = range(mesh.columns - 1).map((index) => index + 1);
  const strengths = (places: number[]) =>
    lines.map((x) => {
      const seen = places.filter((y) => isInside(pixels, mesh.at(x, y)));
      // A line shows at every place, but lettering and grain at only some.
      const contrasts = seen.map((y) => lineAt(pixels, mesh, x, y)).sort((a, b) => a - b);
      return contrasts[seen.length === places.length ? 1 : 0] ?? 0;
    });
  const within = strengths(PAST_FRAME);
  const beyond = strengths(PAST_FRAME.map((out) => -skip - out));
  const drawn = range(lines.length).filter((at) => within[at] > FAINTEST_LINE);
  const least = Math.max(FAINTEST_LINE, 0.4 * Math.min(median(within), 60));
  return drawn.length > 1 && shareOf(drawn, (at) => beyond[at] > least) > 0.6;
}

/** Whether the board runs off the picture, or its lines go on. It may have `skip` cells of clues all round. */
export function isPartial(pixels: Pixels, mesh: Mesh, skip = 0): boolean {
  const sides = range(4).map((turns) => turned(mesh, turns));
  const hasMargin = (side: Mesh, depth: number) =>
    isInside(pixels, side.at(side.columns / 2, -depth));
  // A margin on one side and none on the other is what a cut along the lines leaves.
  const isLopsided = (one: Mesh, other: Mesh) =>
    hasMargin(one, CROPPED) && !hasMargin(other, PAST_FRAME[0]);
  const cutAxes = [0, 1].filter(
    (at) => isLopsided(sides[at], sides[at + 2]) || isLopsided(sides[at + 2], sides[at]),
  );
  // A cut along one axis leaves an oblong.
  const isCut = cutAxes.length >= (mesh.rows === mesh.columns ? 2 : 1);
  const goesOn = (side: Mesh) => range(skip + 1).every((out) => linesGoOn(pixels, side, out));
  return (
    isCut ||
    sides.some((side) => !hasMargin(side, skip > 0 ? CLUE_MARGIN : -CROPPED) || goesOn(side))
  );
}

/** Whether lines or edges run on for another cell above the mesh, in both of its halves. A page is bare there. */
function hasRowAbove(pixels: Pixels, mesh: Mesh): boolean {
  const { columns, at } = mesh;
  const hasEdge = (from: number, to: number, y: number) =>
    spread(from, to, Math.ceil((to - from) * pitchOf(mesh)))
      .map((x) => colourAt(pixels, ...at(x, y)))
      .some((colour, index, all) => distance(colour, all[index + 2] ?? colour) > FAINTEST_EDGE);
  const isCrossed = (y: number) =>
    hasEdge(-PAST_FRAME[0], columns / 2, y) && hasEdge(columns / 2, columns + PAST_FRAME[0], y);
  return isInside(pixels, at(columns / 2, CROPPED - 1)) && spread(-0.15, -0.85, 8).every(isCrossed);
}

/** The mesh with any further rows and columns whose lines are mostly hidden. */
export function extended(pixels: Pixels, mesh: Mesh): Mesh {
  let side = mesh;
  for (let turns = 0; turns < 4; turns++) {
    while (side.rows < LONGEST_SIDE && hasRowAbove(pixels, side)) {
      const { rows, columns, at } = side;
      side = { rows: rows + 1, columns, at: (x, y) => at(x, y - 1) };
    }
    side = turned(side, 1);
  }
  return side.rows === mesh.rows && side.columns === mesh.columns ? mesh : side;
}
