/** Sets of files in memory: reading, naming and archiving them. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";

export type Files = Record<string, Uint8Array>;

export function digest(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part).update("\0");
  return hash.digest("hex").slice(0, 12);
}

export function readFolder(folder: string, prefix = ""): Files {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  return Object.fromEntries(
    paths
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [prefix + path.replaceAll("\\", "/"), readFileSync(join(folder, path))]),
  );
}

export function only(files: Files, isWanted: (path: string) => boolean): Files {
  return Object.fromEntries(Object.entries(files).filter(([path]) => isWanted(path)));
}

/** The same files always give the same bytes, so an unchanged archive is not fetched again. */
export function zip(files: Files, level: 0 | 9 = 0): Uint8Array {
  return zipSync(files, { level, mtime: new Date(2025, 0) });
}

/** See src/offline/download.ts for the format. */
export function archive(files: Files): Uint8Array {
  return gzipSync(zip(files), { level: 9 });
}

/** Data for a page: see src/pages/chapter-data.ts. */
export function packed(data: unknown): Uint8Array {
  return gzipSync(JSON.stringify(data), { level: 9 });
}

export function unarchive(bytes: Uint8Array): Files {
  return unzipSync(gunzipSync(bytes));
}

/** The site that is being made. */
export class Site {
  readonly files: Files = {};

  add(path: string, content: string | Uint8Array): string {
    this.files[path] = typeof content === "string" ? Buffer.from(content) : content;
    return path;
  }

  /** Add a file under a name that changes with its content, so that no cache can be out of date. */
  addNamed(path: string, content: string | Uint8Array): string {
    return this.add(path.replace(/\.\w+$/, `-${digest(content)}$&`), content);
  }
}
