/** Finding the problem for an address: among those that the builder posed, or else by Python. */

import { address } from "../address";
import type { Posed, Task } from "../python/protocol";
import { attempts, keyOf, newSeed, now } from "../saving/practice";
import type { Store } from "../saving/store";
import { course } from "./shared";
import { ask } from "./verdict";

/** An address such as #det:2-7/plan. It has a topic, a source, or both. */
export interface Wish {
  topic: string | undefined;
  level: number | null;
  seed: number | undefined;
  /** Where the next problems come from: "plan", or the chapter whose concepts are wanted. */
  source: string | undefined;
}

export function readWish(hash: string): Wish | undefined {
  const [, topic, level, seed, source] =
    /^#(?:(\w+)(?::([123]))?(?:-(\d{1,9}))?[^/]*)?(?:\/(\w+))?$/.exec(hash) ?? [];
  const isKnown = (name: string | undefined, table: object) => name && Object.hasOwn(table, name);
  const wish = {
    topic: isKnown(topic, course.topics) ? topic : undefined,
    level: level ? Number(level) : null,
    seed: seed ? Number(seed) : undefined,
    source: isKnown(source, course.files) && !isKnown(source, course.topics) ? source : undefined,
  };
  return wish.topic || wish.source ? wish : undefined;
}

/** `sitting` has the problems shown since the page was opened. The host shows any waiting. */
export async function problemFor(
  { topic, level, seed, source }: Wish,
  { store, host, chapters, sitting }: Setting,
): Promise<Posed> {
  const posed = await posedAlready(source ?? topic ?? "");
  if (topic && seed !== undefined) {
    const task: Task = [topic, seed, level];
    return posed.find((each) => isSame(each.task, task)) ?? ask(host, "pose", { task });
  }
  const tried = attempts(store).filter(({ task }) => Object.hasOwn(course.topics, task[0]));
  const asked = [...tried.map(({ task }) => task), ...sitting];
  const unseen = posed.filter((each) => !asked.some((task) => isSame(task, each.task)));
  if (source === "plan") {
    const outcomes = store
      .entries("practice/")
      .map(([key, text]) => [key.slice(9), text === "right"]);
    const first = outcomes.length ? undefined : unseen[0];
    if (first && chapters.includes(first.chapter)) return first;
    return ask(host, "next_of_plan", {
      chapters,
      seed: newSeed(),
      asked: sitting,
      today: now().slice(0, 10),
      attempts: tried,
      outcomes: Object.fromEntries(outcomes),
    });
  }
  if (source) {
    return unseen[0] ?? ask(host, "next_of_chapter", { chapter: source, seed: newSeed(), asked });
  }
  const wish: Task = [topic ?? "", newSeed(), level ?? 1];
  return (
    unseen.find(({ task }) => task[2] === wish[2]) ?? ask(host, "next_of_topic", { wish, asked })
  );
}

interface Setting {
  store: Store;
  host: HTMLElement;
  chapters: string[];
  sitting: Task[];
}

export function isSame(a: Task, b: Task): boolean {
  return keyOf("draft", a) === keyOf("draft", b);
}

/** Without the file, Python poses the problem, or says what is wrong with the connection. */
function posedAlready(name: string): Promise<Posed[]> {
  return fetch(address(course.files[name] ?? ""))
    .then((response) => response.json())
    .catch(() => []);
}
