/** An exercise: the editor, the verdict, hints and earlier versions. */

import { button, element, fill, find, findAll, onDemand, pageData, showFailure } from "../dom";
import type { Editor } from "../editor";
import { isSavingData } from "../offline/register";
import { addOutput } from "../output";
import { python, Stopped } from "../python/client";
import type { Verdict } from "../python/protocol";
import { backupsOf, noteVerdict, replaceAnswer } from "../saving/answers";
import { notePlace } from "../saving/progress";
import type { Store } from "../saving/store";
import { feedbackNodes } from "./feedback";

interface Data {
  name: string;
  stub: string;
  runsHere: boolean;
}

const HEADINGS = { passed: "Passed", failed: "Not yet", todo: "Still to write" };

export class ExercisePage {
  private readonly data = pageData<Data>();
  private readonly result = find("#result");
  private readonly status = find("#status");
  private readonly stopButton = find("#stop");
  private editor: Editor | undefined;
  private isBusy = false;
  private judged: string | undefined;

  /** `leaving` fires when another exercise takes this one's place in the page. */
  constructor(
    private readonly store: Store,
    private readonly leaving: AbortSignal,
  ) {
    notePlace(store);
    find("#check").onclick = () => this.check();
    find("#run").onclick = () => this.run();
    find("#reset").onclick = () => this.reset();
    this.stopButton.onclick = () => python.stop();
    leaving.onabort = () => this.editor?.destroy();
    showHints(store, this.data.name, leaving);
    this.showBackups();
    this.openEditor();
    this.warmUp();
  }

  private get source(): string {
    return this.store.get(`answer/${this.data.name}`) ?? this.data.stub;
  }

  private async openEditor(): Promise<void> {
    const { name, stub } = this.data;
    const host = find("#answer");
    const module = await onDemand(import("../editor"), this.result);
    if (!module || this.leaving.aborted) return;
    this.editor = new module.Editor(host, {
      text: this.source,
      label: `Your answer, ${name}.py`,
      isFile: true,
      onEdit: (text) => this.store.set(`answer/${name}`, text === stub ? undefined : text),
      onRun: () => this.check(),
    });
    const saved = find("#saved");
    this.store.watch(() => {
      this.editor?.show(this.source);
      this.result.classList.toggle("stale", (this.judged ?? this.source) !== this.source);
      if (this.store.trouble) saved.textContent = "Not saved";
      else saved.textContent = this.source === stub ? "" : "Saved in this browser";
      saved.ariaBusy = String(this.store.unsavedKeys.length > 0);
    }, this.leaving);
  }

  /** Python starts while the learner reads. If it cannot, the first check says why. */
  private warmUp(): void {
    if (!this.data.runsHere || isSavingData() || this.leaving.aborted) return;
    python.ask("prepare", {}).catch(() => {});
  }

  private check(): Promise<void> {
    const { name } = this.data;
    return this.work(async (source) => {
      const verdict = await python.ask("check", { name, source }, this.listeners("Checking…"));
      noteVerdict(this.store, name, source, verdict.status === "passed");
      if (!this.leaving.aborted) this.showVerdict(verdict);
    });
  }

  private run(): Promise<void> {
    return this.work(async (source) => {
      const output = element("div", { class: "output" });
      fill(this.result, output);
      await python.ask(
        "run_file",
        { source, name: `${this.data.name}.py` },
        { ...this.listeners("Running…"), onOutput: (piece) => addOutput(output, piece) },
      );
      const advice = "It printed nothing. To try your code, add a print(...) at the end.";
      if (!output.hasChildNodes()) fill(output, element("p", {}, advice));
    });
  }

  private listeners(doing: string) {
    const say = (words: string) => fill(this.status, words);
    return { onLoading: say, onStart: () => say(doing) };
  }

  private async work(job: (source: string) => Promise<void>): Promise<void> {
    if (this.isBusy || !this.data.runsHere) return;
    const { generation } = python;
    const { source } = this;
    this.setBusy(true);
    try {
      await job(source);
    } catch (error) {
      if (error instanceof Stopped) {
        fill(this.result, element("p", { class: "failure" }, error.message));
      } else showFailure(this.result, error, () => this.work(job));
    }
    this.judged = source;
    this.result.classList.toggle("stale", source !== this.source);
    this.setBusy(false);
    this.result.scrollIntoView({ block: "nearest" });
    if (python.generation !== generation) this.warmUp();
  }

  private setBusy(isBusy: boolean): void {
    const hadFocus = document.activeElement === this.stopButton;
    this.isBusy = isBusy;
    this.stopButton.hidden = !isBusy;
    this.result.ariaBusy = String(isBusy);
    fill(this.status);
    if (hadFocus) find("#check").focus();
  }

  private showVerdict({ status, feedback }: Verdict): void {
    const onward = document.querySelector<HTMLTemplateElement>("#onward");
    fill(
      this.result,
      element(
        "div",
        { class: "verdict", "data-status": status },
        element("h2", {}, HEADINGS[status]),
        element(
          "div",
          { class: "feedback" },
          ...feedbackNodes(feedback, (line) => this.editor?.goToLine(line)),
        ),
        status === "passed" && onward?.content.cloneNode(true),
      ),
    );
  }

  private reset(): void {
    if (this.source === this.data.stub) return;
    replaceAnswer(this.store, this.data.name, undefined);
    this.judged = undefined;
    const words = "This is the stub again. Your code is kept under “Earlier versions”.";
    fill(this.result, element("p", { class: "note" }, words));
  }

  private showBackups(): void {
    const { name } = this.data;
    const [section, list] = [find("#backups"), find("#backups ol")];
    this.store.watch(() => {
      const backups = backupsOf(this.store, name);
      section.hidden = !backups.length;
      for (const text of backups.slice(list.childElementCount)) {
        const code = element("pre", { tabindex: "0" }, text.replace(/^""".*?"""\s*/s, ""));
        const restore = button("Restore this version", () => replaceAnswer(this.store, name, text));
        list.append(element("li", {}, code, restore));
      }
    }, this.leaving);
  }
}

function showHints(store: Store, name: string, leaving: AbortSignal): void {
  const hints = findAll("#hints li");
  const more = find("#hint");
  const given = () => Number(store.get(`hints/${name}`)) || 0;
  more.onclick = () => {
    store.set(`hints/${name}`, String(given() + 1));
    hints[given() - 1]?.focus();
  };
  store.watch(() => {
    for (const [index, hint] of hints.entries()) hint.hidden = index >= given();
    more.hidden = given() >= hints.length;
    more.textContent = given() ? "A stronger hint" : "Show a hint";
  }, leaving);
}
