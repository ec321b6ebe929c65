/** The mock exam: setting a new one, the list of earlier ones, and the one that the address names. */

import { element, fill, find, reveal, showFailure } from "../dom";
import { scopeMenu } from "../practice/shared";
import { Sitting } from "../practice/sitting";
import { ask } from "../practice/verdict";
import { type Exam, SavedExam } from "../saving/exams";
import { newSeed, now } from "../saving/practice";
import { notePlace } from "../saving/progress";
import type { Store } from "../saving/store";

export function examPage(store: Store): void {
  const [scope, response] = [scopeMenu(store), find("#response")];
  const start = find<HTMLButtonElement>("#start");
  let visit = new AbortController();
  let number = location.hash.slice(1);
  let shown: string | undefined;

  async function setExam(): Promise<void> {
    const [chapters, title] = [scope.value.split(" "), scope.selectedOptions[0]?.text ?? ""];
    let seed = newSeed();
    while (store.get(`exam/${seed}`)) seed = newSeed();
    start.disabled = true;
    try {
      const setting = ask(response, "set_exam", { chapters, seed });
      reveal(response);
      const exam: Exam = { title, started: now(), chapters, tasks: await setting };
      store.replace(`exam/${seed}`, JSON.stringify(exam));
      location.assign(`#${seed}`);
    } catch (error) {
      showFailure(response, error, setExam);
    }
    start.disabled = false;
  }

  function showList(): void {
    const items = SavedExam.all(store).map(({ number, exam, stage }) => {
      const link = element("a", { href: `#${number}` }, exam.title);
      const state = stage === "finished" ? "finished" : "not finished";
      return element("li", {}, link, ` (${exam.started.slice(0, 10)}, ${state})`);
    });
    find("#earlier").hidden = !items.length;
    fill(find("#earlier ul"), ...items);
    fill(response, number && element("p", {}, "This browser has no exam with that number."));
  }

  /** The forms follow their own drafts. Marks are worked out again if what they are for changes. */
  function show(): void {
    const saved = SavedExam.open(store, number);
    const fixed = saved && {
      writing: [],
      "handed in": saved.drafts("answer"),
      finished: [saved.drafts("answer"), saved.drafts("reason")],
    };
    const state = JSON.stringify(
      saved
        ? [number, saved.exam, saved.stage, fixed?.[saved.stage]]
        : [number, store.entries("exam/")],
    );
    if (state === shown) return;
    shown = state;
    visit.abort();
    visit = new AbortController();
    find("#setting").hidden = Boolean(saved);
    find("#problem").hidden = !saved;
    const host = element("div");
    fill(find("#sheet"), host);
    if (!saved) {
      showList();
      return;
    }
    fill(find("#about"), saved.exam.title);
    find("#problem h1").focus({ preventScroll: true });
    scrollTo(0, 0);
    notePlace(store, number);
    new Sitting(store, saved, host, visit.signal).show();
  }

  start.onclick = setExam;
  addEventListener("hashchange", () => {
    if (location.hash !== "#main") number = location.hash.slice(1); // The skip link.
    show();
  });
  store.watch(show);
}
