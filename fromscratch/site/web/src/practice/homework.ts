/** A student's own problems. A check only stores a try: the page shows what the stored tries earn. */

import { address } from "../address";
import { type Child, element, fill, find, respond, reveal, showFailure } from "../dom";
import { earlierVersions } from "../pages/versions";
import { python } from "../python/client";
import type { Item, ProblemSet, Sheet } from "../python/protocol";
import { keyOf, openSheet } from "../saving/homework";
import { spelt } from "../saving/practice";
import type { Store } from "../saving/store";
import { AnswerForm } from "./answer-form";
import { typeset } from "./shared";
import { ask, verdictBox } from "./verdict";

/** What is on the page for one problem. It is built again when its `stage` changes. */
interface View {
  stage: string;
  verdict: string;
  result: HTMLElement;
  leaving: AbortController;
}

export class Homework {
  private readonly views: View[] = [];
  private readonly loading = find("#loading");
  private items: Item[] = [];
  private shown: Sheet | undefined;
  private updating = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly name: string,
    private readonly sets: ProblemSet[],
    private readonly onJudged: (items: Item[]) => void,
  ) {
    let known = "";
    store.watch(() => {
      const { seed, answers } = openSheet(store, name);
      const now = JSON.stringify([
        seed,
        Object.entries(answers).filter(([, tries]) => tries.length),
      ]);
      if (now !== known) this.update();
      known = now;
    });
  }

  /** One at a time, so that the last to finish has the newest tries. */
  private update(): void {
    this.updating = this.updating
      .then(() => this.show(openSheet(this.store, this.name)))
      .catch((error) => {
        this.shown = undefined;
        showFailure(this.loading, error, () => this.update());
      });
  }

  private async show(sheet: Sheet): Promise<void> {
    const details = { sets: this.sets, sheet };
    const isNew = sheet.seed !== this.shown?.seed;
    this.items = await (isNew
      ? ask(this.loading, "open_homework", details)
      : python.ask("open_homework", details));
    for (const [index, item] of this.items.entries()) {
      // The sheet says which problems were seen, in case the teacher changes the assignment.
      const key = keyOf("tries", sheet, item.id);
      if (this.store.get(key) === undefined) this.store.set(key, "[]");
      const stage = `${key} ${item.state === "wrong" ? "new" : item.state}`;
      const old = this.views[index];
      const view = old?.stage === stage ? old : await this.build(sheet, item, index, stage);
      const verdict = JSON.stringify([item.lastWrong, sheet.answers[item.id] ?? []]);
      if (verdict !== view.verdict) fill(view.result, this.verdict(item, index));
      view.verdict = verdict;
    }
    const hasChanged = isNew && this.shown !== undefined;
    if (isNew) fill(this.loading, hasChanged && status("The page now shows the other numbers."));
    this.shown = sheet;
    this.onJudged(this.items);
  }

  private async build(sheet: Sheet, item: Item, index: number, stage: string): Promise<View> {
    const result = element("div", { class: "result", "aria-live": "polite", tabindex: "-1" });
    const view = { stage, verdict: "", result, leaving: new AbortController() };
    const parts: Child[] = [await typeset(item.posed.question, "question")];
    if (item.followUp) {
      const accepted = box("passed", "Right so far", `Your answer: ${item.accepted}`);
      const question = await typeset(item.followUp.question, "question");
      parts.push(element("div", { class: "reason", tabindex: "-1" }, accepted, question));
    }
    if (item.state === "right" || item.state === "lost") parts.push(result);
    else parts.push(...this.form(sheet, item, index, view));
    this.views[index]?.leaving.abort();
    this.views[index] = view;
    fill(hostOf(index), ...parts);
    return view;
  }

  private form(sheet: Sheet, item: Item, index: number, { result, leaving }: View): Child[] {
    const { store, sets } = this;
    const { signal } = leaving;
    const triesKey = keyOf("tries", sheet, item.id);
    const key = keyOf("entry", sheet, item.followUp ? `${item.id}/reason` : item.id);
    const controls = new AnswerForm((item.followUp ?? item.posed).form, store, key, signal, () => {
      if (result.querySelector('[data-status="todo"]')) fill(result);
    });
    let isBusy = false; // A double click must not cost two tries.

    const check = async () => {
      if (isBusy) return reveal(result);
      isBusy = true;
      try {
        const { answer } = controls;
        respond(result, status("One moment…"));
        await this.updating;
        const [now, before] = [openSheet(store, this.name), store.get(triesKey)];
        if (signal.aborted || now.seed !== sheet.seed) return;
        const mark = await ask(result, "try_homework", { sets, sheet: now, index, answer });
        if (!("tries" in mark)) {
          const refusal = verdictBox(mark, controls, "strong");
          refusal.append(element("p", {}, "This did not count as a try."));
          return respond(result, refusal);
        }
        // If another tab has just answered, its try counts, and this one stays in the form.
        if (store.get(triesKey) === before) store.set(triesKey, JSON.stringify(mark.tries));
        await this.updating;
        this.showOutcome(index, signal.aborted);
      } catch (error) {
        showFailure(result, error, check);
      } finally {
        isBusy = false;
      }
    };

    return [
      item.rule !== "" && element("p", { class: "rule" }, item.rule),
      controls.withButton(check, "primary"),
      result,
      earlierVersions(store, key, { signal, onRestore: () => reveal(controls.host) }),
    ];
  }

  /** If the form has gone, the focus goes to what took its place. */
  private showOutcome(index: number, hasFormGone: boolean): void {
    const [item, view] = [this.items[index], this.views[index]];
    if (!item || !view) return;
    fill(view.result, this.verdict(item, index));
    const outcome = item.state === "why" ? find(".reason", hostOf(index)) : view.result;
    if (hasFormGone) outcome.focus({ preventScroll: true });
    reveal(this.shown ? outcome : this.loading); // That is where a failure is shown.
  }

  private verdict({ state, accepted, lastWrong }: Item, index: number): Child {
    if (state === "right") return box("passed", "Right", `Your answer: ${accepted}`);
    if (!lastWrong || state === "why") return undefined;
    const set = this.sets.flatMap((each) => Array<ProblemSet>(each.count).fill(each))[index];
    const href = address(`practice.html#${spelt(set?.topic ?? "", set?.level ?? null)}`);
    const [text, feedback] = lastWrong;
    return box(
      "failed",
      state === "lost" ? "Not right, and this problem takes no more tries" : "Not yet. Try again",
      `Your last try: ${text}`,
      feedback,
      element("a", { href }, "Practise this kind of problem, with worked steps"),
    );
  }
}

function hostOf(index: number): HTMLElement {
  return find(`#problem-${index + 1} > div`);
}

function status(words: string): HTMLElement {
  return element("p", { class: "status", role: "status" }, words);
}

function box(outcome: string, heading: string, ...lines: Child[]): HTMLElement {
  return element(
    "div",
    { class: "verdict", "data-status": outcome },
    element("strong", {}, heading),
    ...lines.map((line) => Boolean(line) && element("p", {}, line)),
  );
}
