/** Practice: the list of topics, and the problem that the address names. */

import { element, fill, find, findAll, onDemand, showFailure } from "../dom";
import { python } from "../python/client";
import { notePlace } from "../saving/progress";
import type { Store } from "../saving/store";
import { worksheet } from "./worksheet";

const NOTES: Record<string, string> = { right: "right last time", again: "needs another go" };

export function practicePage(store: Store): void {
  const links = findAll<HTMLAnchorElement>("[data-topic]");
  const sheet = find("#sheet");
  let visit = new AbortController();

  async function show(): Promise<void> {
    visit.abort();
    visit = new AbortController();
    const { signal } = visit;
    const [topic = "", number = ""] = location.hash.slice(1).split("-");
    const link = links.find((each) => each.dataset.topic === topic);
    find("#topics").hidden = Boolean(link);
    find("#problem").hidden = !link;
    if (!link) return;
    const seed = /^\d{1,9}$/.test(number) ? Number(number) : newSeed();
    history.replaceState(null, "", `#${topic}-${seed}`);
    notePlace(store, `${topic}-${seed}`);
    const heading = find("#problem h1");
    fill(heading, find(".title", link).textContent);
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
    const status = element("p", { class: "status", role: "status" });
    fill(sheet, status);
    try {
      const [problem, module] = await Promise.all([
        python.ask("pose", { topic, seed }, { onLoading: (words) => fill(status, words) }),
        onDemand(import("../typeset"), sheet),
      ]);
      if (!module || signal.aborted) return;
      fill(sheet, ...worksheet(store, { topic, seed, ...problem }, module.typeset, signal));
    } catch (error) {
      if (!signal.aborted) showFailure(sheet, error, show);
    }
  }

  store.watch(() => {
    moveOldDrafts(store);
    for (const link of links) {
      const outcome = store.get(`practice/${link.dataset.topic}`) ?? "";
      link.dataset.outcome = outcome;
      fill(find(".outcome", link), NOTES[outcome]);
    }
  });
  addEventListener("hashchange", () => location.hash === "#main" || show()); // The skip link.
  show();
}

function newSeed(): number {
  return 1 + Math.floor(Math.random() * 99_999);
}

/** An earlier site kept one draft for each topic, with the seed in its first line. */
function moveOldDrafts(store: Store): void {
  for (const [key, text] of store.entries("draft/")) {
    if (key.split("/").length > 2) continue;
    const [seed, ...rows] = text.split("\n");
    store.set(key, undefined);
    store.replace(`${key}/${seed}`, rows.join("\n"));
  }
}
