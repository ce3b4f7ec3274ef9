import { readFileSync } from "node:fs";
import { workspacePath } from "./corpus.ts";

export interface TechniqueExample {
  readonly technique: string;
  /** The contents of the section's fenced blocks. */
  readonly blocks: readonly string[];
  /** The section's quotation, on one line. */
  readonly sentence: string;
}

/** The sections of `docs/techniques/KIND.md` that are headed with a technique's name. */
export function techniqueExamples(kind: string): TechniqueExample[] {
  const page = readFileSync(workspacePath("docs", "techniques", `${kind}.md`), "utf8");
  return page.split(/^## /m).flatMap((section) => {
    const technique = section.match(/^.*\(`([a-z0-9-]+)`\)\n/)?.[1];
    if (!technique) return [];
    const blocks = Array.from(section.matchAll(/^```.*\n([\s\S]*?)\n```$/gm), ([, text]) => text);
    const sentence = Array.from(section.matchAll(/^> (.*)$/gm), ([, line]) => line).join(" ");
    return [{ technique, blocks, sentence }];
  });
}
