// The only code that runs in the page. It reads, and does nothing else.
import { type PageCells, shown } from "./elements.ts";
import { linkedIn } from "./linkedin.ts";
import { queensGame } from "./queens-game.ts";
import { starBattle } from "./star-battle.ts";

const LAYOUTS = [linkedIn, queensGame, starBattle];

/** The boards in a page and in its frames. A frame of another origin has no document to read. */
export function survey(page: Document): PageCells[] {
  const frames = (shown(page, "iframe") as HTMLIFrameElement[]).flatMap(
    ({ contentDocument }) => contentDocument ?? [],
  );
  return [...LAYOUTS.flatMap((layout) => layout(page) ?? []), ...frames.flatMap(survey)];
}
