#!/usr/bin/env node
import { host, load } from "../tools/launch/load.mjs";
import { root } from "../tools/launch/root.mjs";

const { main } = await load("cli", `${root}apps/cli/src/main.ts`, ["apps/cli/src", "apps/bot/src"]);
await main(process.argv.slice(2), host);
