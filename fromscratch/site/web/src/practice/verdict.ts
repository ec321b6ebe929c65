/** Asking Python about an answer in the form, and showing its verdict. */

import { element, fill } from "../dom";
import { python } from "../python/client";
import type { Mark, Requests } from "../python/protocol";
import type { AnswerForm } from "./answer-form";

const HEADINGS = { passed: "Right", failed: "Not yet", todo: "Not checked" };

/** Ask Python, and say in the host that it is at work, or how far it has loaded. */
export function ask<Kind extends keyof Requests>(
  host: HTMLElement,
  kind: Kind,
  details: Requests[Kind][0],
): Promise<Requests[Kind][1]> {
  const status = element("p", { class: "status", role: "status" }, "One moment…");
  fill(host, status);
  return python.ask(kind, details, { onLoading: (words) => fill(status, words) });
}

/** If a box cannot be read, the learner is taken to it. */
export function verdictBox(mark: Mark, controls: AnswerForm, tag: "h2" | "strong"): HTMLElement {
  const box = mark.box ? controls.blame(mark.box) : undefined;
  box?.focus();
  const heading = mark.followUp ? "Right so far" : HEADINGS[mark.status];
  return element(
    "div",
    { class: "verdict", "data-status": mark.status },
    element(tag, {}, box ? `Look at this box: ${box.ariaLabel}` : heading),
    mark.feedback !== "" && element("p", {}, mark.feedback),
  );
}
