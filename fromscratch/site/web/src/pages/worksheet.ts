/** One practice problem: its question, the learner's answer, the verdict and the worked steps. */

import { address } from "../address";
import { button, element, fill, respond, reveal, showFailure } from "../dom";
import { python } from "../python/client";
import type { Answer, Line, Mark, Problem } from "../python/protocol";
import type { Store } from "../saving/store";
import { AnswerForm } from "./answer-form";
import { withCode } from "./feedback";
import { earlierVersions } from "./versions";

const HEADINGS = { passed: "Right", failed: "Not yet", todo: "Not checked" };
const TOO_LATE = "For the list of topics, only a first try without the worked steps counts.";

/** The signal fires when the sheet leaves the page. */
export function worksheet(
  store: Store,
  { topic, seed, ...problem }: Problem & { topic: string; seed: number },
  typeset: (line: Line) => HTMLElement,
  signal: AbortSignal,
): Node[] {
  const [draftKey, attemptKey] = [`draft/${topic}/${seed}`, `attempt/${topic}/${seed}`];
  const result = element("div", { id: "result", "aria-live": "polite" });
  const steps = element(
    "details",
    { class: "steps" },
    element("summary", {}, "Worked steps"),
    ...problem.steps.map(typeset),
    element("h2", {}, "Answer"),
    typeset(problem.answer),
  );
  const another = (style = "") =>
    button("Another problem", () => location.assign(`#${topic}`), style);
  const form = new AnswerForm(problem.form, {
    onAnswer,
    onEdit: () => store.set(draftKey, form.draft),
  });

  /** As in the terminal, only the first attempt counts, and only if it was made unaided. */
  function settle(outcome: "right" | "again"): void {
    if (store.get(attemptKey) !== undefined) return;
    store.set(attemptKey, outcome);
    store.set(`practice/${topic}`, outcome);
  }

  async function onAnswer(answer: Answer): Promise<void> {
    const { draft } = form;
    try {
      const mark = await python.ask("mark", { topic, seed, answer });
      if (mark.status !== "todo") settle(mark.status === "passed" ? "right" : "again");
      if (form.draft === draft) respond(result, verdict(mark, answer));
    } catch (error) {
      showFailure(result, error, () => onAnswer(answer));
    }
  }

  function verdict({ status, feedback, box }: Mark, answer: Answer): HTMLElement {
    const isLate = status === "passed" && store.get(attemptKey) !== "right";
    return element(
      "div",
      { class: "verdict", "data-status": status },
      element("h2", {}, box ? `${form.grid.blame(...box)} needs a number` : HEADINGS[status]),
      typeof answer === "string" && element("p", {}, `You answered “${answer}”.`),
      feedback !== "" && element("p", {}, ...withCode(feedback)),
      isLate && element("p", {}, TOO_LATE),
      status === "passed" && another("primary"),
    );
  }

  // Every change of the answer comes through the store, whichever tab made it, and ends the verdict.
  let shown: string | undefined;
  store.watch(() => {
    if (store.get(draftKey) === shown) return;
    shown = store.get(draftKey);
    if (shown !== form.draft) form.draft = shown ?? "";
    form.grid.forgive();
    fill(result);
  }, signal);

  steps.ontoggle = () => {
    settle("again");
    reveal(steps);
  };
  const desk = `${address("desk.html")}#${encodeURIComponent(problem.matrix ?? "")}`;
  return [
    element("div", { class: "question" }, ...problem.question.map(typeset)),
    form.host,
    result,
    steps,
    element(
      "div",
      { class: "actions" },
      another(),
      problem.matrix !== null && element("a", { href: desk }, "Take the matrix to the desk"),
    ),
    earlierVersions(store, draftKey, { signal, onRestore: () => reveal(form.host) }),
  ];
}
