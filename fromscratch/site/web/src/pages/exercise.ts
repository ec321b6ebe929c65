/** An exercise: the editor, the verdict, hints and earlier versions. */

import { element, fill, find, findAll, onDemand, pageData, reveal, showFailure } from "../dom";
import type { Editor } from "../editor";
import { isSavingData } from "../offline/register";
import { addOutput } from "../output";
import { type Listeners, python, Stopped } from "../python/client";
import type { Verdict } from "../python/protocol";
import { noteVerdict } from "../saving/answers";
import { notePlace } from "../saving/progress";
import type { Store } from "../saving/store";
import { feedbackNodes } from "./feedback";
import { earlierVersions } from "./versions";

interface Data {
  name: string;
  stub: string;
  runsHere: boolean;
}

type Task = (source: string, listeners: Listeners) => Promise<void>;

const HEADINGS = { passed: "Passed", failed: "Not yet", todo: "Still to write" };

export class ExercisePage {
  private readonly data = pageData<Data>();
  private readonly key = `answer/${this.data.name}`;
  private readonly result = find("#result");
  private readonly oldWarning = find("#old");
  private readonly status = find("#status");
  private readonly stopButton = find("#stop");
  private editor: Editor | undefined;
  private job: { stop: AbortController; ending: Promise<void> } | undefined;
  /** The code that the result belongs to, and the code that the status speaks of. */
  private judged: string | undefined;
  private reported: string | undefined;

  /** `leaving` fires when another exercise takes this one's place in the page. */
  constructor(
    private readonly store: Store,
    private readonly leaving: AbortSignal,
  ) {
    notePlace(store);
    find("#check").onclick = () => this.check();
    find("#run").onclick = () => this.run();
    find("#reset").onclick = () => this.reset();
    this.stopButton.onclick = () => this.job?.stop.abort();
    leaving.onabort = () => {
      this.job?.stop.abort();
      this.editor?.destroy();
    };
    showHints(store, this.data.name, leaving);
    fill(find("#backups"), earlierVersions(store, this.key, { signal: leaving }));
    store.watch(() => this.showStored(), leaving);
    this.openEditor();
    this.warmUp();
  }

  private get source(): string {
    return this.store.get(this.key) ?? this.data.stub;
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
      onEdit: (text) => this.store.set(this.key, text === stub ? undefined : text),
      onRun: () => this.check(),
    });
  }

  private showStored(): void {
    if (this.leaving.aborted) return;
    const { source, store } = this;
    this.editor?.show(source);
    const isOld = (this.judged ?? source) !== source;
    fill(this.oldWarning, isOld && "Old result: your code has changed since then.");
    if (!this.job && this.reported !== source) this.say("");
    const saved = find("#saved");
    if (store.trouble) saved.textContent = "Not saved";
    else saved.textContent = source === this.data.stub ? "" : "Saved in this browser";
    saved.ariaBusy = String(store.unsavedKeys.length > 0);
  }

  private say(words: string): void {
    fill(this.status, words);
    this.reported = this.source;
  }

  /** Python starts while the learner reads. If it cannot, the first check says why. */
  private warmUp(): void {
    if (!this.data.runsHere || isSavingData() || this.leaving.aborted) return;
    python.ask("prepare", {}).catch(() => {});
  }

  private check(): void {
    const { name } = this.data;
    this.start("Checking…", async (source, listeners) => {
      const verdict = await python.ask("check", { name, source }, listeners);
      noteVerdict(this.store, name, source, verdict.status === "passed");
      this.showVerdict(verdict);
    });
  }

  private run(): void {
    this.start("Running…", async (source, listeners) => {
      const output = element("div", { class: "output" });
      fill(this.result, output);
      await python.ask(
        "run_file",
        { source, name: `${this.data.name}.py` },
        { ...listeners, onOutput: (piece) => addOutput(output, piece) },
      );
      const advice = "It printed nothing. To try your code, add a print(...) at the end.";
      if (!output.hasChildNodes()) fill(output, element("p", {}, advice));
    });
  }

  private start(doing: string, task: Task): void {
    if (!this.data.runsHere) this.say("This site cannot run this exercise.");
    else if (!this.job) {
      const stop = new AbortController();
      this.setJob({ stop, ending: this.perform(doing, task, stop.signal) });
    }
    reveal(this.status);
  }

  private async perform(doing: string, task: Task, signal: AbortSignal): Promise<void> {
    this.judged = this.source;
    this.result.style.minHeight = `${this.result.offsetHeight}px`; // So the page does not jump.
    fill(this.result);
    this.say(doing);
    const onLoading = (words: string) => this.say(words);
    try {
      await task(this.source, { onLoading, onStart: () => this.say(doing), signal });
    } catch (error) {
      if (error instanceof Stopped) {
        this.result.append(element("p", { class: "failure" }, error.message));
      } else showFailure(this.result, error, () => this.start(doing, task));
    }
    this.result.style.minHeight = "";
    this.say("");
    this.setJob(undefined);
    reveal(this.result);
    this.warmUp();
  }

  private setJob(job: typeof this.job): void {
    const hadFocus = document.activeElement === this.stopButton;
    this.job = job;
    this.stopButton.hidden = !job;
    this.result.ariaBusy = String(Boolean(job));
    if (hadFocus) find("#check").focus();
    this.showStored();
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

  private async reset(): Promise<void> {
    if (this.source === this.data.stub) this.say("This is the stub already.");
    else {
      this.job?.stop.abort();
      await this.job?.ending;
      this.judged = undefined;
      fill(this.result);
      this.store.replace(this.key, undefined);
      this.say("Your code is kept under “Earlier versions”.");
    }
    reveal(this.status);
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
