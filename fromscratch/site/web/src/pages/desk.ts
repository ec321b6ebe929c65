/** The row-reduction desk. The page keeps a matrix and a list of operations; Python does the sums. */

import { button, element, fill, find, findAll, onDemand, showFailure } from "../dom";
import { python } from "../python/client";
import type { Desk, Grid } from "../python/protocol";
import { notePlace } from "../saving/progress";
import type { Store } from "../saving/store";

export function deskPage(store: Store): void {
  const matrixBox = find<HTMLTextAreaElement>("#matrix");
  const [status, refusal, advice] = [find("#status"), find("#refusal"), find("#advice")];
  const picker = new OperationPicker();
  let matrix = matrixBox.value;
  let operations: string[] = [];
  let desk: Desk | undefined;
  let saved: string | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  /** Show the desk as it would then be. If Python refuses, it stays as it is. */
  async function show(nextMatrix: string, nextOperations: string[]): Promise<void> {
    const request = { matrix: nextMatrix, operations: nextOperations };
    fill(refusal);
    try {
      const [answer, module] = await Promise.all([
        python.ask("reduce", request, { onLoading: (words) => fill(status, words) }),
        onDemand(import("../typeset"), refusal),
      ]);
      fill(status, desk?.state);
      if ("refusal" in answer)
        return fill(refusal, element("p", { class: "failure" }, answer.refusal));
      if (!module) return;
      [matrix, operations, desk] = [nextMatrix, nextOperations, answer];
      saved = [matrix, ...operations].join("\n");
      store.set("desk", saved);
      const grids = [answer.start, ...answer.steps.map((step) => step.result)];
      const steps = grids.map((grid, i) => {
        const step = answer.steps[i - 1];
        const label = step ? module.typeset(step.operation) : element("p", {}, "Start");
        return element("li", {}, label, table(grid, grids[i - 1]));
      });
      fill(find("#steps"), ...steps);
      fill(status, answer.state);
      fill(advice);
      picker.offerRows(answer.start.rows.length);
      find("#controls").hidden = false;
      find("#undo").ariaDisabled = String(!operations.length);
      find("#suggest").ariaDisabled = String(!answer.next);
      find("#suggest").onclick = () => {
        const { next } = answer;
        if (!next) return;
        const doIt = button("Do it", () => {
          apply(next.typed);
          find("#suggest").focus();
        });
        fill(advice, element("p", {}, next.purpose), module.typeset(next.operation), doIt);
      };
    } catch (error) {
      fill(status);
      showFailure(refusal, error, () => start(nextMatrix, nextOperations));
    }
  }

  /** Changes wait for one another, so that a quick second click builds on the first. */
  function inTurn(change: () => Promise<void>): void {
    queue = queue.then(change);
  }

  function start(text: string, done: string[] = []): void {
    const oneLine = text.trim().replace(/\s*[;\n][;\s]*/g, "; ");
    matrixBox.value = oneLine.replaceAll("; ", "\n");
    inTurn(() => show(oneLine, done));
  }

  function apply(operation: string): void {
    inTurn(async () => {
      await show(matrix, [...operations, operation]);
      for (const part of findAll("#controls, #steps li:last-child").reverse()) {
        part.scrollIntoView({ block: "nearest" });
      }
    });
  }

  function followStore(): void {
    const stored = store.get("desk");
    if (stored === undefined || stored === saved) return;
    saved = stored;
    const [text = "", ...done] = stored.split("\n");
    start(text, done);
  }

  onSubmit("#setup", () => start(matrixBox.value));
  onSubmit("#operation", () => apply(picker.typed));
  find("#undo").onclick = () => inTurn(() => show(matrix, operations.slice(0, -1)));
  for (const example of findAll("[data-matrix]")) {
    example.onclick = () => start(example.dataset.matrix ?? "");
  }
  const handed = new URLSearchParams(`m=${location.hash.slice(1)}`).get("m");
  if (handed && handed !== "main") {
    history.replaceState(null, "", location.pathname);
    saved = store.get("desk");
    start(handed);
  } else if (store.get("desk") === undefined) start(matrix);
  store.watch(followStore);
  notePlace(store);
}

function onSubmit(selector: string, action: () => void): void {
  find(selector).onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}

/** The matrix, with the rows that differ from the one before it marked. */
function table({ rows, bar }: Grid, before: Grid | undefined): HTMLElement {
  const body = rows.map((row, i) =>
    element(
      "tr",
      before && before.rows[i]?.join() !== row.join() ? { class: "changed" } : {},
      element("th", { scope: "row" }, `R${i + 1}`),
      ...row.map((entry, j) =>
        element("td", j === bar ? { class: "bar" } : {}, entry.replace("-", "−")),
      ),
    ),
  );
  return element(
    "div",
    { class: "scrolls" },
    element("table", { class: "matrix" }, element("tbody", {}, ...body)),
  );
}

/** The controls that spell out one row operation. */
class OperationPicker {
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

  get typed(): string {
    const [row, other] = [this.row.value, this.other.value];
    const factor = this.field("factor").replace("−", "-") || "1";
    if (this.field("kind") === "swap") return `${row} <-> ${other}`;
    if (this.field("kind") === "scale") return `${row} <- ${factor} ${row}`;
    const isAdded = (this.field("sign") === "+") !== factor.startsWith("-");
    return `${row} <- ${row} ${isAdded ? "+" : "-"} ${factor.replace(/^[-+]/, "")} ${other}`;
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
