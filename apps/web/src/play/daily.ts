// Today's boards. They come from the date alone, so everyone who opens the studio has the same ones.
import { gameOn, type SavedGame, savedGames } from "../storage/games.ts";
import { run } from "../work/run.ts";

/** A day by this device's calendar, as in "2026-12-25". */
export function dayOf(time: number): string {
  const offsetMs = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offsetMs).toISOString().slice(0, 10);
}

export const dailyName = (day: string, kind: string) => `${day} ${kind}`;

/** The stored game on one of a day's boards, or a new one. */
export async function dailyGame(
  day: string,
  kind: string,
  signal: AbortSignal,
): Promise<SavedGame> {
  const daily = dailyName(day, kind);
  const known = savedGames().find((saved) => saved.daily === daily);
  if (known) return known;
  const { puzzle, difficulty } = await run("generateDaily", [day, kind], signal);
  return { ...gameOn(puzzle), difficulty, daily };
}
