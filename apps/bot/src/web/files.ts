import { readFile } from "node:fs/promises";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import sirv from "sirv";
import type { Log } from "../log.ts";

/** The build names these after their contents, so they never change. */
const ASSET = /^\/assets\/[\w-]+\.(?:(js|css)|\w+)$/;
const FOR_EVER = "public, max-age=31536000, immutable";
const TYPES: Record<string, string> = { js: "text/javascript", css: "text/css" };

/** The better one first. */
const ENCODERS = Object.entries({
  br: (bytes: Buffer) => promisify(brotliCompress)(bytes),
  gzip: (bytes: Buffer) => promisify(gzip)(bytes, { level: 9 }),
});

/** Scripts and styles are compressed, since a proxy in front may not do it. */
function folderServer(folder: string): RequestListener {
  const plain = sirv(folder, {
    etag: true,
    maxAge: 0,
    setHeaders: (response, path) =>
      ASSET.test(path) && response.setHeader("cache-control", FOR_EVER),
  });
  const compressed = new Map<string, Promise<Buffer>>();
  return async (request, response) => {
    const [path, extension] = request.url?.match(ASSET) ?? [];
    const accepted = request.headers["accept-encoding"]?.split(/,\s*/);
    const [encoding, encode] = ENCODERS.find(([name]) => accepted?.includes(name)) ?? [];
    if (!path || !extension || !encode) return plain(request, response);
    const key = `${path} ${encoding}`;
    if (!compressed.has(key)) compressed.set(key, readFile(join(folder, path)).then(encode));
    const body = await compressed.get(key)?.catch(() => void compressed.delete(key));
    if (!body) return plain(request, response);
    response.writeHead(200, {
      "content-type": `${TYPES[extension]}; charset=utf-8`,
      "content-encoding": encoding,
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
