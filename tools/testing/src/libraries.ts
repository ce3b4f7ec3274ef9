import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { workspacePath } from "./corpus.ts";

/** The packages that are published. */
export const LIBRARIES = ["core", "generator", "render", "vision"];

export function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

/** Builds and packs a library as it would be published, and gives the tarball's path. */
export function pack(name: string, folder: string): string {
  const tarball = join(folder, `${name}.tgz`);
  run(workspacePath("packages", name), "pnpm", "pack", "--out", tarball);
  return tarball;
}
