/**
 * Keeps a whole copy of the site. A rebuilt site's worker takes over only when the old one's tabs
 * have closed, so that the copy is always of one build.
 */

import { archiveCache, download, fetchWhole, unpack } from "./download";

declare const self: ServiceWorkerGlobalScope;

const root = new URL(self.registration.scope);
const COPIES = `fromscratch ${root.pathname} pages `;
const COPY = COPIES + PAGES;
const ARCHIVE_URLS = Object.values(ARCHIVES).map(({ path }) => new URL(path, root).href);
const PATIENCE = 3000; // milliseconds, before a page comes from the copy instead
const TYPES: Record<string, string> = {
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  css: "text/css",
  svg: "image/svg+xml",
  txt: "text/plain; charset=utf-8",
};

self.addEventListener("install", (event) => event.waitUntil(keepCopy()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method === "GET" && url.startsWith(root.href) && !url.endsWith(".bin")) {
    event.respondWith(answer(event.request));
  }
});

async function keepCopy(): Promise<void> {
  const archives = await caches.open(archiveCache(root));
  for (const url of ARCHIVE_URLS) {
    await download(root, url);
    if (!(await archives.match(url))) throw new Error("There is no room for a copy.");
  }
  const files = await unpack(await fetchWhole(new URL(PAGES, root).href));
  const copy = await caches.open(COPY);
  await Promise.all(
    Object.entries(files).map(([path, bytes]) => {
      const type = TYPES[path.split(".").pop() ?? ""] ?? "application/octet-stream";
      const response = new Response(bytes, { headers: { "Content-Type": type } });
      return copy.put(new URL(path, root), response);
    }),
  );
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(COPIES) && name !== COPY) await caches.delete(name);
  }
  const archives = await caches.open(archiveCache(root));
  for (const request of await archives.keys()) {
    if (!ARCHIVE_URLS.includes(request.url)) await archives.delete(request);
  }
  await self.clients.claim();
}

/** A page comes from the host if it can, so that a rebuilt site shows at once. */
async function answer(request: Request): Promise<Response> {
  const path = new URL(request.url).pathname
    .replace(/\/$/, "/index")
    .replace(/\/[^./]+$/, "$&.html"); // Some hosts drop the extension.
  const kept = await caches.match(path, { cacheName: COPY });
  if (!kept) return fetch(request);
  if (!path.endsWith(".html")) return kept;
  const fresh = fetch(request).then((response) => (response.status < 400 ? response : kept));
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}
