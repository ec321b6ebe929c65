/** One cell of a chapter: its code, its buttons and its output. */

import { button, type Child, element, fill, find, onDemand, reveal, showFailure } from "../dom";
import type { Editor } from "../editor";
import { addOutput } from "../output";
import { python, Stopped } from "../python/client";
import type { Store } from "../saving/store";
import { CellOutput, isSame, type Script } from "./cell-output";
import { earlierVersions } from "./versions";

/** What the cells of a page share. */
export interface Chapter {
  name: string;
  /** The packages that it uses and this site lacks, in words. */
  lacks: string;
  /** It settles when all the runs that have been asked for are over. */
  runs: Promise<unknown>;
}

export class Cell {
  /** Named after the chapter's own text, so that an edit follows its cell in a rebuilt site. */
  readonly key: string;
  private readonly name: string;
  private readonly original: string;
  private readonly code: HTMLElement;
  private readonly listing: Node[];
  private readonly output: CellOutput;
  private readonly status = element("span", { class: "status", role: "status" });
  private readonly failure = element("div");
  private readonly runButton: HTMLButtonElement;
  private readonly resetButton: HTMLButtonElement;
  /** The cells from the top of the chapter down to this one. */
  private readonly path: Cell[];
  private editor: Promise<Editor | undefined> | undefined;
  private run: { stop: AbortController; ending: Promise<unknown> } | undefined;
  /** The script that the status speaks of. */
  private reported: Script = [];

  constructor(
    private readonly host: HTMLElement,
    private readonly store: Store,
    private readonly chapter: Chapter,
    above: Cell[],
  ) {
    this.path = [...above, this];
    this.key = `cell/${chapter.name}/${host.dataset.cell}`;
    this.name = `cell ${this.path.length}`;
    this.code = find(".code", host);
    this.listing = [...this.code.childNodes];
    this.original = this.code.textContent;
    find(".input", host).after(earlierVersions(store, this.key));
    find(".output", host).before(this.failure);
    const originals = this.path.map((cell) => cell.original);
    this.output = new CellOutput(find(".output", host), originals);
    this.runButton = button("Run", () => (this.run ? this.run.stop.abort() : this.start()), "run");
    this.resetButton = button("Reset", () => this.reset(), "quiet");
    const edit = button("Edit", async () => (await this.openEditor())?.focus(), "quiet");
    const number = element("span", { class: "number" }, `Cell ${this.path.length}`);
    fill(find(".tools", host), this.runButton, edit, this.resetButton, this.status, number);
    this.code.addEventListener("click", (event) => this.editAt(event));
    this.code.addEventListener("focusout", () => setTimeout(() => this.closeIdleEditor()));
    store.watch(() => this.showStored());
  }

  private get source(): string {
    return this.store.get(this.key) ?? this.original;
  }

  private get script(): Script {
    return this.path.map((cell) => cell.source);
  }

  private say(...words: Child[]): void {
    fill(this.status, ...words);
    this.reported = this.script;
  }

  private start(): void {
    if (!this.run) {
      const stop = new AbortController();
      const ending = this.runInTurn(stop.signal).finally(() => this.setRun(undefined));
      this.chapter.runs = Promise.all([this.chapter.runs, ending]);
      this.setRun({ stop, ending });
    }
    reveal(this.status);
  }

  private setRun(run: typeof this.run): void {
    this.run = run;
    this.runButton.textContent = run ? "Stop" : "Run";
    this.runButton.className = run ? "stop" : "run";
    this.showStored();
  }

  /** Run this cell, after those above it that Python does not have in their present form. */
  private async runInTurn(signal: AbortSignal): Promise<void> {
    fill(this.failure);
    this.say("Waiting for another cell…");
    const stopped = new Promise((resolve) => signal.addEventListener("abort", resolve));
    await Promise.race([this.chapter.runs, stopped]);
    const { script, chapter } = this;
    const onLoading = (words: string) => this.say(words);
    let ending: Child[] = [chapter.lacks ? `Done, but without ${chapter.lacks}.` : "Done."];
    let cell: Cell = this;
    try {
      this.say("Running…");
      const done = await python.ask(
        "rewind",
        { above: script.slice(0, -1) },
        { onLoading, signal },
      );
      for (cell of this.path.slice(done)) {
        this.say(cell === this ? "Running…" : `Running ${cell.name} first…`);
        if (await cell.execute(script.slice(0, cell.path.length), cell === this, signal)) continue;
        ending = ["Error", ...this.placeOf(cell)];
        break;
      }
    } catch (error) {
      ending = error instanceof Stopped ? ["Stopped", ...this.placeOf(cell)] : [];
      if (!ending.length) showFailure(this.failure, error, () => this.start());
    }
    this.say(...ending);
    this.reported = script;
  }

  private placeOf(cell: Cell): Child[] {
    return cell === this ? ["."] : [" in ", button(cell.name, () => cell.goTo(), "link"), "."];
  }

  private goTo(): void {
    this.code.closest("details")?.setAttribute("open", "");
    this.host.scrollIntoView();
    this.runButton.focus({ preventScroll: true });
    reveal(this.output.host);
  }

  /** Whether the last cell of the script, which is this one, ran to its end. */
  private async execute(script: Script, isAsked: boolean, signal: AbortSignal): Promise<boolean> {
    const isOriginal = script.every((source, i) => source === this.path[i]?.original);
    // An output is replaced only by a better one. Without a package, a run prints less.
    const isWanted = this.chapter.lacks ? isAsked && !isOriginal : isAsked || !isOriginal;
    const output = element("div", { class: "output" });
    if (isAsked && isWanted) {
      output.style.minHeight = `${this.output.host.offsetHeight}px`; // So the page does not jump.
      this.output.take(output, script);
      this.showStored();
    }
    let hasEnded = false;
    try {
      hasEnded = await python.ask(
        "run_cell",
        { source: script.at(-1) ?? "", name: this.name },
        { onOutput: (piece) => addOutput(output, piece), signal },
      );
      return hasEnded;
    } catch (error) {
      addOutput(output, { kind: "error", text: (error as Error).message });
      if (error instanceof Stopped) throw error;
      return false;
    } finally {
      output.style.minHeight = "";
      if (isWanted || !(hasEnded || signal.aborted)) this.output.take(output, script);
      else if (isOriginal && hasEnded) this.output.forgetRun();
      if (!isAsked && !this.run) this.say();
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
          onEdit: (text) => this.store.set(this.key, text === this.original ? undefined : text),
          onRun: () => this.start(),
        }),
    );
    return this.editor;
  }

  /** An editor has no links, so the chapter's own code goes back to being a listing. */
  private async closeIdleEditor(): Promise<void> {
    const editor = await this.editor;
    if (!editor || this.source !== this.original || this.code.contains(document.activeElement))
      return;
    editor.destroy();
    this.editor = undefined;
    fill(this.code, ...this.listing);
  }

  private showStored(): void {
    const { script } = this;
    const isEdited = this.source !== this.original;
    const wasEdited = !this.resetButton.hidden;
    this.resetButton.hidden = !isEdited;
    this.output.show(script);
    if (!this.run && !isSame(this.reported, script)) this.say();
    if (isEdited) this.openEditor();
    else if (wasEdited) this.closeIdleEditor();
    this.editor?.then((editor) => editor?.show(this.source));
  }

  private async reset(): Promise<void> {
    this.run?.stop.abort();
    await this.run?.ending;
    this.runButton.focus();
    this.store.replace(this.key, undefined);
    this.say("Your code is kept below.");
    await this.closeIdleEditor(); // The chapter's code may be much longer.
    reveal(this.status);
  }
}
