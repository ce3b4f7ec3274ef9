import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isInstalled, runPeer } from "./harness.ts";

/** Builds a peer from C or C++, for this run only. Says so, and gives nothing, if it cannot. */
export function compile(language: "c" | "c++", source: string, ...libraries: string[]) {
  const compiler = language === "c" ? "gcc" : "g++";
  if (!isInstalled(compiler)) return undefined;
  const folder = mkdtempSync(join(tmpdir(), "gridwright-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  const program = join(folder, "peer");
  const flags = ["-O3", "-x", language, "-o", program, "-", ...libraries];
  const { status, stderr } = runPeer(compiler, flags, source);
  if (status === 0) return program;
  console.log(`Left out: ${compiler} failed. ${stderr.match(/^.*error.*$/m)?.[0] ?? stderr}`);
  return undefined;
}
