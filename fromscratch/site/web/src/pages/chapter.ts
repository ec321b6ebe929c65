/** A chapter: cells that share their variables, and a table of contents that follows the reader. */

import { button, element, fill, find, findAll, respond } from "../dom";
import { notePlace } from "../saving/progress";
import type { Store } from "../saving/store";
import { Cell } from "./cell";

export function chapterPage(store: Store): void {
  const { chapter: name = "", lacks = "" } = find("article").dataset;
  const chapter = { name, lacks, runs: Promise.resolve() };
  const cells: Cell[] = [];
  for (const host of findAll(".cell")) cells.push(new Cell(host, store, chapter, cells));
  showOrphans(store, name, cells);
  followReader(store);
}

/** Edits to cells that a rebuilt site no longer has in that form. */
function showOrphans(store: Store, chapter: string, cells: Cell[]): void {
  const host = find("#orphans");
  let shown = "[]";
  store.watch(() => {
    const orphans = store
      .entries(`cell/${chapter}/`)
      .filter(([key]) => !cells.some((cell) => cell.key === key));
    if (JSON.stringify(orphans) === shown) return;
    shown = JSON.stringify(orphans);
    const putAway = () => {
      for (const [key] of orphans) store.replace(key, undefined);
      const words = "Your code is now on the page “Your work”, under “Earlier versions”.";
      respond(host, element("p", { class: "note", role: "status" }, words));
    };
    const summary = "This chapter has changed since you edited it. Your code is kept here.";
    const note = element(
      "details",
      { class: "note" },
      element("summary", {}, summary),
      ...orphans.map(([, text]) => element("pre", { tabindex: "0" }, text)),
      button("Put it away", putAway),
    );
    fill(host, orphans.length > 0 && note);
  });
}

function followReader(store: Store): void {
  const headings = findAll("article h2[id]");
  let current: string | undefined;
  const update = () => {
    const passed = headings.findLast((each) => each.getBoundingClientRect().top < innerHeight / 3);
    if (current === (passed?.id ?? "")) return;
    current = passed?.id ?? "";
    for (const link of findAll<HTMLAnchorElement>(".contents a")) {
      link.ariaCurrent = link.hash === `#${current}` ? "location" : null;
    }
    notePlace(store, current);
  };
  addEventListener("scroll", update, { passive: true });
  update();
}
