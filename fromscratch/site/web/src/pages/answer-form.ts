/** The controls for answering one practice problem, in the form that its answer has. */

import { button, element, reveal } from "../dom";
import { EntryGrid } from "../grid";
import type { Answer, Problem } from "../python/protocol";

const ROW_NAMES: Record<string, (row: number) => string> = {
  basis: (row) => `Vector ${row + 1}`,
  solution_set: (row) => (row ? `Direction ${row}` : "One solution"),
};
const MOST_ROWS = 8;

interface Handlers {
  onAnswer(answer: Answer): void;
  onEdit(): void;
}

export class AnswerForm {
  readonly host: HTMLElement;
  readonly grid: EntryGrid;
  private readonly rows: number | null;

  constructor({ kind, rows, columns, none }: Problem["form"], { onAnswer, onEdit }: Handlers) {
    this.rows = rows;
    this.grid = new EntryGrid(rows ?? 1, columns, ROW_NAMES[kind]);
    const choice = (label: string) =>
      button(label.charAt(0).toUpperCase() + label.slice(1), () => onAnswer(label));
    if (kind === "yes_no") {
      this.host = element("div", { class: "actions" }, choice("yes"), choice("no"));
      return;
    }
    this.host = element(
      "form",
      {},
      element("div", { class: "scrolls" }, this.grid.host),
      this.grid.extraKeys(),
      rows === null && this.resizers(kind === "basis" ? "vector" : "direction", onEdit),
      element(
        "div",
        { class: "actions" },
        element("button", { class: "primary" }, "Check"),
        none !== null && choice(none),
      ),
    );
    this.host.oninput = onEdit;
    this.host.onsubmit = (event) => {
      event.preventDefault();
      onAnswer(this.grid.entries);
    };
  }

  /** What has been typed, as it is stored: a line for each row, with tabs between the entries. */
  get draft(): string {
    return this.grid.entries.map((row) => row.join("\t")).join("\n");
  }

  set draft(text: string) {
    const lines = text.split("\n").map((line) => line.split("\t"));
    this.grid.resize(this.rows ?? Math.min(lines.length, MOST_ROWS));
    this.grid.entries = lines;
  }

  private resizers(noun: string, onEdit: () => void): HTMLElement {
    const limit = element("span", { class: "status", role: "status" });
    const resize = (change: number) => {
      const height = this.grid.height + change;
      const isAllowed = height >= 1 && height <= MOST_ROWS;
      limit.textContent = isAllowed ? "" : `An answer has from 1 to ${MOST_ROWS} rows.`;
      if (!isAllowed) return reveal(limit);
      this.grid.resize(height);
      onEdit();
      if (change > 0) this.grid.firstGap()?.focus();
    };
    return element(
      "div",
      { class: "actions" },
      button(`Add a ${noun}`, () => resize(1), "quiet"),
      button("Remove the last", () => resize(-1), "quiet"),
      limit,
    );
  }
}
