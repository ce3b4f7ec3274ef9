#!/usr/bin/env node
import { host, loadCommand } from "../tools/launch/load.mjs";

try {
  const { main } = await loadCommand();
  await main(process.argv.slice(2), host);
} catch (error) {
  if (error?.code !== "GRIDWRIGHT_CACHE") throw error;
  console.error(`gridwright: ${error.message}`);
  process.exitCode = 2;
}
