// Compile the browser tests and run them, one file at a time: npm test -- [FILE [TITLE]]
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { buildSync } from "esbuild";

const [file = "", title] = process.argv.slice(2);
const names = readdirSync("tests").filter(
  (name) => name.endsWith(".test.ts") && new RegExp(file).test(name),
);
buildSync({
  entryPoints: names.map((name) => `tests/${name}`),
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  sourcemap: "inline",
  outdir: ".out",
});
const options = ["--enable-source-maps", "--test-reporter=spec"];
if (title) options.push(`--test-name-pattern=${title}`);
const failed = names.filter((name) => {
  const script = `.out/${name.replace(/ts$/, "js")}`;
  return spawnSync(process.execPath, [...options, script], { stdio: "inherit" }).status !== 0;
});
if (failed.length) console.error(`Failed: ${failed.join(", ")}`);
process.exit(failed.length || !names.length ? 1 : 0);
