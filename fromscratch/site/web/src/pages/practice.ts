/** Practice: a problem, its answer, and the worked steps. The address names the problem. */

import { address } from "../address";
import { button, element, fill, find, findAll, onDemand, showFailure } from "../dom";
import { python } from "../python/client";
import type { Line, Problem } from "../python/protocol";
import { notePlace } from "../saving/progress";
import type { Store } from "../saving/store";
import { answerForm } from "./answer-form";
import { withCode } from "./feedback";

const NOTES: Record<string, string> = { right: "right last time", again: "needs another go" };

export function practicePage(store: Store): void {
  const links = findAll<HTMLAnchorElement>("[data-topic]");
  const sheet = find("#sheet");

  async function show(): Promise<void> {
    const [topic = "", number = ""] = location.hash.slice(1).split("-");
    const link = links.find((each) => each.dataset.topic === topic);
    find("#topics").hidden = Boolean(link);
    find("#problem").hidden = !link;
    if (!link) return;
    const seed = /^\d{1,9}$/.test(number) ? Number(number) : newSeed();
    history.replaceState(null, "", `#${topic}-${seed}`);
    const { hash } = location;
    notePlace(store, hash.slice(1));
    const heading = find("#problem h1");
    fill(heading, find(".title", link).textContent);
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
    const status = element("p", { class: "status", role: "status" });
    fill(sheet, status);
    try {
      const [problem, module] = await Promise.all([
        python.ask("pose", { topic, seed }, { onLoading: (words) => fill(status, words) }),
        onDemand(import("../typeset"), sheet),
      ]);
      if (!module || location.hash !== hash) return;
      fill(sheet, ...worksheet(store, topic, seed, problem, module.typeset));
    } catch (error) {
      showFailure(sheet, error, show);
    }
  }

  store.watch(() => {
    for (const link of links) {
      const outcome = store.get(`practice/${link.dataset.topic}`) ?? "";
      link.dataset.outcome = outcome;
      fill(find(".outcome", link), NOTES[outcome]);
    }
  });
  addEventListener("hashchange", () => location.hash === "#main" || show()); // The skip link.
  show();
}

function newSeed(): number {
  return 1 + Math.floor(Math.random() * 99_999);
}

function worksheet(
  store: Store,
  topic: string,
  seed: number,
  problem: Problem,
  typeset: (line: Line) => HTMLElement,
): Node[] {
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

  // As in the terminal, only the first attempt counts, and only if it was made unaided.
  let isSettled = false;
  const settle = (outcome: "right" | "again") => {
    if (!isSettled) store.set(`practice/${topic}`, outcome);
    isSettled = true;
  };
  steps.ontoggle = () => settle("again");

  const say = (status: string, heading: string, words: string) =>
    fill(
      result,
      element(
        "div",
        { class: "verdict", "data-status": status },
        element("h2", {}, heading),
        words !== "" && element("p", {}, ...withCode(words)),
        status === "passed" && another("primary"),
      ),
    );
  async function onAnswer(text: string): Promise<void> {
    try {
      const { correct, readable, feedback } = await python.ask("mark", { topic, seed, text });
      if (!readable) return say("todo", "That could not be read", feedback);
      settle(correct ? "right" : "again");
      if (correct) say("passed", "Right", feedback.replace(/^(Right|Correct)[.!] ?/, ""));
      else say("failed", "Not yet", feedback);
    } catch (error) {
      showFailure(result, error, () => onAnswer(text));
    }
  }

  const [draftOf, ...draft] = (store.get(`draft/${topic}`) ?? "").split("\n");
  const form = answerForm(
    problem.form,
    draftOf === String(seed) ? draft.map((row) => row.split("\t")) : undefined,
    {
      onAnswer,
      onGap: () =>
        say("todo", "A box is empty", "Fill in every box, with 0 where there is nothing."),
      onEdit: (rows) =>
        store.set(`draft/${topic}`, [seed, ...rows.map((row) => row.join("\t"))].join("\n")),
    },
  );
  const desk = `${address("desk.html")}#${encodeURIComponent(problem.matrix ?? "")}`;
  return [
    element("div", { class: "question" }, ...problem.question.map(typeset)),
    form,
    result,
    steps,
    element(
      "div",
      { class: "actions" },
      another(),
      problem.matrix !== null && element("a", { href: desk }, "Take the matrix to the desk"),
    ),
  ];
}
