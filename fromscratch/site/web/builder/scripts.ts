/** Bundling the scripts, styles and fonts. */

import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import type { Site } from "./files";

/** KaTeX offers each font in three formats, and every browser that runs Pyodide reads the first. */
const onlyWoff2: Plugin = {
  name: "only woff2",
  setup(bundler) {
    bundler.onLoad({ filter: /katex\.min\.css$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(
        /,url\([^)]*\) format\("(woff|truetype)"\)/g,
        "",
      ),
      loader: "css",
    }));
  },
};

export class Bundler {
  /** The folder of each package that has ended up in the site. */
  readonly packages = new Set<string>();
  private readonly constants: Record<string, string> = {};

  constructor(private readonly site: Site) {}

  /** Give a value to one of the names in src/built.d.ts. */
  define(name: string, value: unknown): void {
    this.constants[name] = JSON.stringify(value);
  }

  /** Bundle one entry point into the site. Returns its path there, and its stylesheet's. */
  async bundle(entry: string, options: BuildOptions = {}): Promise<{ path: string; css: string }> {
    const { outputFiles = [], metafile } = await build({
      entryPoints: [entry],
      bundle: true,
      minify: true,
      format: "esm",
      target: ["chrome123", "firefox120", "safari17.5"],
      outdir: "assets",
      entryNames: "[name]-[hash]",
      loader: { ".woff2": "file" },
      external: ["node:*", "ws"], // Pyodide's, for when it runs under Node.
      define: this.constants,
      plugins: [onlyWoff2],
      metafile: true,
      write: false,
      logLevel: "error",
      ...options,
    });
    for (const { path, contents } of outputFiles) {
      this.site.add(relative(".", path).replaceAll("\\", "/"), contents);
    }
    for (const input of Object.keys(metafile?.inputs ?? {})) {
      const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
      if (folder) this.packages.add(folder);
    }
    const [path = "", output] =
      Object.entries(metafile?.outputs ?? {}).find(([, each]) => each.entryPoint === entry) ?? [];
    return { path, css: output?.cssBundle ?? "" };
  }
}
