/** The grader's feedback, word for word, set as paragraphs and code. */

import { button, type Child, element } from "../dom";

const CAUSE = "Likely cause:";

export function feedbackNodes(feedback: string, goToLine: (line: number) => void): HTMLElement[] {
  // As in the terminal, an indented line is code and any other is prose.
  const runs = feedback.match(/(?:^ .*\n?)+|(?:^[^ \n].*\n?)+/gm) ?? [];
  return runs.map((run) => {
    const text = run.trimEnd();
    if (text.startsWith(" ")) {
      const indent = Math.min(...text.split("\n").map((line) => line.search(/\S|$/)));
      const lines = text.split("\n").map((line) => line.slice(indent));
      const parts = lines.join("\n").split(/^(line \d+)(?=:)/m);
      const link = (part: string) => button(part, () => goToLine(Number(part.slice(5))), "link");
      return element("pre", {}, ...parts.map((part, i) => (i % 2 ? link(part) : part)));
    }
    if (!text.startsWith(CAUSE)) return element("p", {}, ...withCode(text));
    const rest = withCode(text.slice(CAUSE.length));
    return element("p", { class: "cause" }, element("strong", {}, CAUSE), ...rest);
  });
}

/** Text in which `backticks` mark code. */
export function withCode(text: string): Child[] {
  return text.split(/`([^`\n]+)`/).map((part, i) => (i % 2 ? element("code", {}, part) : part));
}
