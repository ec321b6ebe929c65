/** What the store holds of practice: drafts, and how each first try went. */

import type { Answer, Attempt, Task } from "../python/protocol";
import type { Store } from "./store";

/** Entries are trimmed, so no row of boxes is a line that holds one space. */
const BETWEEN_PARTS = "\n \n";

export function draftOf(answer: Answer): string {
  return answer.map((rows) => rows.map((row) => row.join("\t")).join("\n")).join(BETWEEN_PARTS);
}

export function answerIn(draft: string | undefined): Answer {
  const parts = draft?.split(BETWEEN_PARTS) ?? [];
  return parts.map((rows) => rows.split("\n").map((row) => row.split("\t")));
}

/** The topic and the level, as in det:2. */
export function spelt(topic: string, level: number | null): string {
  return level ? `${topic}:${level}` : topic;
}

export function keyOf(kind: "draft" | "reason" | "attempt", [topic, seed, level]: Task): string {
  return `${kind}/${spelt(topic, level)}/${seed}`;
}

/** The learner's own date and time, as in 2027-01-31T14:05:09.000. */
export function now(): string {
  const offset = new Date().getTimezoneOffset() * 60_000;
  return new Date(Date.now() - offset).toISOString().slice(0, -1);
}

export function newSeed(): number {
  return 1 + Math.floor(Math.random() * 99_999);
}

/** As in the terminal, only the first attempt counts. */
export function settle(store: Store, task: Task, wasRight: boolean): void {
  if (store.get(keyOf("attempt", task)) !== undefined) return;
  const outcome = wasRight ? "right" : "again";
  store.set(keyOf("attempt", task), `${outcome} ${now()}`);
  store.set(`practice/${task[0]}`, outcome);
}

/** The oldest first. */
export function attempts(store: Store): Attempt[] {
  const form = /^attempt\/(\w+)(?::([123]))?\/(\d{1,9}) (right|again) (\d{4}-\d\d-\d\d.*)$/;
  return store
    .entries("attempt/")
    .flatMap((entry): Attempt[] => {
      const [, topic, level, seed, outcome, time = ""] = form.exec(entry.join(" ")) ?? [];
      if (!topic) return [];
      const task: Task = [topic, Number(seed), level ? Number(level) : null];
      return [{ task, wasRight: outcome === "right", time }];
    })
    .sort((a, b) => (a.time < b.time ? -1 : 1));
}

/** An earlier site kept one draft for each topic, with the seed in its first line. */
export function moveOldDrafts(store: Store): void {
  for (const [key, text] of store.entries("draft/")) {
    if (key.split("/").length > 2) continue;
    const [seed, ...rows] = text.split("\n");
    store.set(key, undefined);
    store.replace(`${key}/${seed}`, rows.join("\n"));
  }
}
