import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { zipSync } from "fflate";

/** With one date for every file, the same sources give the same bytes. */
const DATE = new Date(2000, 0, 1);

export function zipFolder(folder) {
  const files = readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => [name.replaceAll(sep, "/"), readFileSync(join(folder, name))])
    .sort(([first], [second]) => (first < second ? -1 : 1));
  return zipSync(Object.fromEntries(files), { mtime: DATE });
}
