/** What the store's keys mean. docs/site.md lists them. */

/** The place, the settings, the count of hints and a failed verdict are notes, and not work. */
export function isWork(key: string): boolean {
  return !/^(place$|scope$|code$|numbers\/|hints\/|failed\/)/.test(key) && !versionOf(key);
}

/** The key of an earlier version. Those of answers have the name that a workspace gives them. */
export function versionKey(key: string, number: number | ""): string {
  return `${key.startsWith("answer/") ? key.replace("answer", "backup") : `earlier/${key}`}/${number}`;
}

/** The reverse of `versionKey`. */
export function versionOf(stored: string): { key: string; number: number } | undefined {
  const [, kind, key = "", number] = /^(backup|earlier)\/(.+)\/(\d+)$/.exec(stored) ?? [];
  if (!kind) return undefined;
  return { key: kind === "backup" ? `answer/${key}` : key, number: Number(number) };
}

/** What a learner would call the work under this key. */
export function titleOf(key: string): string {
  const [kind = "", name, seed, question] = key.split("/");
  const problem = seed ? `${name}-${seed}` : name;
  const titles: Record<string, string> = {
    answer: `${name}`,
    cell: `a cell of the chapter “${name?.replace(/^\d+_/, "").replaceAll("_", " ")}”`,
    question: `your answer to a question of the chapter ${name}`,
    done: `your mark on a question of the chapter ${name}`,
    desk: "the desk",
    draft: `your answer to the practice problem ${problem}`,
    reason: `your reason in the practice problem ${problem}`,
    exam: `the mock exam ${name}${question ? `, ${seed} ${question}` : ""}`,
    tries: `your tries at a problem of the assignment ${name}`,
    entry: `what you typed for a problem of the assignment ${name}`,
    attempt: `your result on the practice problem ${problem}`,
    practice: `your last result on the practice topic ${name}`,
  };
  return Object.hasOwn(titles, kind) ? String(titles[kind]) : key;
}
