/** One cell of a chapter: its code, its buttons and its output. */

import { button, element, fill, find, onDemand, showFailure } from "../dom";
import type { Editor } from "../editor";
import { addOutput } from "../output";
import { python, Stopped } from "../python/client";
import type { Store } from "../saving/store";

export class Cell {
  /** Named after the chapter's own text, so that an edit follows its cell in a rebuilt site. */
  readonly key: string;
  private readonly name: string;
  private readonly original: string;
  private readonly code: HTMLElement;
  private readonly output: HTMLElement;
  private readonly firstOutput: Node[];
  private readonly status = element("span", { class: "status", role: "status" });
  private readonly failure = element("div");
  private readonly runButton: HTMLButtonElement;
  private readonly resetButton: HTMLButtonElement;
  private editor: Promise<Editor | undefined> | undefined;
  private isBusy = false;
  private hasRun = false;
  private discarded: string | undefined;

  constructor(
    host: HTMLElement,
    private readonly store: Store,
    chapter: string,
    private readonly requestRun: (cell: Cell) => void,
  ) {
    this.key = `cell/${chapter}/${host.dataset.cell}`;
    this.name = (host.ariaLabel ?? "").toLowerCase();
    this.code = find(".code", host);
    this.original = this.code.textContent;
    this.output = find(".output", host);
    this.firstOutput = [...this.output.childNodes];
    this.runButton = button("Run", () => (this.isBusy ? python.stop() : requestRun(this)), "run");
    this.resetButton = button("Reset", () => this.resetOrUndo(), "quiet");
    const edit = button("Edit", async () => (await this.openEditor())?.focus(), "quiet");
    fill(find(".tools", host), this.runButton, edit, this.resetButton, this.status);
    this.output.before(this.failure);
    this.code.addEventListener("click", (event) => this.editAt(event));
    store.watch(() => this.showStored());
  }

  get source(): string {
    return this.store.get(this.key) ?? this.original;
  }

  setBusy(isBusy: boolean): void {
    this.isBusy = isBusy;
    this.runButton.textContent = isBusy ? "Stop" : "Run";
    this.runButton.className = isBusy ? "stop" : "run";
    if (isBusy) fill(this.failure);
  }

  say(words: string): void {
    if (this.status.textContent !== words) this.status.textContent = words;
  }

  /** Whether the code ran to its end. `asker` is the cell whose button was pressed. */
  async run(asker: Cell): Promise<boolean> {
    // An earlier cell's output is swapped in whole, so that the page does not jump about.
    const output = asker === this ? this.output : element("div");
    let hasStarted = false;
    try {
      const ok = await python.ask(
        "run_cell",
        { source: this.source, name: this.name },
        {
          onLoading: (words) => asker.say(words),
          onStart: () => {
            hasStarted = true;
            asker.say(asker === this ? "Running…" : `Running ${this.name} first…`);
            output.style.minHeight = `${output.offsetHeight}px`;
            fill(output);
          },
          onOutput: (piece) => addOutput(output, piece),
        },
      );
      if (!ok) this.code.closest("details")?.setAttribute("open", "");
      asker.say(ok ? "Done." : `Error in ${this.name}.`);
      return ok;
    } catch (error) {
      asker.say(error instanceof Stopped ? `Stopped in ${this.name}.` : "");
      if (hasStarted) addOutput(output, { kind: "error", text: (error as Error).message });
      else if (!(error instanceof Stopped)) {
        showFailure(asker.failure, error, () => this.requestRun(asker));
      }
      return false;
    } finally {
      this.output.style.minHeight = "";
      if (hasStarted && output !== this.output) fill(this.output, ...output.childNodes);
      this.hasRun ||= hasStarted && asker === this;
      this.showStored();
    }
  }

  private async editAt(event: MouseEvent): Promise<void> {
    const isLink = event.target instanceof Element && event.target.closest("a");
    if (this.editor || isLink || !getSelection()?.isCollapsed) return;
    (await this.openEditor())?.focus({ x: event.clientX, y: event.clientY });
  }

  private openEditor(): Promise<Editor | undefined> {
    this.editor ??= onDemand(import("../editor"), this.failure).then(
      (module) =>
        module &&
        new module.Editor(this.code, {
          text: this.source,
          label: `Code of ${this.name}`,
          onEdit: (text) => {
            this.discarded = undefined;
            this.store.set(this.key, text === this.original ? undefined : text);
          },
          onRun: () => this.requestRun(this),
        }),
    );
    return this.editor;
  }

  private showStored(): void {
    const isEdited = this.source !== this.original;
    const canUndo = !isEdited && this.discarded !== undefined;
    this.resetButton.hidden = !isEdited && !this.hasRun && !canUndo;
    this.resetButton.textContent = canUndo ? "Undo reset" : "Reset";
    if (isEdited && !this.editor) {
      this.say("Edited. Run it to bring the output up to date.");
      this.openEditor();
    }
    this.editor?.then((editor) => editor?.show(this.source));
  }

  private resetOrUndo(): void {
    const edit = this.store.get(this.key);
    const restored = edit === undefined ? this.discarded : undefined;
    this.discarded = edit;
    this.hasRun = false;
    this.store.set(this.key, restored);
    fill(this.output, ...this.firstOutput);
    this.say("");
    this.showStored();
    if (this.resetButton.hidden) this.runButton.focus();
  }
}
