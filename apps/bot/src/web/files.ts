import { readFile } from "node:fs/promises";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import sirv from "sirv";
import type { Log } from "../log.ts";

/** The build names these after their contents, so they never change. */
const ASSET = /^\/assets\/[\w-]+\.(?:(js|css)|\w+)$/;
const FOR_EVER = "public, max-age=31536000, immutable";
const TYPES: Record<string, string> = { js: "text/javascript", css: "text/css" };

/** Scripts and styles are compressed, since a proxy in front may not do it. */
function folderServer(folder: string): RequestListener {
  const plain = sirv(folder, {
    etag: true,
    maxAge: 0,
    setHeaders: (response, path) =>
      ASSET.test(path) && response.setHeader("cache-control", FOR_EVER),
  });
  const compressed = new Map<string, Buffer>();
  return async (request, response) => {
    const [path, extension] = request.url?.match(ASSET) ?? [];
    if (!path || !extension || !request.headers["accept-encoding"]?.includes("gzip")) {
      return plain(request, response);
    }
    const body =
      compressed.get(path) ??
      (await readFile(join(folder, path)).then(
        (bytes) => promisify(gzip)(bytes, { level: 9 }),
        () => null,
      ));
    if (!body) return plain(request, response);
    compressed.set(path, body);
    response.writeHead(200, {
      "content-type": `${TYPES[extension]}; charset=utf-8`,
      "content-encoding": "gzip",
      "content-length": body.length,
      "cache-control": FOR_EVER,
      vary: "accept-encoding",
    });
    response.end(body);
  };
}

/** The built pages. Their first build takes a while, and holds up neither the start nor the API. */
export function serveFiles(log: Log, studioFiles?: () => Promise<string>): RequestListener {
  const server = studioFiles?.()
    .then(folderServer)
    .catch((err) => log.error({ err }, "the studio could not be built"));
  return async (request, response) => {
    const serve = await server;
    if (serve) serve(request, response);
    else response.writeHead(503).end("The studio is not available.");
  };
}
