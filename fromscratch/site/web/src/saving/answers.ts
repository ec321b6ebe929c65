/** What the store holds about exercises. */

import { versionOf } from "./keys";
import type { Store } from "./store";

export type Status = "passed" | "failed" | "edited" | "todo";

export const STATUS_WORDS: Record<Status, string> = {
  passed: "passed",
  failed: "not passed yet",
  edited: "edited, not checked",
  todo: "not started",
};

/** Every text that has passed, here or in a zip that was loaded. */
export function passesOf(store: Store, name: string): string[] {
  const texts = [...store.earlier(`passed/${name}`), store.get(`passed/${name}`)];
  return texts.filter((text) => text !== undefined);
}

/** A verdict holds only for the very text that earned it. */
export function statusOf(store: Store, name: string): Status {
  const answer = store.get(`answer/${name}`);
  if (answer === undefined) return "todo";
  if (passesOf(store, name).includes(answer)) return "passed";
  return answer === store.get(`failed/${name}`) ? "failed" : "edited";
}

export function noteVerdict(store: Store, name: string, text: string, hasPassed: boolean): void {
  // With the first success there is something to lose, so the browser is asked not to clear it.
  if (hasPassed && !store.entries("passed/").length) navigator.storage?.persist().catch(() => {});
  store.replace(`${hasPassed ? "passed" : "failed"}/${name}`, text);
  if (hasPassed) return;
  // It may have passed before a rebuilt site changed the checks.
  for (const [key, passed] of store.entries()) {
    if (passed !== text || (versionOf(key)?.key ?? key) !== `passed/${name}`) continue;
    store.keep(`answer/${name}`, text);
    store.set(key, undefined);
  }
}
