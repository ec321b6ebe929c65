/** A matrix to type into, an entry a box. */

import { button, element, fill } from "../dom";

const MOVES: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** What a phone's number pad lacks. Every grid has them all, so that they give nothing away. */
const KEYS = {
  "/": "Fraction bar",
  "√(": "Square root",
  i: "The number i",
  "+": "Plus",
  "−": "Minus",
  "(": "Opening bracket",
  ")": "Closing bracket",
};

interface Naming {
  /** What a screen reader, or a message, calls a box. */
  box(i: number, j: number): string;
  /** With this, each row is a vector of its own, and has its name beside it. */
  row?(i: number): string;
}

export class EntryGrid {
  readonly host = element("div", { class: "entry-grid" });
  private boxes: HTMLInputElement[][] = [];
  /** With the boxes that have been removed, so that one which is added again has its entry. */
  private readonly everyBox: HTMLInputElement[][] = [];
  private lastUsed: HTMLInputElement | undefined;

  constructor(
    private readonly naming: Naming,
    private readonly isFormula: boolean,
  ) {
    this.host.oninput = () => this.widen();
  }

  get size(): [rows: number, columns: number] {
    return [this.boxes.length, this.boxes[0]?.length ?? 0];
  }

  get entries(): string[][] {
    return this.boxes.map((row) => row.map((box) => box.value.replaceAll("\t", " ").trim()));
  }

  set entries(rows: string[][]) {
    for (const [i, row] of this.boxes.entries()) {
      for (const [j, box] of row.entries()) box.value = rows[i]?.[j] ?? "";
    }
    this.widen();
  }

  box(i: number, j: number): HTMLInputElement | undefined {
    return this.boxes[i]?.[j];
  }

  resize(rows: number, columns: number): void {
    if (rows === this.size[0] && columns === this.size[1]) return;
    this.boxes = Array.from({ length: rows }, (_, i) => {
      const row = this.everyBox[i] ?? [];
      while (row.length < columns) row.push(this.newBox(i, row.length));
      this.everyBox[i] = row;
      return row.slice(0, columns);
    });
    this.host.style.setProperty("--columns", String(columns));
    const name = (i: number) => this.naming.row && element("span", {}, this.naming.row(i));
    fill(this.host, ...this.boxes.flatMap((row, i) => [name(i), ...row]));
  }

  /** The keys act on the last box used, or on an empty one. */
  extraKeys(): HTMLElement {
    const key = (label: string, name: string, change: (box: HTMLInputElement) => void) => {
      const made = button(label, () => {
        const all = this.boxes.flat();
        const box = all.find((each) => each === this.lastUsed) ?? all.find((each) => !each.value);
        (box ?? all[0])?.focus();
        if (!box) return;
        change(box);
        box.dispatchEvent(new Event("input", { bubbles: true }));
      });
      made.ariaLabel = name;
      made.onmousedown = (event) => event.preventDefault();
      return made;
    };
    const changeSign = (box: HTMLInputElement) => {
      box.value = `-${box.value.trim()}`.replace(/^-[-−]/, "");
    };
    const insert = (text: string) => (box: HTMLInputElement) =>
      box.setRangeText(text, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
    const keys = this.isFormula ? { ...KEYS, "^": "To the power" } : KEYS;
    return element(
      "div",
      { class: "extra-keys" },
      !this.isFormula && key("±", "Change the sign", changeSign),
      ...Object.entries(keys).map(([text, name]) => key(text, name, insert(text))),
    );
  }

  private widen(): void {
    const longest = Math.max(...this.entries.flat().map((entry) => entry.length));
    this.host.style.setProperty("--longest", String(longest));
  }

  private newBox(i: number, j: number): HTMLInputElement {
    const box = element("input", {
      "aria-label": this.naming.box(i, j),
      inputmode: this.isFormula ? "text" : "decimal",
      autocomplete: "off",
      autocapitalize: "off",
      autocorrect: "off",
      spellcheck: "false",
      maxlength: this.isFormula ? "200" : "40",
    });
    box.onfocus = () => {
      this.lastUsed = box;
    };
    box.onkeydown = (event) => {
      const [down, right] = MOVES[event.key] ?? [0, 0];
      const edge = right < 0 ? 0 : box.value.length;
      const next = this.boxes[i + down]?.[j + right];
      if (!next || next === box || (right && box.selectionStart !== edge)) return;
      event.preventDefault();
      next.focus();
    };
    return box;
  }
}
