/** Taking in a zipped workspace. For all kinds of work, the zip wins and the old text is kept. */

import { strFromU8, strToU8, unzipSync } from "fflate";
import type { Sheet } from "../python/protocol";
import { ASSIGNMENT, readSheet, SHEET, takeInSheets } from "./homework";
import { isWork, titleOf, versionOf } from "./keys";
import { FORMAT, type Store } from "./store";
import {
  ANSWER,
  answerPaths,
  type Files,
  fingerprint,
  MANIFEST,
  NOTES,
  newWorkspace,
  PROGRESS,
  progressKey,
} from "./workspace";

type Found = [path: string, bytes: Uint8Array][];
type Work = [key: string, text: string][];

const MEGABYTE = 1_000_000;
const LARGEST_ZIP = 200 * MEGABYTE;
const MOST_UNPACKED = 20 * MEGABYTE;

/** Take it in, wholly or not at all, and say what came of it. */
export async function loadWork(store: Store, file: File): Promise<string> {
  if (file.size > LARGEST_ZIP) throw new Error(`${file.name} is larger than 200 MB.`);
  const found = unzip(new Uint8Array(await file.arrayBuffer()), file.name);
  const workspace = await newWorkspace();
  const answers = await readAnswers(found, workspace, file.name);
  const sheets = readSheets(found, workspace);
  // These have files of their own, which may have been changed since.
  const notes = readNotes(found).filter(([key]) => !/^(answer|tries|numbers)\//.test(key));

  const replaced: string[] = [];
  for (const [key, text] of [...notes, ...answers]) {
    if (isOwnText(key) && (store.get(key) ?? text) !== text) replaced.push(titleOf(key));
    const version = versionOf(key);
    if (version) store.keep(version.key, text);
    else store.replace(key, text);
  }
  const homework = takeInSheets(store, sheets);
  replaced.push(...homework.replaced.map(titleOf));

  const count = answers.filter(([key]) => isOwnText(key)).length;
  const rest = notes.some(([key]) => isOwnText(key)) ? ", and your other work on the site" : "";
  const paths = answerPaths(workspace);
  const unknown = found
    .flatMap(([path]) => ANSWER.exec(path)?.[1] ?? [])
    .filter((name) => !paths.has(name));
  return [
    `Loaded ${count} ${count === 1 ? "answer" : "answers"}${rest}.`,
    ...homework.words,
    replaced.length &&
      `What you had here is kept below, under “Earlier versions”: ${list(replaced)}.`,
    unknown.length && `Left out, since this site has no such exercise: ${list(unknown)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** A pass is only a copy of an answer, so the learner need not hear of it. */
function isOwnText(key: string): boolean {
  return isWork(key) && !key.startsWith("passed/");
}

/** The answers that are not stubs, each with the verdict that it had in the terminal. */
async function readAnswers(found: Found, workspace: Files, zipName: string): Promise<Work> {
  const [progress, manifest] = [readRecord(found, PROGRESS), readRecord(found, MANIFEST)];
  const work: Work = [];
  let hasExercises = false;
  for (const [name, home] of answerPaths(workspace)) {
    const copies = found.filter(([path]) => ANSWER.exec(path)?.[1] === name);
    const atHome = copies.filter(([path]) => path.endsWith(home));
    const [first, second] = atHome.length ? atHome : copies;
    if (!first) continue;
    if (second) throw new Error(`${zipName} holds ${name}.py twice. Zip just one workspace.`);
    hasExercises = true;
    const [path, bytes] = first;
    const text = readText(bytes, path);
    const isTodaysStub = text === strFromU8(workspace[home] ?? new Uint8Array());
    if (isTodaysStub || Object(manifest.files)[home] === (await fingerprint(strToU8(text))))
      continue;
    work.push([`answer/${name}`, text]);
    const status = progress[await progressKey(name, bytes)];
    if (status === "passed" || status === "failed") work.push([`${status}/${name}`, text]);
  }
  if (!hasExercises && !found.some(([path]) => SHEET.test(path))) {
    throw new Error(`${zipName} has no exercises of this course. Zip your whole workspace.`);
  }
  return work;
}

/** The answers to paper homework. An assignment's own file comes after its other files. */
function readSheets(found: Found, workspace: Files): Sheet[] {
  const names = Object.keys(workspace).flatMap((path) => ASSIGNMENT.exec(path)?.[1] ?? []);
  return found
    .filter(([path]) => SHEET.test(path))
    .sort(([a], [b]) => b.length - a.length)
    .map(([path, bytes]) => readSheet(readText(bytes, path), path, names));
}

/** One of the terminal's own records. It holds no work, so a damaged one counts as empty. */
function readRecord(found: Found, place: string): Record<string, unknown> {
  const [, bytes] = found.find(([path]) => path.endsWith(place)) ?? [];
  try {
    return Object(bytes && JSON.parse(strFromU8(bytes)));
  } catch {
    return {};
  }
}

function list(items: string[]): string {
  const names = [...new Set(items)];
  return names.slice(0, 8).join("; ") + (names.length > 8 ? ` and ${names.length - 8} more` : "");
}

/** Only the answers and the records are unpacked, and not those of a package in a `.venv`. */
function unzip(zip: Uint8Array, name: string): Found {
  const slashed = (path: string) => path.replaceAll("\\", "/");
  let total = 0;
  let files: Files;
  try {
    files = unzipSync(zip, {
      filter(entry) {
        const path = slashed(entry.name);
        const isAnswer =
          (ANSWER.test(path) || SHEET.test(path)) &&
          !/(^|\/)(\.\w+|site-packages|__MACOSX)\//.test(path);
        if (!isAnswer && ![NOTES, PROGRESS, MANIFEST].some((end) => path.endsWith(end)))
          return false;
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

function readNotes(found: Found): Work {
  const [path, bytes] = found.find(([each]) => each.endsWith(NOTES)) ?? [];
  if (!bytes) return [];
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
