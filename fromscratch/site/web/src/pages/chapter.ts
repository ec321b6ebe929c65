/** A chapter: cells that share their variables, and a table of contents that follows the reader. */

import { button, element, fill, find, findAll } from "../dom";
import { python } from "../python/client";
import { notePlace } from "../saving/progress";
import type { Store } from "../saving/store";
import { Cell } from "./cell";

export function chapterPage(store: Store): void {
  const name = find("article").dataset.chapter ?? "";
  const cells = findAll(".cell").map((host) => new Cell(host, store, name, runUpTo));
  /** The cells that have run in this interpreter, in order, each with the text that it had. */
  let done: string[] = [];
  let generation = python.generation;
  let running: Cell | undefined;

  /** Run a cell, after those above it that have changed or not run, as the script would. */
  async function runUpTo(target: Cell): Promise<void> {
    if (running) return target === running ? undefined : target.say("Another cell is running.");
    if (generation !== python.generation) [done, generation] = [[], python.generation];
    running = target;
    target.setBusy(true);
    for (const [index, cell] of cells.slice(0, cells.indexOf(target) + 1).entries()) {
      const { source } = cell;
      if (cell !== target && done[index] === source) continue;
      done.length = index;
      if (!(await cell.run(target))) break;
      done.push(source);
    }
    target.setBusy(false);
    running = undefined;
  }

  showOrphans(store, name, cells);
  followReader(store);
}

/** Edits to cells that a rebuilt site no longer has in that form. */
function showOrphans(store: Store, chapter: string, cells: Cell[]): void {
  const orphans = store
    .entries(`cell/${chapter}/`)
    .filter(([key]) => !cells.some((cell) => cell.key === key));
  if (!orphans.length) return;
  const host = find("#orphans");
  const discard = () => {
    for (const [key] of orphans) store.set(key, undefined);
    fill(host);
  };
  const summary = "This chapter has changed since you edited it. Your code is kept here.";
  fill(
    host,
    element(
      "details",
      { class: "note" },
      element("summary", {}, summary),
      ...orphans.map(([, text]) => element("pre", { tabindex: "0" }, text)),
      button("Discard it", discard),
    ),
  );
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
