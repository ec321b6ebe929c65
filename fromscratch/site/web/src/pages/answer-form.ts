/** The controls for answering one practice problem, in the form that its answer has. */

import { button, element } from "../dom";
import { EntryGrid } from "../grid";
import type { Problem } from "../python/protocol";

const ROW_NAMES: Record<string, (row: number) => string> = {
  basis: (row) => `Vector ${row + 1}`,
  solution_set: (row) => (row ? `Direction ${row}` : "One solution"),
};
const MOST_ROWS = 8;

interface Handlers {
  onAnswer(text: string): void;
  onGap(): void;
  onEdit(entries: string[][]): void;
}

export function answerForm(
  { kind, rows, columns, none }: Problem["form"],
  draft: string[][] | undefined,
  { onAnswer, onGap, onEdit }: Handlers,
): HTMLElement {
  const choice = (label: string) =>
    button(label.charAt(0).toUpperCase() + label.slice(1), () => onAnswer(label));
  if (kind === "yes_no") return element("div", { class: "actions" }, choice("yes"), choice("no"));

  const grid = new EntryGrid(rows ?? 1, columns, ROW_NAMES[kind]);
  if (draft?.length && draft.length === (rows ?? Math.min(draft.length, MOST_ROWS))) {
    grid.entries = draft;
  }
  const resize = (change: number) => {
    grid.resize(Math.max(1, Math.min(grid.height + change, MOST_ROWS)));
    onEdit(grid.entries);
    if (change > 0) grid.focusFirstGap();
  };
  const noun = kind === "basis" ? "vector" : "direction";
  const form = element(
    "form",
    {},
    element("div", { class: "scrolls" }, grid.host),
    grid.extraKeys(),
    rows === null &&
      element(
        "div",
        { class: "actions" },
        button(`Add a ${noun}`, () => resize(1), "quiet"),
        button("Remove the last", () => resize(-1), "quiet"),
      ),
    element(
      "div",
      { class: "actions" },
      element("button", { class: "primary" }, "Check"),
      none !== null && choice(none),
    ),
  );
  form.oninput = () => onEdit(grid.entries);
  form.onsubmit = (event) => {
    event.preventDefault();
    const { text } = grid;
    if (text !== undefined) return onAnswer(text);
    onGap();
    grid.focusFirstGap();
  };
  return form;
}
