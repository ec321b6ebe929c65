/** The learner's work as a zipped workspace, out and in. */

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { address } from "../address";
import { keepBackup, replaceAnswer } from "./answers";
import { FORMAT, type Store } from "./store";

type Files = Record<string, Uint8Array>;

const FOLDER = "fromscratch-course";
/** All of the store, for what a workspace has no place for: edited cells, practice, the desk. */
const NOTES = ".fromscratch/site.json";
const ANSWER = /(?:^|\/)exercises\/[^/]+\/([^/]+)\.py$/;
const MEGABYTE = 1_000_000;
const LARGEST_ZIP = 200 * MEGABYTE;
const MOST_UNPACKED = 20 * MEGABYTE;

async function newWorkspace(): Promise<Files> {
  const response = await fetch(address(WORKSPACE)).catch(() => undefined);
  if (!response?.ok) {
    throw new Error("The workspace could not be downloaded. Check your connection.");
  }
  return unzipSync(new Uint8Array(await response.arrayBuffer()));
}

/** The path of each exercise's file, by name. */
function answerPaths(workspace: Files): Map<string, string> {
  const paths = Object.keys(workspace).filter((path) => path.startsWith("exercises/"));
  return new Map(paths.map((path) => [ANSWER.exec(path)?.[1] ?? "", path]));
}

export async function downloadWork(store: Store): Promise<void> {
  const files = await newWorkspace();
  const paths = answerPaths(files);
  for (const [key, text] of store.entries()) {
    const [kind, name = "", number] = key.split("/");
    if (kind === "answer") files[paths.get(name) ?? `backups/${name}.py`] = strToU8(text);
    if (kind === "backup") files[`backups/${name}_${number}.py`] = strToU8(text);
  }
  const notes = { format: FORMAT, work: Object.fromEntries(store.entries()) };
  files[NOTES] = strToU8(JSON.stringify(notes, null, 1));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([zipSync({ [FOLDER]: files })], { type: "application/zip" }),
  );
  link.download = `${FOLDER}.zip`;
  link.click();
}

/** Take in a zipped workspace, wholly or not at all, and say what came of it. */
export async function loadWork(store: Store, file: File): Promise<string> {
  if (file.size > LARGEST_ZIP) throw new Error(`${file.name} is larger than 200 MB.`);
  const found = unzip(new Uint8Array(await file.arrayBuffer()), file.name);
  const workspace = await newWorkspace();
  const paths = answerPaths(workspace);
  const answers = new Map<string, string>();
  let notes: [string, string][] = [];
  for (const [path, bytes] of found) {
    const name = ANSWER.exec(path)?.[1];
    if (name === undefined) notes = readNotes(bytes, path);
    else if (!answers.has(name)) answers.set(name, readText(bytes, path));
    else throw new Error(`${file.name} holds ${name}.py twice. Zip just one workspace.`);
  }
  if (![...answers.keys()].some((name) => paths.has(name))) {
    throw new Error(`${file.name} has no exercises of this course. Zip your whole workspace.`);
  }

  const [loaded, replaced, unknown]: [string[], string[], string[]] = [[], [], []];
  for (const [name, text] of answers) {
    const stub = workspace[paths.get(name) ?? ""];
    if (!stub) unknown.push(name);
    if (!stub || text === strFromU8(stub)) continue;
    if ((store.get(`answer/${name}`) ?? text) !== text) replaced.push(name);
    replaceAnswer(store, name, text);
    loaded.push(name);
  }
  for (const [key, text] of notes) {
    const [kind, name = ""] = key.split("/");
    if (kind === "backup") keepBackup(store, name, text);
    else if (kind !== "answer" && store.get(key) === undefined) store.set(key, text);
  }
  return [
    `Loaded ${loaded.length} ${loaded.length === 1 ? "answer" : "answers"}.`,
    replaced.length && `What you had here is kept under “Earlier versions” of: ${list(replaced)}.`,
    unknown.length && `Left out, since this site has no such exercise: ${list(unknown)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function list(names: string[]): string {
  return names.slice(0, 8).join(", ") + (names.length > 8 ? ` and ${names.length - 8} more` : "");
}

/** Only the answers and the notes are unpacked, and not those of a package in a `.venv`. */
function unzip(zip: Uint8Array, name: string): [path: string, bytes: Uint8Array][] {
  const slashed = (path: string) => path.replaceAll("\\", "/");
  let total = 0;
  let files: Files;
  try {
    files = unzipSync(zip, {
      filter(entry) {
        const path = slashed(entry.name);
        const isAnswer = ANSWER.test(path) && !/(^|\/)(\.\w+|site-packages|__MACOSX)\//.test(path);
        if (!isAnswer && !path.endsWith(NOTES)) return false;
        total += Math.max(entry.originalSize, entry.size);
        return total <= MOST_UNPACKED;
      },
    });
  } catch {
    throw new Error(`${name} is not a zip file, or it is damaged.`);
  }
  if (total > MOST_UNPACKED) throw new Error(`The answers in ${name} are larger than 20 MB.`);
  return Object.entries(files).map(([path, bytes]) => [slashed(path), bytes]);
}

function readText(bytes: Uint8Array, path: string): string {
  if (bytes.length > MEGABYTE) throw new Error(`${path} is larger than a megabyte.`);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new Error(`${path} is not UTF-8 text. Save it with that encoding, and zip it again.`);
  }
}

function readNotes(bytes: Uint8Array, path: string): [string, string][] {
  let format: number;
  let entries: [string, unknown][];
  try {
    const notes = JSON.parse(strFromU8(bytes));
    [format, entries] = [notes.format, Object.entries(notes.work ?? {})];
  } catch {
    throw new Error(`${path} is damaged. Delete it from the zip to load the answers alone.`);
  }
  if (format > FORMAT) {
    throw new Error(`This zip comes from a newer version of the site (format ${format}).`);
  }
  return entries.filter(
    (entry): entry is [string, string] =>
      /^\w+(\/[^/\\]+)*$/.test(entry[0]) && typeof entry[1] === "string",
  );
}
