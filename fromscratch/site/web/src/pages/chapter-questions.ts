/** A chapter's written questions: the form for an answer, the hint, the solution, and a tick. */

import { button, element, fill, find, respond, reveal, showFailure } from "../dom";
import { AnswerForm } from "../practice/answer-form";
import { ask, verdictBox } from "../practice/verdict";
import type { Form } from "../python/protocol";
import type { Store } from "../saving/store";
import { type ChapterData, type Help, unpacked } from "./chapter-data";
import { earlierVersions } from "./versions";

export function offerQuestions(store: Store, chapter: string, data: ChapterData): void {
  let help: Help[] | undefined;
  for (const [i, { name, key, form }] of data.questions.entries()) {
    const box = find(`#question-${i + 1}`);
    const [draft, done] = [`question/${chapter}/${name}`, `done/${chapter}/${name}`];
    const setDone = (isDone: boolean) => store.set(done, isDone ? "yes" : undefined);
    const fetchHelp = async () => {
      help ??= await unpacked<Help[]>(data.help);
      return help[i];
    };
    const [hint, solution] = [folded("hint", fetchHelp), folded("solution", fetchHelp)];
    const result = element("div", { class: "result", "aria-live": "polite" });
    const work = form
      ? checkedForm(form, key, store, draft, result, () => setDone(true))
      : element("div", {}, element("div", { class: "actions" }, tickBox(store, done, setDone)));
    find(".actions > *", work).after(hint.opener, solution.opener);
    box.append(work, result, hint.panel, solution.panel, earlierVersions(store, draft));
    box.role = "group";
    box.ariaLabel = `Question ${i + 1}`;

    const tick = element("span", { class: "done" }, "✓ Done");
    find(".label", box).append(tick);
    store.watch(() => tick.toggleAttribute("hidden", !store.get(done)));
  }
}

/** For a question that is answered in words, on paper. */
function tickBox(store: Store, key: string, setDone: (isDone: boolean) => void): HTMLElement {
  const box = element("input", { type: "checkbox" });
  box.onchange = () => setDone(box.checked);
  store.watch(() => {
    box.checked = Boolean(store.get(key));
  });
  return element("label", {}, box, "I have done this");
}

function checkedForm(
  form: Form,
  key: object,
  store: Store,
  draft: string,
  result: HTMLElement,
  onRight: () => void,
): HTMLElement {
  let wanted: object | undefined; // The check whose verdict belongs to the answer in the form.
  const controls = new AnswerForm(form, store, draft, undefined, () => {
    wanted = undefined;
    fill(result);
  });

  async function check(): Promise<void> {
    const details = { key, answer: controls.answer };
    wanted = details;
    try {
      const marking = ask(result, "mark_question", details);
      reveal(result);
      const mark = await marking;
      if (mark.status === "passed") onRight();
      if (wanted === details) respond(result, verdictBox(mark, controls, "strong"));
    } catch (error) {
      if (wanted === details) showFailure(result, error, check);
    }
  }

  const sheet = controls.withButton(check);
  // A page has a dozen forms, so the aids to typing appear only in those that are used.
  sheet.addEventListener("focusin", ({ target }) => {
    if ((target as Element).matches(".entry-grid input")) sheet.classList.add("used");
  });
  return sheet;
}

/** A button, and the text that it shows and hides. The text is fetched when it is first wanted. */
function folded(kind: keyof Help, fetchHelp: () => Promise<Help | undefined>) {
  const name = kind === "hint" ? "Hint" : "Solution";
  const text = element("div", { "aria-live": "polite" });
  const title = element("p", { class: "label" }, name);
  const panel = element("div", { class: `help ${kind}`, hidden: "" }, title, text);
  const opener = button(name, toggle, "quiet");
  opener.ariaExpanded = "false";

  function toggle(): void {
    panel.hidden = !panel.hidden;
    opener.ariaExpanded = String(!panel.hidden);
    if (!panel.hidden) show();
  }

  async function show(): Promise<void> {
    fill(text, element("p", { class: "status" }, "One moment…"));
    try {
      text.innerHTML = (await fetchHelp())?.[kind] ?? "";
      reveal(panel);
    } catch (error) {
      showFailure(text, error, show);
    }
  }

  return { opener, panel };
}
