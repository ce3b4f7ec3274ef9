#!/usr/bin/env node
import { host, loadCommand } from "../tools/launch/load.mjs";

const { main } = await loadCommand();
await main(process.argv.slice(2), host);
