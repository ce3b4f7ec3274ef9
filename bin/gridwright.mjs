#!/usr/bin/env node
import { host, load } from "../tools/launch/load.mjs";
import { root } from "../tools/launch/root.mjs";

const entries = {
  main: `${root}apps/cli/src/main.ts`,
  "batch-worker": `${root}apps/cli/src/work/batch-worker.ts`,
};
const { main } = await load("cli", entries, ["apps/cli/src"]);
await main(process.argv.slice(2), host);
