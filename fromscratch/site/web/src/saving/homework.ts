/** What the store holds of paper homework, and its files in a workspace. See practice/sheet.py. */

import type { Sheet } from "../python/protocol";
import type { Store } from "./store";

export const SHEET = /(?:^|\/)homework\/[^/]+\.json$/;
export const ASSIGNMENT = /^homework\/(.+)\.toml$/;

const FORMAT = 1;
const SEEDS = 2 ** 50;
const MOST_TRIES = 12;

/** The seed is part of the key, so answers to other numbers never replace these. */
export function keyOf(kind: "tries" | "entry", { assignment, seed }: Sheet, id: string): string {
  return `${kind}/${assignment}/${seed}/${id}`;
}

/** The sheet that the student works on. Its seed is drawn when it is first wanted. */
export function openSheet(store: Store, assignment: string): Sheet {
  const seed = seedOf(store, assignment) ?? Math.floor(Math.random() * SEEDS);
  const sheet = sheetsOf(store, assignment).find((each) => each.seed === seed);
  chooseSheet(store, { assignment, seed });
  return sheet ?? { assignment, seed, answers: {} };
}

export function chooseSheet(store: Store, { assignment, seed }: Omit<Sheet, "answers">): void {
  store.set(`numbers/${assignment}`, String(seed));
}

/** Those with other numbers that have any tries. They come from another device. */
export function otherSheets(store: Store, { assignment, seed }: Sheet): Sheet[] {
  return sheetsOf(store, assignment).filter((each) => each.seed !== seed && countTried(each));
}

/** The number of problems that have a try. */
export function countTried({ answers }: Sheet): number {
  return Object.values(answers).filter((tries) => tries.length).length;
}

/** Each file's path and text. `grade` takes the best of an assignment's files. */
export function sheetFiles(store: Store): [path: string, text: string][] {
  return sheetsOf(store).flatMap((sheet): [string, string][] => {
    const isOpen = sheet.seed === seedOf(store, sheet.assignment);
    if (!isOpen && !countTried(sheet)) return [];
    const path = `homework/${sheet.assignment}${isOpen ? "" : `-${sheet.seed}`}.json`;
    return [[path, `${JSON.stringify({ format: FORMAT, ...sheet }, null, 1)}\n`]];
  });
}

/** `names` are this site's assignments. As for `grade`, capitals make no difference. */
export function readSheet(text: string, path: string, names: string[]): Sheet {
  const { format, assignment, seed, answers } = Object(parsed(text));
  if (format > FORMAT) throw new Error(`${path} was written by a newer fromscratch.`);
  const isWhole =
    typeof assignment === "string" &&
    /^[^/\\]+$/.test(assignment) &&
    isSeed(seed) &&
    answers instanceof Object &&
    Object.entries(answers).every(([id, tries]) => /^\w+$/.test(id) && areTries(tries));
  if (!isWhole) throw new Error(`${path} is damaged. Delete it from the zip to load the rest.`);
  const name = names.find((each) => each.toLowerCase() === assignment.toLowerCase());
  return { assignment: name ?? assignment, seed, answers };
}

/** Returns the keys whose texts became earlier versions, and what to tell the student. */
export function takeInSheets(store: Store, sheets: Sheet[]) {
  const replaced: string[] = [];
  const words = [...new Set(sheets.map(({ assignment }) => assignment))].flatMap((assignment) => {
    const [loaded, before] = [
      sheets.filter((each) => each.assignment === assignment),
      openSheet(store, assignment),
    ];
    for (const sheet of loaded) replaced.push(...addTries(store, sheet));
    const theirs = loaded.at(-1) ?? before;
    // Numbers that were only looked at are not work, and replace none.
    if (countTried(theirs) || !countTried(before)) chooseSheet(store, theirs);
    return [
      loaded.some(countTried) ? `Loaded your tries at the problems of ${assignment}.` : "",
      otherSheets(store, openSheet(store, assignment)).length
        ? "You also have tries at other numbers. They are kept, and the assignment's page can show them."
        : "",
    ];
  });
  return { replaced, words };
}

/** The zip's tries come first, and those that it lacks stay. */
function addTries(store: Store, sheet: Sheet): string[] {
  return Object.entries(sheet.answers).flatMap(([id, theirs]) => {
    const key = keyOf("tries", sheet, id);
    const ours = triesIn(store.get(key));
    const both = [...theirs, ...ours.filter((text, i) => text !== theirs[i])];
    const tries = both.length > MOST_TRIES ? theirs : both;
    const isChanged = ours.some((text, i) => text !== tries[i]);
    if (isChanged) store.keep(key, store.get(key));
    store.set(key, JSON.stringify(tries));
    return isChanged ? key : [];
  });
}

function sheetsOf(store: Store, only?: string): Sheet[] {
  const sheets = new Map<string, Sheet>();
  for (const [key, text] of store.entries(only ? `tries/${only}/` : "tries/").sort()) {
    const [, assignment = "", seed, id] = key.split("/");
    if (!id || !isSeed(Number(seed))) continue;
    const name = `${assignment}/${seed}`;
    const sheet = sheets.get(name) ?? { assignment, seed: Number(seed), answers: {} };
    sheet.answers[id] = triesIn(text);
    sheets.set(name, sheet);
  }
  return [...sheets.values()];
}

function seedOf(store: Store, assignment: string): number | undefined {
  const seed = Number(store.get(`numbers/${assignment}`));
  return isSeed(seed) ? seed : undefined;
}

function isSeed(seed: number): boolean {
  return Number.isInteger(seed) && seed >= 0 && seed < SEEDS;
}

function triesIn(text = ""): string[] {
  const tries = parsed(text);
  return areTries(tries) ? tries : [];
}

function areTries(tries: unknown): tries is string[] {
  const isList = Array.isArray(tries) && tries.length <= MOST_TRIES;
  return isList && tries.every((each) => typeof each === "string");
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
