/** One practice problem: its question, the learner's answer, the verdict and the worked steps. */

import { address } from "../address";
import { button, element, fill, respond, reveal, showFailure } from "../dom";
import { earlierVersions } from "../pages/versions";
import { python } from "../python/client";
import type { Mark, Posed, Question } from "../python/protocol";
import { keyOf, settle } from "../saving/practice";
import type { Store } from "../saving/store";
import { AnswerForm } from "./answer-form";
import { typeset, workedSteps } from "./shared";
import { ask, verdictBox } from "./verdict";

const TOO_LATE = "For your record, only a first try without the worked steps counts.";

/** `onward` is the address of the next problem. The signal fires when the sheet leaves the page. */
export async function worksheet(
  store: Store,
  posed: Posed,
  onward: string,
  signal: AbortSignal,
): Promise<Node[]> {
  const { task } = posed;
  const another = (style = "") => button("Another problem", () => location.assign(onward), style);
  const steps = workedSteps(task, () => settle(store, task, false));

  /** The problem's own question, or its follow-up, which stands in the result of a right answer. */
  async function asking({ question, form }: Question, isReason: boolean): Promise<HTMLElement> {
    const result = element("div", { class: "result", "aria-live": "polite" });
    let wanted: object | undefined; // The check whose verdict belongs to the answer in the form.
    const key = keyOf(isReason ? "reason" : "draft", task);
    const controls = new AnswerForm(form, store, key, signal, () => {
      wanted = undefined;
      fill(result);
    });

    async function check(): Promise<void> {
      const details = { task, answer: controls.answer, is_reason: isReason };
      wanted = details;
      try {
        const marking = ask(result, "mark", details);
        reveal(result);
        const mark = await marking;
        const isOver = mark.status !== "todo" && !mark.followUp;
        if (isOver) settle(store, task, mark.status === "passed");
        const followUp = mark.followUp ? await asking(mark.followUp, true) : undefined;
        const why =
          mark.proof &&
          element(
            "div",
            { class: "proof" },
            element("h3", {}, "Why it is true"),
            await typeset(mark.proof),
          );
        if (wanted !== details) return;
        respond(result, verdict(mark, controls), followUp, why);
      } catch (error) {
        if (wanted === details) showFailure(result, error, check);
      }
    }

    const sheet = controls.withButton(check, "primary");
    return element("div", {}, await typeset(question, "question"), sheet, result);
  }

  function verdict(mark: Mark, controls: AnswerForm): HTMLElement {
    const isDone = mark.status === "passed" && !mark.followUp;
    const isLate = isDone && !store.get(keyOf("attempt", task))?.startsWith("right");
    const box = verdictBox(mark, controls, "h2");
    if (isLate) box.append(element("p", {}, TOO_LATE));
    if (isDone) box.append(another("primary"));
    return box;
  }

  const main = await asking(posed, false);
  const actions = element("div", { class: "actions" }, another());
  // This also starts Python while the learner reads. If it cannot start, the first check says why.
  python.ask("solve", { task }).then(
    ({ matrix }) => {
      const href = `${address("desk.html")}#${encodeURIComponent(matrix ?? "")}`;
      if (matrix) actions.append(element("a", { href }, "Take the matrix to the desk"));
    },
    () => {},
  );
  const onRestore = () => reveal(main);
  return [
    main,
    steps,
    actions,
    earlierVersions(store, keyOf("draft", task), { signal, onRestore }),
  ];
}
