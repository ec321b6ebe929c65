/** The desk's controls that spell out one row operation. */

import { element, fill, find, findAll } from "../dom";
import type { Choice } from "../python/protocol";

export class OperationPicker {
  private readonly form = find<HTMLFormElement>("#operation");
  private readonly row = find<HTMLSelectElement>("#row");
  private readonly other = find<HTMLSelectElement>("#other");

  constructor() {
    this.form.oninput = () => this.showKind();
    this.showKind();
  }

  private field(name: string): string {
    return String(new FormData(this.form).get(name) ?? "").trim();
  }

  get choice(): Choice {
    return {
      kind: this.field(this.field("kind") === "combine" ? "sign" : "kind"),
      row: this.row.selectedIndex,
      other: this.other.selectedIndex,
      factor: this.field("kind") === "swap" ? "" : this.field("factor"),
    };
  }

  offerRows(height: number): void {
    if (this.row.length === height) return;
    for (const select of [this.row, this.other]) {
      fill(select, ...Array.from({ length: height }, (_, i) => element("option", {}, `R${i + 1}`)));
    }
    this.row.selectedIndex = Math.min(1, height - 1);
    this.showKind();
  }

  private showKind(): void {
    for (const part of findAll("[data-kinds]", this.form)) {
      part.hidden = !part.dataset.kinds?.includes(this.field("kind"));
    }
    for (const echo of findAll(".same-row", this.form)) echo.textContent = this.row.value;
  }
}
