import { once } from "node:events";
import { createServer, type RequestListener, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { messageOf, OperatorError } from "../errors.ts";
import type { Address } from "../settings.ts";
import { SECOND } from "../time.ts";

export function sendJson(response: ServerResponse, status: number, body: object): void {
  const headers = { "content-type": "application/json", "cache-control": "no-store" };
  response.writeHead(status, headers).end(JSON.stringify(body));
}

/** `setting` is the variable that the operator can change if the port is taken. */
export async function listen(setting: string, { host, port }: Address, serve: RequestListener) {
  const server = createServer({ requestTimeout: 30 * SECOND }, serve);
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new OperatorError(`Cannot listen on ${host}:${port} (${setting}): ${messageOf(error)}`);
  }
  return {
    server,
    port: (server.address() as AddressInfo).port,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
