/**
 * The archives that Python needs in the browser. Bytecode and mypy's cache are made by the very
 * interpreter that will read them: Pyodide, here under Node.
 */

import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";
import { loadPyodide, type PyodideInterface } from "pyodide";
import { ENVIRONMENT, install } from "../src/python/boot";
import { archive, digest, type Files, only, readFolder, unarchive, zip } from "./files";
import type { Job } from "./job";

const PACKAGES = "lib/python3.14/site-packages/";
const TYPES = "cache/mypy/";
/** Parts of the standard library that a browser has no use for. */
const UNUSABLE = /^(multiprocessing|xmlrpc|wsgiref|dbm|mailbox|(ftp|imap|pop|smtp)lib)\b|\/$/;
/** Parts of the wheels that no verdict uses. */
const UNUSED =
  /^(mypyc|mypy\/(test|xml|dmypy|stub(test|gen)|typeshed\/stubs\/(?!mypy|librt))|hypothesis\/extra\/\w+\/)|(\/|RECORD)$/;
/** Parts of our package that few pages import. They travel without bytecode, to keep it small. */
const SELDOM_RUN = /\/(chapters|packs|tables|concepts)\//;

export function packageFile(path: string): Buffer {
  const [name = "", ...rest] = path.split("/");
  const manifest = fileURLToPath(import.meta.resolve(`${name}/package.json`));
  return readFileSync(join(manifest, "..", ...rest));
}

export function wheelFiles(job: Job): Files {
  return Object.assign(
    {},
    ...Object.values(readFolder(job.wheels)).map((wheel) => unzipSync(wheel)),
  );
}

export async function pythonArchives(job: Job): Promise<Record<keyof typeof ARCHIVES, Uint8Array>> {
  const recipe = [
    "package-lock.json",
    "builder/python.ts",
    "builder/files.ts",
    "src/python/boot.ts",
  ]
    .map((path) => readFileSync(path))
    .concat(Buffer.from(job.wheels));
  const sources = readFolder(job.package, PACKAGES);
  let started: Promise<PyodideInterface> | undefined;

  async function cached(
    name: string,
    inputs: Files,
    doing: string,
    make: (pyodide: PyodideInterface) => Files,
  ): Promise<Uint8Array> {
    const path = join(job.cache, `${name}-${digest(...recipe, ...Object.entries(inputs).flat())}`);
    if (!existsSync(path)) {
      console.log(doing);
      started ??= loadPyodide({ env: ENVIRONMENT });
      mkdirSync(job.cache, { recursive: true });
      writeFileSync(`${path}.${process.pid}`, archive(make(await started)));
      renameSync(`${path}.${process.pid}`, path);
    }
    return readFileSync(path);
  }

  const python = await cached("python", {}, "Compiling the standard library", (pyodide) => {
    const library = only(
      unzipSync(packageFile("pyodide/python_stdlib.zip")),
      (path) => !UNUSABLE.test(path),
    );
    return {
      "pyodide.asm.mjs": packageFile("pyodide/pyodide.asm.mjs"),
      "pyodide.asm.wasm": packageFile("pyodide/pyodide.asm.wasm"),
      "pyodide-lock.json": Buffer.from(JSON.stringify({ ...pyodide.lockfile, packages: {} })),
      "python_stdlib.zip": zip(compiled(pyodide, library, "/lib/python314.zip/")),
    };
  });
  const checker = await cached("checker", {}, "Compiling mypy and Hypothesis", (pyodide) => {
    const used = Object.entries(only(wheelFiles(job), (path) => !UNUSED.test(path)));
    return compiled(
      pyodide,
      Object.fromEntries(used.map(([path, file]) => [PACKAGES + path, file])),
      "/",
    );
  });
  const course = await cached("course", sources, "Compiling the library", (pyodide) => {
    const modules = only(sources, (path) => path.endsWith(".py") && !SELDOM_RUN.test(path));
    const bytecode = Object.entries(compiled(pyodide, modules, "/")).map(([path, file]) => [
      path.replace(/(\w+)\.pyc$/, "__pycache__/$1.cpython-314.pyc"),
      file,
    ]);
    return { ...sources, ...Object.fromEntries(bytecode) };
  });
  const typed = only(
    sources,
    (path) => !/\/(site|chapters|packs)\//.test(path) || path.endsWith("/checking.py"),
  );
  const types = await cached("types", typed, "Letting mypy read the library", (pyodide) => {
    install(pyodide, { ...unarchive(checker), ...unarchive(course) });
    pyodide.pyimport("fromscratch.site.browser.checking").fill_cache();
    const paths: string[] = pyodide
      .runPython(
        `import pathlib; sorted(str(p) for p in pathlib.Path("/${TYPES}").rglob("*") if p.is_file())`,
      )
      .toJs();
    return Object.fromEntries(paths.map((path) => [path.slice(1), pyodide.FS.readFile(path)]));
  });
  return { python, course, checker, types };
}

/** The files, with each NAME.py replaced by a NAME.pyc that is valid with or without its source. */
function compiled(pyodide: PyodideInterface, files: Files, folder: string): Files {
  const compile = pyodide.runPython(`
import py_compile
lambda name: py_compile.compile(
    "/tmp/in.py", "/tmp/out.pyc", name, doraise=True,
    invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
)`);
  return Object.fromEntries(
    Object.entries(files).map(([path, content]) => {
      if (!path.endsWith(".py")) return [path, content];
      pyodide.FS.writeFile("/tmp/in.py", content);
      compile(folder + path);
      return [`${path}c`, pyodide.FS.readFile("/tmp/out.pyc")];
    }),
  );
}
