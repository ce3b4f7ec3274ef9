import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Debian puts Simon Tatham's puzzles here, which is often missing from the PATH. */
const GAMES = "/usr/games";

/** The full path of an installed program, or `undefined`. */
export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), GAMES];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}
