/** The form for any answer. It shows the draft under one key of the store, and saves every edit. */

import { element, findAll, reveal } from "../dom";
import type { Answer, Box, Form } from "../python/protocol";
import { answerIn, draftOf } from "../saving/practice";
import type { Store } from "../saving/store";
import { boxes, type Control, choices } from "./controls";

export function howToType(): HTMLElement {
  const words = "A box takes numbers such as -3/4, sqrt(2)/2 or 1+2i.";
  return element("span", { class: "status typing" }, words);
}

export class AnswerForm {
  readonly host = element("fieldset", { class: "answer", "aria-label": "Your answer" });
  private readonly controls: Control[];
  private readonly values = element("div");
  /** That the statement is true or false, or that there is no such thing. */
  private readonly claim: Control | undefined;

  /** `onChange` is called whenever the draft changes, whichever tab changed it. */
  constructor(
    private readonly form: Form,
    store: Store,
    key: string,
    signal?: AbortSignal,
    onChange = () => {},
  ) {
    const save = () => store.set(key, draftOf(this.answer));
    const onResize = () => {
      const filled = (answer: Answer) => answer.flat(2).filter(Boolean).length;
      if (filled(this.answer) < filled(answerIn(store.get(key)))) store.keep(key, store.get(key));
      save();
    };
    const parts = form.parts.map((part) =>
      part.kind === "choice"
        ? choices(part.name, part.choices)
        : boxes(part, form.kind === "solution_set", onResize),
    );
    this.values.append(...parts.map(({ host }) => host));
    if (form.kind === "true_false") {
      this.claim = choices("", ["true", "false"]);
      this.values.prepend(element("p", { class: "status" }, "Your counterexample:"));
      this.host.append(this.claim.host, this.values);
    } else {
      this.claim = form.none === null ? undefined : choices("", [form.none]);
      this.host.append(this.claim?.host ?? "", this.values);
    }
    this.controls = this.claim ? [...parts, this.claim] : parts;
    this.host.oninput = ({ target }) => {
      save();
      if (this.claim?.host.contains(target as Node)) reveal(this.host);
    };

    let shown: string | undefined | null = null;
    store.watch(() => {
      if (store.get(key) === shown) return;
      shown = store.get(key);
      if (shown !== draftOf(this.answer)) this.answer = answerIn(shown);
      this.refresh();
      onChange();
    }, signal);
  }

  get answer(): Answer {
    return this.controls.map(({ entries }) => entries);
  }

  private set answer(answer: Answer) {
    for (const [p, control] of this.controls.entries()) control.entries = answer[p] ?? [];
  }

  /** The controls, with a button that checks them. Enter in a box does so too. */
  withButton(check: () => unknown, style = ""): HTMLFormElement {
    const hasBoxes = this.form.parts.some(({ kind }) => kind !== "choice");
    const submit = element("button", { class: style }, "Check");
    const actions = element("div", { class: "actions" }, submit, hasBoxes && howToType());
    const sheet = element("form", {}, this.host, actions);
    sheet.onsubmit = (event) => {
      event.preventDefault();
      check();
    };
    return sheet;
  }

  /** Point out a box that cannot be read, until the next edit. */
  blame([p, i, j]: Box): HTMLInputElement | undefined {
    const box = this.controls[p]?.box?.(i, j);
    box?.setAttribute("aria-invalid", "true");
    return box;
  }

  private refresh(): void {
    const claimed = this.claim?.entries[0]?.[0];
    this.values.hidden = this.form.kind === "true_false" ? claimed !== "false" : Boolean(claimed);
    for (const box of findAll("[aria-invalid]", this.host)) box.removeAttribute("aria-invalid");
  }
}
