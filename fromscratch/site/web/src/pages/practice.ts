/** Practice: the list of topics, and the problem that the address names. */

import { element, fill, find, findAll, showFailure } from "../dom";
import { isSame, problemFor, readWish } from "../practice/next";
import { chapterLink, course, scopeMenu } from "../practice/shared";
import { worksheet } from "../practice/worksheet";
import type { Posed, Task } from "../python/protocol";
import { moveOldDrafts, spelt } from "../saving/practice";
import { notePlace } from "../saving/progress";
import type { Store } from "../saving/store";

const NOTES: Record<string, string> = { right: "right last time", again: "needs another go" };

export function practicePage(store: Store): void {
  const [sheet, heading, about] = [find("#sheet"), find("#problem h1"), find("#about")];
  const scope = scopeMenu(store);
  const sitting: Task[] = [];
  let visit = new AbortController();

  async function show(): Promise<void> {
    visit.abort();
    visit = new AbortController();
    const { signal } = visit;
    const wish = readWish(location.hash);
    find("#topics").hidden = Boolean(wish);
    find("#problem").hidden = !wish;
    const host = element("div");
    fill(sheet, host);
    if (!wish) return;
    fill(heading, course.topics[wish.topic ?? ""] ?? "Practice");
    fill(about);
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
    try {
      const chapters = scope.value.split(" ");
      const posed = await problemFor(wish, { store, host, chapters, sitting });
      if (signal.aborted) return;
      const [topic, seed, level] = posed.task;
      const source = wish.source ? `/${wish.source}` : "";
      const name = `${spelt(topic, level)}-${seed}${source}`;
      history.replaceState(null, "", `#${name}`);
      notePlace(store, name);
      if (!sitting.some((task) => isSame(task, posed.task))) sitting.push(posed.task);
      fill(heading, course.topics[topic]);
      fill(about, ...whereFrom(posed, !source));
      const onward = `#${source || spelt(topic, level)}`;
      fill(host, ...(await worksheet(store, posed, onward, signal)));
    } catch (error) {
      showFailure(host, error, show);
    }
  }

  store.watch(() => {
    moveOldDrafts(store);
    for (const row of findAll("[data-topic]")) {
      const outcome = store.get(`practice/${row.dataset.topic}`) ?? "";
      row.dataset.outcome = outcome;
      fill(find(".outcome", row), NOTES[outcome]);
    }
  });
  addEventListener("hashchange", () => location.hash === "#main" || show()); // The skip link.
  show();
}

function whereFrom({ task: [topic, , level], chapter }: Posed, mayChoose: boolean): Node[] {
  const links = [1, 2, 3].map((each) => {
    const attributes = { "aria-label": `Level ${each}`, "aria-current": String(each === level) };
    return element("a", { href: `#${topic}:${each}`, ...attributes }, String(each));
  });
  return [
    element(
      "span",
      { class: "levels" },
      "Level ",
      ...(mayChoose ? links : [String(level ?? "any")]),
    ),
    element("span", {}, "Chapter: ", chapterLink(chapter)),
  ];
}
