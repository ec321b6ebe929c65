/** The licence of everything that is in the site, in one file. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readFolder } from "./files";
import type { Job } from "./job";
import { wheelFiles } from "./python";

const LICENCE = /(^|\/)(licen[cs]e|copying|notice)[^/]*$/i;

export function licences(job: Job, packages: Iterable<string>): string {
  const text = (bytes: Uint8Array) => Buffer.from(bytes).toString();
  const parts: [title: string, text: string][] = [[`fromscratch ${job.version}`, job.licence]];
  // Pyodide's package carries no licence texts, so they are kept here.
  for (const [name, bytes] of Object.entries(readFolder("licences"))) {
    parts.push([name.replace(/\.txt$/, ""), text(bytes)]);
  }
  for (const folder of [...packages].sort()) {
    const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((each) => LICENCE.test(each));
    if (file) parts.push([`${name} ${version}`, readFileSync(join(folder, file), "utf8")]);
    else if (name !== "pyodide") throw new Error(`${name} has no licence file.`);
  }
  for (const [path, bytes] of Object.entries(wheelFiles(job))) {
    const [wheel, file = ""] = path.split(".dist-info/");
    if (LICENCE.test(file)) parts.push([`${wheel} (${file})`, text(bytes)]);
  }
  const rule = "=".repeat(80);
  // The byte-order mark tells the browser the encoding, which a plain host does not.
  return `\uFEFF${parts.map(([title, body]) => `${rule}\n${title}\n${rule}\n\n${body.trim()}\n`).join("\n")}`;
}
