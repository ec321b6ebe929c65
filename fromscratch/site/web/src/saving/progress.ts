/** Showing how far the learner is, wherever a page lists exercises. */

import { find, findAll } from "../dom";
import { STATUS_WORDS, statusOf } from "./answers";
import type { Store } from "./store";

export function showProgress(store: Store): void {
  for (const mark of findAll("[data-exercise]")) {
    const status = statusOf(store, mark.dataset.exercise ?? "");
    if (mark.dataset.status === status) continue;
    mark.dataset.status = status;
    mark.title = STATUS_WORDS[status];
    mark.ariaLabel = STATUS_WORDS[status];
  }
  for (const tally of findAll("[data-tally]")) {
    const names = (tally.dataset.tally ?? "").split("/").filter(Boolean);
    const passed = names.filter((name) => statusOf(store, name) === "passed").length;
    tally.style.setProperty("--share", String(passed / (names.length || 1)));
    find("span", tally).textContent = `${passed} of ${names.length}`;
  }
}

/** Note the page, or a section of it, for the front page's “Continue”. */
export function notePlace(store: Store, section = ""): void {
  const { path = "", title = "" } = find("main").dataset;
  const address = path.split("/").map(encodeURIComponent).join("/");
  store.set("place", `${address}${section && `#${section}`} ${title}`);
}

export function lastPlace(store: Store): { path: string; title: string } | undefined {
  // Earlier sites put the number of a chapter's file before its title.
  const [, path, title] =
    /^((?:[\w/]+|assignments\/[\w%.!~*'()-]+)\.html(?:#[\w:/-]+)?) (?:\d+\. )?(.+)$/.exec(
      store.get("place") ?? "",
    ) ?? [];
  return path && title && !path.startsWith("/") ? { path, title } : undefined;
}
