// Checks each packed library with publint, and against its API report. `--update` rewrites those.
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import { workspacePath } from "./corpus.ts";
import { LIBRARIES, pack, run } from "./libraries.ts";

function matchesReport(name: string, folder: string, update: boolean): boolean {
  const entry = join(folder, "dist", "index.d.ts");
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, "package.json"),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: entry,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          compilerOptions: { module: "nodenext", target: "es2023", types: [] },
          files: [entry],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: workspacePath("packages", name),
        reportTempFolder: folder,
        tagsToReport: {},
      },
      messages: {
        // A program must be able to name every type that a public signature uses.
        extractorMessageReporting: {
          "ae-forgotten-export": { logLevel: ExtractorLogLevel.Error, addToApiReportFile: false },
        },
      },
    },
  });
  return Extractor.invoke(config, { localBuild: update }).succeeded;
}

export function main(args: readonly string[]): void {
  const scratch = mkdtempSync(join(tmpdir(), "gridwright-api-"));
  const scope = join(scratch, "node_modules", "@gridwright");
  try {
    mkdirSync(scope, { recursive: true });
    for (const name of LIBRARIES) {
      const tarball = pack(name, scratch);
      // The extractor takes whatever lies under node_modules for somebody else's code.
      const folder = join(scratch, name);
      mkdirSync(folder);
      symlinkSync(folder, join(scope, name), "junction");
      run(folder, "tar", "-xzf", tarball, "--strip-components=1");
      console.log(
        run(scratch, workspacePath("node_modules", ".bin", "publint"), "--strict", tarball).trim(),
      );
      if (matchesReport(name, folder, args.includes("--update"))) continue;
      console.error(`If ${name}'s change only adds to its API, run: npm run api -- --update`);
      process.exitCode = 1;
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
