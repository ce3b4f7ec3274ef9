// Keeps the whole site for use offline. The build puts `RELEASE` before this code.
declare const RELEASE: { readonly name: string; readonly files: readonly string[] };

interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// The DOM's types, which the rest of the studio needs, cannot be loaded along with a worker's.
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
/** Several studios may share a host, each under its own path. */
const PREFIX = `gridwright ${scope} `;
const CACHE = PREFIX + RELEASE.name;
const TIMEOUT_MS = 3000;

async function keepRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
  await self.skipWaiting();
}

/** The release before this one stays, since a tab that is still open may yet ask for its files. */
async function dropOldReleases(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The page comes from the network if that answers soon, so a new release shows at once. */
async function page(request: Request): Promise<Response> {
  const kept = await caches.match(scope, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.ok ? response : kept),
    () => kept,
  );
  return Promise.race([
    fresh,
    new Promise<Response>((resolve) => setTimeout(resolve, TIMEOUT_MS, kept)),
  ]);
}

async function file(request: Request): Promise<Response> {
  const current = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  return current ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  if (path === "" || path === "index.html") event.respondWith(page(request));
  else if (path.startsWith("assets/") || RELEASE.files.includes(path))
    event.respondWith(file(request));
});

export {};
