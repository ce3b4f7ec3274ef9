import { join } from "node:path";
import { isInstalled, runPeer, scratchFolder } from "./harness.ts";

/** Builds a peer from C or C++, for this run only. Says so, and gives nothing, if it cannot. */
export function compile(language: "c" | "c++", source: string, ...libraries: string[]) {
  const compiler = language === "c" ? "gcc" : "g++";
  if (!isInstalled(compiler)) return undefined;
  const program = join(scratchFolder(), "peer");
  const flags = ["-O3", "-x", language, "-o", program, "-", ...libraries];
  const { status, stderr } = runPeer(compiler, flags, source);
  if (status === 0) return program;
  console.log(`Left out: ${compiler} failed. ${stderr.match(/^.*error.*$/m)?.[0] ?? stderr}`);
  return undefined;
}
