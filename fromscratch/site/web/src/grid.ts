/** A matrix to type into, an entry a box. */

import { button, type Child, element, fill } from "./dom";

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
  /** With the rows that have been removed, so that one which is added again has its entries. */
  private readonly everyRow: HTMLInputElement[][] = [];
  private lastUsed: HTMLInputElement | undefined;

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
    return this.boxes.map((row) => row.map((box) => box.value.replaceAll("\t", " ").trim()));
  }

  set entries(rows: string[][]) {
    for (const [i, row] of this.boxes.entries()) {
      for (const [j, box] of row.entries()) box.value = rows[i]?.[j] ?? "";
    }
  }

  /** Point out a box that holds no number, until the next edit. Returns the box's name. */
  blame(i: number, j: number): string {
    const box = this.boxes[i]?.[j];
    box?.setAttribute("aria-invalid", "true");
    box?.focus();
    return box?.ariaLabel ?? "";
  }

  forgive(): void {
    for (const box of this.everyRow.flat()) box.removeAttribute("aria-invalid");
  }

  /** The keys that a phone's number pad lacks. They act on the last box used, or on an empty one. */
  extraKeys(): HTMLElement {
    const key = (label: string, name: string, change: (entry: string) => string) => {
      const made = button(label, () => {
        const box = this.lastUsed?.isConnected ? this.lastUsed : this.firstGap();
        (box ?? this.boxes[0]?.[0])?.focus();
        if (!box) return;
        box.value = change(box.value.trim());
        box.dispatchEvent(new Event("input", { bubbles: true }));
      });
      made.ariaLabel = name;
      made.onmousedown = (event) => event.preventDefault();
      return made;
    };
    return element(
      "div",
      { class: "actions extra-keys" },
      key("±", "Change the sign", (entry) => `-${entry}`.replace(/^-[-−]/, "")),
      key("/", "Fraction bar", (entry) => `${entry}/`),
    );
  }

  firstGap(): HTMLInputElement | undefined {
    return this.boxes.flat().find((box) => !box.value.trim());
  }

  resize(rows: number): void {
    if (rows === this.height) return;
    for (let i = this.everyRow.length; i < rows; i++) {
      this.everyRow.push(Array.from({ length: this.columns }, (_, j) => this.box(i, j)));
    }
    this.boxes = this.everyRow.slice(0, rows);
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
