import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Define, examples, type Host } from "../command.ts";
import { UsageError } from "../exit.ts";
import { wholeNumber } from "../flags.ts";
import { systemCause } from "../io/problems.ts";
import { note } from "../io/terminal.ts";

interface Flags {
  readonly port: number;
  readonly host: string;
  readonly out?: string;
}

async function copyTo(folder: string, out: string): Promise<void> {
  const { cp } = await import("node:fs/promises");
  await cp(folder, out, { recursive: true }).catch((error) => {
    throw new UsageError(`Cannot write ${out}: ${systemCause(error)}.`);
  });
  note(`The studio is in ${out}, ready for any static host.`);
}

async function serve(folder: string, { port, host }: Flags): Promise<void> {
  const { default: sirv } = await import("sirv");
  const server = createServer(sirv(folder, { etag: true })).listen(port, host);
  await once(server, "listening").catch((error) => {
    throw new UsageError(
      `Cannot listen on ${host}, port ${port}: ${systemCause(error)}. Try another --port or --host.`,
    );
  });
  const address = server.address() as AddressInfo;
  console.log(`http://${host.includes(":") ? `[${host}]` : host}:${address.port}/`);
  note("The studio is at that address. Ctrl-C stops it.");
}

async function run(flags: Flags, host: Host): Promise<void> {
  const folder = await host.studioFiles();
  await (flags.out === undefined ? serve(folder, flags) : copyTo(folder, flags.out));
}

export const define: Define = (command, host) => {
  command
    .description("play, draw, watch and print in a browser")
    .option("-p, --port <port>", "0 picks a free one", wholeNumber(0, 65_535), 4747)
    .option("--host <address>", "0.0.0.0 lets other machines in", "127.0.0.1")
    .option("-o, --out <folder>", "write the site's files there instead of serving them")
    .addHelpText("after", examples("gridwright studio", "gridwright studio --out site/"))
    .action((flags: Flags) => run(flags, host));
};
