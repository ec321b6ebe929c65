/** A chapter: its cells, questions and terms, and a table of contents that follows the reader. */

import { button, element, fill, find, findAll, pageData, respond } from "../dom";
import { notePlace } from "../saving/progress";
import type { Store } from "../saving/store";
import { Cell } from "./cell";
import type { ChapterData } from "./chapter-data";
import { drawFormulas } from "./chapter-formulas";
import { offerQuestions } from "./chapter-questions";
import { offerTerms } from "./chapter-terms";

export async function chapterPage(store: Store): Promise<void> {
  const data = pageData<ChapterData>();
  const drawing = drawFormulas(data.formulas);
  const { chapter: name = "", lacks = "" } = find("article").dataset;
  const chapter = { name, lacks, runs: Promise.resolve() };
  const cells: Cell[] = [];
  for (const host of findAll(".cell")) cells.push(new Cell(host, store, chapter, cells));
  showOrphans(store, name, cells);
  offerFolding(store);
  offerQuestions(store, name, data);
  offerTerms(data.terms);
  await keepingPlace(drawing);
  followReader(store);
}

/** The page grows as it is completed. A reader who came for a place in it must still get there. */
async function keepingPlace(growth: Promise<void>): Promise<void> {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  let isWanted = visit?.type === "navigate";
  for (const act of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(act, () => (isWanted = false), { once: true, passive: true });
  }
  await growth;
  if (isWanted) document.querySelector(":target")?.scrollIntoView();
}

function offerFolding(store: Store): void {
  const control = find<HTMLInputElement>("#fold-code");
  control.onchange = () => store.set("code", control.checked ? "folded" : undefined);
  let wasFolded = false;
  store.watch(() => {
    const isFolded = store.get("code") === "folded";
    control.checked = isFolded;
    if (isFolded === wasFolded) return;
    wasFolded = isFolded;
    find("article").classList.toggle("without-code", isFolded);
    for (const fold of findAll<HTMLDetailsElement>("article .folded")) {
      fold.open = !isFolded && fold.matches(".lesson-code");
    }
  });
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
