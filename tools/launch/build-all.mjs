// Builds all that the bot would otherwise build on first use. The Docker image runs this.
import { host, loadCommand } from "./load.mjs";

await loadCommand();
await host.loadBot();
await host.studioFiles();
