/** A matrix to type into, an entry a box. */

import { button, type Child, element, fill, findAll } from "./dom";

const MOVES: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class EntryGrid {
  readonly host = element("div", {
    class: "entry-grid",
    role: "group",
    "aria-label": "Your answer",
  });
  private boxes: HTMLInputElement[][] = [];

  /** With `rowName`, each row is a vector of its own, and is named. */
  constructor(
    rows: number,
    private readonly columns: number,
    private readonly rowName?: (row: number) => string,
  ) {
    this.host.style.setProperty("--columns", String(columns));
    this.host.classList.toggle("named", Boolean(rowName));
    this.host.classList.toggle("single", rows * columns === 1);
    this.resize(rows);
  }

  get height(): number {
    return this.boxes.length;
  }

  get entries(): string[][] {
    return this.boxes.map((row) => row.map((box) => box.value.trim()));
  }

  set entries(rows: string[][]) {
    this.resize(rows.length);
    for (const [i, row] of this.boxes.entries()) {
      for (const [j, box] of row.entries()) box.value = rows[i]?.[j] ?? "";
    }
  }

  /** The entries as they would be typed on one line, or `undefined` if a row has a gap. */
  get text(): string | undefined {
    const rows = this.entries.filter((row) => !this.rowName || row.some(Boolean));
    if (!rows.length || rows.flat().includes("")) return undefined;
    return rows.map((row) => row.map(asOneWord).join(" ")).join("; ");
  }

  /** The keys that a phone's number pad lacks. They act on the box that has the focus. */
  extraKeys(): HTMLElement {
    const key = (label: string, name: string, change: (entry: string) => string) => {
      const made = button(label, () => {
        if (!this.host.contains(document.activeElement)) this.focusFirstGap();
        const box = document.activeElement as HTMLInputElement;
        box.value = change(box.value);
        box.dispatchEvent(new Event("input", { bubbles: true }));
      });
      made.ariaLabel = name;
      made.onmousedown = (event) => event.preventDefault();
      return made;
    };
    return element(
      "div",
      { class: "actions extra-keys" },
      key("±", "Change the sign", (entry) => `-${entry}`.replace("--", "")),
      key("/", "Fraction bar", (entry) => `${entry}/`),
    );
  }

  focusFirstGap(): void {
    const boxes = findAll<HTMLInputElement>("input", this.host);
    (boxes.find((box) => !box.value.trim()) ?? boxes[0])?.focus();
  }

  resize(rows: number): void {
    this.boxes = Array.from(
      { length: rows },
      (_, i) => this.boxes[i] ?? Array.from({ length: this.columns }, (_, j) => this.box(i, j)),
    );
    const name = (i: number): Child => this.rowName && element("span", {}, this.rowName(i));
    fill(this.host, ...this.boxes.flatMap((row, i) => [name(i), ...row]));
  }

  private box(i: number, j: number): HTMLInputElement {
    const box = element("input", {
      "aria-label": `${this.rowName?.(i) ?? `Row ${i + 1}`}, entry ${j + 1}`,
      inputmode: "decimal",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      maxlength: "40",
    });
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

/** A box holds one number, so a comma in it is a decimal comma, as on many a phone's keys. */
function asOneWord(entry: string): string {
  return entry
    .replace(/\s*\/\s*/, "/")
    .replace(/^([-−+])\s+/, "$1")
    .replace(/^([-−+]?\d*),(\d+)$/, "$1.$2");
}
