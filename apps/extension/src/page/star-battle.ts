import { CROSS, type PageCells, QUEEN, shown } from "./elements.ts";

const TASK = /\btask\s*=\s*["'](\d+(?:,\d+)+)["']/;
/** As in "10x10/2★". */
const STARS = /(\d+)\s*[★☆⭐]|\d[x×]\d+\s*\/\s*(\d+)/;
/** The site's boards have one star up to 8×8. */
const MOST_CELLS_FOR_ONE_STAR = 64;

function markIn({ classList }: Element): number | null {
  if (classList.contains("cell-on")) return QUEEN;
  return classList.contains("cell-x") ? CROSS : null;
}

function starsOn(page: Document, cellCount: number): number | null {
  const stated = page.querySelector(".puzzleInfo")?.textContent?.match(STARS);
  if (stated) return Number(stated[1] ?? stated[2]);
  return cellCount <= MOST_CELLS_FOR_ONE_STAR ? 1 : null;
}

/** puzzle-star-battle.com. The script that holds the regions is read as text, and never run. */
export function starBattle(page: Document): PageCells | undefined {
  const task = Array.from(page.scripts, ({ text }) => text.match(TASK)?.[1]).find(Boolean);
  const regions = task?.split(",");
  // Its sister sites keep other puzzles in the same variable.
  if (!regions || new Set(regions).size ** 2 !== regions.length) return undefined;
  const marks = shown(page, ".cell.selectable").map(markIn);
  const position = marks.length === regions.length ? marks : regions.map(() => null);
  return { namings: [regions], fills: [], position, stars: starsOn(page, regions.length) };
}
