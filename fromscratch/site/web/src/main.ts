/** What every page does, and the choice of what this one does besides. */

import { find, findAll, onDemand } from "./dom";
import { keepFitted } from "./fit";
import { keepOfflineCopy } from "./offline/register";
import { mountFigure } from "./output";
import { chapterPage } from "./pages/chapter";
import { deskPage } from "./pages/desk";
import { exercisePages } from "./pages/exercises";
import { frontPage } from "./pages/front";
import { workPage } from "./pages/work";
import { showProgress } from "./saving/progress";
import { Store } from "./saving/store";
import { warnOfTrouble } from "./saving/warning";
import { offerSearch } from "./search/dialog";

const SCRIPTS: Record<string, (store: Store) => unknown> = {
  front: frontPage,
  chapter: chapterPage,
  exercise: exercisePages,
  // A chapter has no room for these among its downloads.
  practice: async (store) =>
    (await onDemand(import("./pages/practice"), find("main")))?.practicePage(store),
  exam: async (store) => (await onDemand(import("./pages/exam"), find("main")))?.examPage(store),
  assignment: async (store) =>
    (await onDemand(import("./pages/assignment"), find("main")))?.assignmentPage(store),
  book: async () => (await onDemand(import("./pages/book"), find(".printing")))?.bookPage(),
  desk: deskPage,
  work: workPage,
};

function offerThemes(): void {
  const { dataset } = document.documentElement;
  const toggle = find("#theme");
  const isDark = () =>
    dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  toggle.ariaPressed = String(isDark());
  toggle.onclick = () => {
    dataset.theme = isDark() ? "light" : "dark";
    toggle.ariaPressed = String(isDark());
    try {
      localStorage.setItem("fromscratch theme", dataset.theme);
    } catch {
      // The choice then lasts for this page.
    }
  };
}

offerThemes();
offerSearch();
findAll(".explorable").forEach(mountFigure);
const store = await Store.open();
warnOfTrouble(store);
await SCRIPTS[document.body.dataset.page ?? ""]?.(store);
store.watch(() => showProgress(store));
if (document.body.dataset.page !== "book") await keepFitted(); // A book has its paper's width.
document.body.dataset.ready = "";
setTimeout(keepOfflineCopy, 1000); // After everything that this page needs for itself.
