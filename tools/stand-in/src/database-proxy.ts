import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface DatabaseProxy {
  /** The database's address, through the proxy. */
  readonly url: string;
  /** As in a failover: the connections that exist stay open but carry nothing. New ones work. */
  silence(): void;
  /** While down, it drops every connection. */
  setDown(isDown: boolean): void;
  close(): Promise<void>;
}

const POSTGRES_PORT = 5432;

/** A TCP proxy on loopback, before a PostgreSQL that a test has set up. */
export async function startDatabaseProxy(databaseUrl: string): Promise<DatabaseProxy> {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || POSTGRES_PORT), noDelay: true };
  const sockets = new Set<Socket>();
  const silent = new WeakSet<Socket>();
  let isDown = false;
  const dropAll = () => {
    for (const socket of sockets) socket.destroy();
  };
  const relay = (from: Socket, to: Socket) => {
    sockets.add(from);
    from.on("data", (bytes) => silent.has(from) || to.write(bytes));
    from.on("end", () => silent.has(from) || to.end());
    from.on("error", () => silent.has(from) || to.destroy());
    from.on("close", () => sockets.delete(from));
  };
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    if (isDown) return client.destroy();
    const upstream = connect(target);
    relay(client, upstream);
    return relay(upstream, client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url: url.href,
    silence() {
      for (const socket of sockets) silent.add(socket);
    },
    setDown(down) {
      isDown = down;
      if (down) dropAll();
    },
    async close() {
      dropAll();
      await once(server.close(), "close");
    },
  };
}
