/** The plainest of static hosts: a sub-path, no compression, no caching. It can be made to fail. */

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const BASE = "/teachers/a course/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

export class Host {
  /** What has been sent, by path. */
  sent: { path: string; body: Buffer }[] = [];
  /** Paths that have been asked for in vain. */
  missing: string[] = [];
  /** Changes a file on its way out. With `undefined`, the connection is cut. */
  tamper: ((path: string, body: Buffer) => Buffer | undefined) | undefined;
  private readonly server = createServer(async (request, response) => {
    const whole = decodeURIComponent(new URL(request.url ?? "", "http://host").pathname);
    const path = whole.slice(BASE.length) || "index.html";
    const file = await readFile(join(this.folder, path)).catch(() => undefined);
    if (!file || !whole.startsWith(BASE)) {
      this.missing.push(whole);
      return response.writeHead(404).end();
    }
    const body = this.tamper ? this.tamper(path, file) : file;
    if (!body) return response.destroy();
    this.sent.push({ path, body });
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    return response.writeHead(200, { "Content-Type": type }).end(body);
  });

  constructor(public folder: string) {}

  start(): Promise<void> {
    return new Promise((resolve) => this.server.listen(0, "127.0.0.1", resolve));
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  url(path = ""): string {
    const { port } = this.server.address() as AddressInfo;
    return `http://127.0.0.1:${port}${encodeURI(BASE)}${path}`;
  }
}
