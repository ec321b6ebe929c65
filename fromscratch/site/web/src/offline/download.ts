/** Fetching a large archive once, whether a page or the service worker asks first. */

import { unzipSync } from "fflate";

export type Files = Record<string, Uint8Array<ArrayBuffer>>;

const SILENCE_LIMIT = 30_000; // milliseconds without a byte

export function archiveCache(root: URL): string {
  return `fromscratch ${root.pathname} archives`;
}

/**
 * An archive is a gzipped zip. It is compressed here because a plain host may not do it, and it is
 * not called .gz because some hosts would then unpack it on the way.
 */
export async function unpack(archive: Blob): Promise<Files> {
  const zip = await new Response(gunzipped(archive)).arrayBuffer();
  return unzipSync(new Uint8Array(zip)) as Files;
}

function gunzipped(archive: Blob): ReadableStream {
  return archive.stream().pipeThrough(new DecompressionStream("gzip"));
}

/** The archive, from the cache if it is there. Without storage it is simply fetched. */
export async function download(
  root: URL,
  path: string,
  onBytes: (count: number) => void = () => {},
): Promise<Blob> {
  const url = new URL(path, root).href;
  const cache = await self.caches?.open(archiveCache(root)).catch(() => undefined);
  if (!cache) return fetchWhole(url, onBytes);
  return navigator.locks.request(url, async () => {
    const kept = await (await cache.match(url))?.blob().catch(() => undefined);
    if (kept) {
      onBytes(kept.size);
      return kept;
    }
    const archive = await fetchWhole(url, onBytes);
    // An error page, or half an archive, must never be kept.
    await gunzipped(archive).pipeTo(new WritableStream());
    await cache.put(url, new Response(archive)).catch(() => {}); // Storage may be full.
    return archive;
  });
}

export async function fetchWhole(url: string, onBytes?: (count: number) => void): Promise<Blob> {
  const controller = new AbortController();
  const expectMore = () => setTimeout(() => controller.abort(), SILENCE_LIMIT);
  let timer = expectMore();
  try {
    const response = await fetch(url, { signal: controller.signal, cache: "no-store" });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const reader = response.body.getReader();
    const parts: Uint8Array<ArrayBuffer>[] = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = expectMore();
      parts.push(part.value);
      onBytes?.(part.value.length);
    }
    return new Blob(parts);
  } finally {
    clearTimeout(timer);
  }
}
