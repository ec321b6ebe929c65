/** Starting Pyodide on files that are already in memory. The builder does it too, under Node. */

import type { PyodideInterface } from "pyodide";

/** mypy's cache knows a file by its time of change, so every file is given this one. */
const TIME = Date.UTC(2025, 0);

export const ENVIRONMENT = {
  HOME: "/home/learner",
  PYTHONHASHSEED: "0",
  PYTHONDONTWRITEBYTECODE: "1",
};

export function install(pyodide: PyodideInterface, files: Record<string, Uint8Array>): void {
  for (const [path, bytes] of Object.entries(files)) {
    pyodide.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
    pyodide.FS.writeFile(`/${path}`, bytes);
    pyodide.FS.utime(`/${path}`, TIME, TIME);
  }
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}
