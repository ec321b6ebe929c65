/** The row-reduction desk. The store has a matrix and a list of operations; Python does the sums. */

import {
  button,
  element,
  fill,
  find,
  findAll,
  onDemand,
  respond,
  reveal,
  showFailure,
} from "../dom";
import { python } from "../python/client";
import type { Choice, Desk, Grid, Line, Requests } from "../python/protocol";
import { notePlace } from "../saving/progress";
import type { Store } from "../saving/store";
import { OperationPicker } from "./operation-picker";
import { earlierVersions } from "./versions";

const KEY = "desk";
const EARLIER = "Earlier reductions";

type Question = Requests["reduce"][0];
type Typeset = (line: Line) => HTMLElement;

export function deskPage(store: Store): void {
  const matrixBox = find<HTMLTextAreaElement>("#matrix");
  const [status, response, setupResponse] = [
    find("#status"),
    find("#response"),
    find("#setup-response"),
  ];
  const examples = findAll("[data-matrix]").map(({ dataset }) => dataset.matrix ?? "");
  const picker = new OperationPicker();
  const stored = () => store.get(KEY) ?? examples[0] ?? "";
  /** The stored text that the page has last followed, and the desk that it shows. */
  let followed: string | undefined;
  let desk: Desk | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  /** Changes wait for one another, so that each builds on the last. */
  function inTurn(change: () => Promise<unknown>): void {
    queue = queue.then(change);
  }

  /** Show the desk as it would then be. If Python refuses, `host` says why, and nothing changes. */
  async function show(
    question: Question,
    host: Element,
    retry: () => void,
  ): Promise<Desk | undefined> {
    try {
      const [answer, module] = await Promise.all([
        python.ask("reduce", question, { onLoading: (words) => fill(status, words) }),
        onDemand(import("../typeset"), host),
      ]);
      if (!module) return undefined;
      for (const words of [response, setupResponse, find("#kept")]) fill(words);
      if (!("refusal" in answer)) return draw(answer, module.typeset);
      respond(host, element("p", { class: "failure" }, answer.refusal));
    } catch (error) {
      showFailure(host, error, retry);
    } finally {
      fill(status, desk?.state);
    }
    return undefined;
  }

  function draw(answer: Desk, typeset: Typeset): Desk {
    const { start, steps, next } = answer;
    const grids = [start, ...steps.map((step) => step.result)];
    const labels = [element("p", {}, "Start"), ...steps.map((step) => typeset(step.operation))];
    fill(
      find("#steps"),
      ...grids.map((grid, i) => element("li", {}, labels[i], table(grid, grids[i - 1]))),
    );
    picker.offerRows(start.rows.length);
    find("#controls").hidden = false;
    find("#undo").ariaDisabled = String(!steps.length);
    find("#suggest").ariaDisabled = String(!next);
    find("#suggest").onclick = () => {
      if (!next)
        return respond(response, element("p", { class: "note" }, "Nothing is left to do."));
      const doIt = button("Do it", () => {
        fill(response);
        find("#suggest").focus({ preventScroll: true });
        change((done) => [...done, next.typed]);
      });
      const advice = [element("p", {}, next.purpose), typeset(next.operation), doIt];
      respond(response, element("div", { class: "note" }, ...advice));
    };
    desk = answer;
    return answer;
  }

  /** Whatever would be lost becomes an earlier version. Returns whether there was such a thing. */
  function save({ lines }: Desk): boolean {
    const old = stored();
    const holdsOld = (text: string) => `${text}\n`.startsWith(`${old}\n`);
    followed = lines.join("\n");
    const isLost = !holdsOld(followed) && !examples.includes(old);
    if (isLost && !store.earlier(KEY).some(holdsOld)) store.keep(KEY, old);
    store.set(KEY, followed);
    return isLost;
  }

  function start(matrix: string, host: Element): void {
    inTurn(async () => {
      const shown = await show({ matrix, operations: [] }, host, () => start(matrix, host));
      if (!shown) return;
      const note = `What was on the desk is kept below, under “${EARLIER}”.`;
      respond(find("#kept"), save(shown) && element("p", { class: "note" }, note));
      reveal(find("#steps"));
    });
  }

  function change(edit: (operations: string[]) => string[], choice?: Choice): void {
    inTurn(async () => {
      const [matrix = "", ...done] = desk?.lines ?? [];
      const question = { matrix, operations: edit(done), choice };
      const shown = await show(question, response, () => change(edit, choice));
      if (!shown) return;
      save(shown);
      revealLastStep();
    });
  }

  /** This only reads, so a slow tab never writes over a quick one. */
  function followStore(): void {
    inTurn(async () => {
      if (stored() === followed) return;
      followed = stored();
      const [matrix = "", ...operations] = followed.split("\n");
      const retry = () => {
        followed = undefined;
        followStore();
      };
      await show({ matrix, operations }, response, retry);
    });
  }

  /** A practice problem's link has its matrix. If that is on the desk already, the work goes on. */
  function takeFromAddress(): void {
    const matrix = new URLSearchParams(`m=${location.hash.slice(1)}`).get("m");
    if (!matrix || matrix === "main") return;
    history.replaceState(null, "", location.pathname);
    if (matrix !== stored().split("\n")[0]) start(matrix, response);
  }

  onSubmit("#setup", () => start(matrixBox.value, setupResponse));
  for (const [i, link] of findAll("[data-matrix]").entries()) {
    link.onclick = () => start(examples[i] ?? "", setupResponse);
  }
  onSubmit("#operation", () => change((done) => done, picker.choice));
  find("#undo").onclick = () => {
    if (desk?.steps.length) change((done) => done.slice(0, -1));
    else respond(response, element("p", { class: "note" }, "There is no step to undo."));
  };
  const onRestore = () => inTurn(async () => revealLastStep());
  find(".desk").after(earlierVersions(store, KEY, { title: EARLIER, onRestore }));
  find("main").addEventListener("click", ignoreSecondClick, { capture: true });
  store.watch(followStore);
  addEventListener("hashchange", takeFromAddress);
  takeFromAddress();
  notePlace(store);
}

/** The page moves after the first click of a double click, so the second could hit any button. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

/** The controls come along, if there is room for both. */
function revealLastStep(): void {
  reveal(find("#controls"));
  for (const step of findAll("#steps li:last-child")) reveal(step);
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
