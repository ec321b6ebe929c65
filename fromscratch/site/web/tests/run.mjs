// Compile the browser tests and run them, two files at a time: npm test -- [FILE [TITLE]]
import { execFile } from "node:child_process";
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
const failed = [];

/** Run one file, and print its report in one piece. */
function run(name) {
  const command = [...options, `.out/${name.replace(/ts$/, "js")}`];
  return new Promise((resolve) =>
    execFile(process.execPath, command, { maxBuffer: 1e8 }, (error, output, errors) => {
      process.stdout.write(output + errors);
      if (error) failed.push(name);
      resolve();
    }),
  );
}

const SWEEP = "sweep.test.ts"; // It uses two cores by itself.
const waiting = names.filter((name) => name !== SWEEP);
async function lane() {
  while (waiting.length) await run(waiting.shift());
}
await Promise.all([lane(), lane()]);
if (names.includes(SWEEP)) await run(SWEEP);
if (failed.length) console.error(`Failed: ${failed.join(", ")}`);
process.exitCode = failed.length || !names.length ? 1 : 0;
