/** The thread that Python runs in. It answers one request at a time. */

import { loadPyodide, type PyodideInterface } from "pyodide";
import { root } from "../address";
import { download, type Files, unpack } from "../offline/download";
import { ENVIRONMENT, install } from "./boot";
import type { Reply, Request } from "./protocol";

const MEMORY_LIMIT = 600e6; // bytes; the checker's own share is about 100 MB
const PAGE = 65536;
const TICK = 50; // milliseconds
const SIGINT = 2;
const REQUESTS = "fromscratch.site.browser.requests";

let pyodide: PyodideInterface | undefined;
let hasChecker = false;

function reply(message: Reply): void {
  self.postMessage(message);
}

self.onmessage = async ({ data: request }: MessageEvent<Request>) => {
  try {
    const python = await prepare(request.needsChecker);
    reply({ type: "started" });
    const emit = (output: string) => reply({ type: "output", output: JSON.parse(output) });
    const { result, isSpent } = JSON.parse(
      python.pyimport(REQUESTS).answer(JSON.stringify(request), emit),
    );
    reply({ type: "result", result, isSpent });
  } catch (error) {
    reply({ type: "failure", message: explain(error) });
  }
};

class DownloadError extends Error {}

function explain(error: unknown): string {
  const cause = String(error instanceof Error ? error.message : error).trim();
  if (error instanceof DownloadError) {
    return `Python could not be downloaded (${cause}). Check your connection, or reload the page.`;
  }
  if (/call stack|too much recursion/i.test(cause)) {
    return "The calls went too deep for the browser, and Python had to stop. Does a function call itself for ever?";
  }
  return `Python had to stop (${cause.split("\n").pop()?.slice(0, 300)}).`;
}

async function prepare(needsChecker: boolean): Promise<PyodideInterface> {
  const wanted: (keyof typeof ARCHIVES)[] = pyodide ? [] : ["python", "course"];
  if (needsChecker && !hasChecker) wanted.push("checker", "types");
  if (pyodide && !wanted.length) return pyodide;
  const archives = await fetchAll(wanted.map((name) => ARCHIVES[name]));
  reply({ type: "loading", words: "Starting Python…" });
  pyodide ??= await start(archives.shift() ?? {});
  for (const files of archives) install(pyodide, files);
  pyodide.pyimport(REQUESTS).start();
  pyodide.setInterruptBuffer(clock());
  hasChecker ||= needsChecker;
  return pyodide;
}

async function fetchAll(archives: { path: string; size: number }[]): Promise<Files[]> {
  const total = archives.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    reply({ type: "loading", words: `Fetching Python… ${Math.round((received / total) * 10)}0%` });
  };
  reply({ type: "loading", words: "Fetching Python…" });
  try {
    return await Promise.all(archives.map(({ path }) => download(root, path, count).then(unpack)));
  } catch (error) {
    throw new DownloadError(error instanceof Error ? error.message : String(error));
  }
}

async function start(files: Files): Promise<PyodideInterface> {
  const blob = (name: string, type = "") => new Blob([files[name] ?? ""], { type });
  const script = URL.createObjectURL(blob("pyodide.asm.mjs", "text/javascript"));
  const createPyodideModule = (await import(script)).default;
  const lockFileContents = await blob("pyodide-lock.json").text();
  limitMemory();
  // Pyodide has no option to be handed its files, so its requests for them are answered here.
  const realFetch = self.fetch;
  self.fetch = async (url) =>
    new Response(blob(String(url).split("/").pop() ?? "", "application/wasm"));
  try {
    return await loadPyodide({
      indexURL: root.href,
      packageBaseUrl: root.href,
      createPyodideModule,
      lockFileContents,
      env: ENVIRONMENT,
      jsglobals: {},
    });
  } finally {
    self.fetch = realFetch;
  }
}

/** A refusal to grow reaches Python as a MemoryError, long before the browser ends the tab. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE > MEMORY_LIMIT) throw new RangeError("No memory.");
    return grow.call(this, pages);
  };
}

/**
 * Python polls this for signals. A shared buffer would need special headers from the host, so it
 * is a clock instead: browser/checking.py gets a signal at every tick, and counts them.
 */
function clock(): Int32Array {
  let due = Date.now() + TICK;
  const signals = {
    get 0() {
      if (Date.now() < due) return 0;
      due = Date.now() + TICK;
      return SIGINT;
    },
    set 0(_) {},
  };
  return signals as unknown as Int32Array;
}
