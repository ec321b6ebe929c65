/** What the store holds about exercises. */

import type { Store } from "./store";

export type Status = "passed" | "failed" | "edited" | "todo";

export const STATUS_WORDS: Record<Status, string> = {
  passed: "passed",
  failed: "not passed yet",
  edited: "edited, not checked",
  todo: "not started",
};

/** A verdict holds only for the very text that earned it. */
export function statusOf(store: Store, name: string): Status {
  const answer = store.get(`answer/${name}`);
  if (answer === undefined) return "todo";
  if (answer === store.get(`passed/${name}`)) return "passed";
  return answer === store.get(`failed/${name}`) ? "failed" : "edited";
}

export function noteVerdict(store: Store, name: string, text: string, hasPassed: boolean): void {
  // With the first success there is something to lose, so the browser is asked not to clear it.
  if (hasPassed && !store.entries("passed/").length) navigator.storage?.persist().catch(() => {});
  if (store.get(`passed/${name}`) === text && !hasPassed) store.set(`passed/${name}`, undefined);
  store.set(`${hasPassed ? "passed" : "failed"}/${name}`, text);
}

/** Earlier versions of an answer, the oldest first. */
export function backupsOf(store: Store, name: string): string[] {
  const numberIn = (key: string) => Number(key.split("/")[2]);
  return store
    .entries(`backup/${name}/`)
    .sort(([a], [b]) => numberIn(a) - numberIn(b))
    .map(([, text]) => text);
}

export function keepBackup(store: Store, name: string, text: string): void {
  if (backupsOf(store, name).includes(text)) return;
  let number = 1;
  while (store.get(`backup/${name}/${number}`) !== undefined) number++;
  store.set(`backup/${name}/${number}`, text);
}

/** Put another answer in place, or the stub for `undefined`, and keep the one that was there. */
export function replaceAnswer(store: Store, name: string, text: string | undefined): void {
  const old = store.get(`answer/${name}`);
  if (old !== undefined && old !== text) keepBackup(store, name, old);
  store.set(`answer/${name}`, text);
}
