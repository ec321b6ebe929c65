/** What the practice page and the exam page both show. */

import { address } from "../address";
import { element, fill, find, pageData, reveal, showFailure } from "../dom";
import type { Line, Task } from "../python/protocol";
import type { Store } from "../saving/store";
import { ask } from "./verdict";

/** What the builder leaves in both pages. Each is by the name of a topic or of a chapter. */
export interface Course {
  topics: Record<string, string>;
  chapters: Record<string, string>;
  /** The files of problems that the builder has posed. */
  files: Record<string, string>;
}

export const course = pageData<Course>();

/** A chapter that this site does not have is only named. */
export function chapterLink(name: string): HTMLElement {
  const title = course.chapters[name];
  if (!title) return element("span", {}, name.replace(/^\d+_/, "").replaceAll("_", " "));
  return element("a", { href: address(`chapters/${name}.html`) }, title);
}

/** Lines as Python gives them, or as the builder has typeset them. Only the former need KaTeX. */
export async function typeset(lines: Line[] | string, style = ""): Promise<HTMLElement> {
  const host = element("div", { class: `shown worked ${style}` });
  if (typeof lines === "string") host.innerHTML = lines;
  else {
    // Plain text does no harm if KaTeX cannot be fetched.
    const module = await import("../shown").catch(() => undefined);
    const plain = lines.map((line) => line.map(({ text }) => text).join("")).join("\n");
    if (module) host.innerHTML = module.shownMarkup([{ kind: "lines", lines }]).text;
    else fill(host, element("pre", {}, plain));
  }
  return host;
}

/** They are worked out when they are first opened. */
export function workedSteps(task: Task, onShown = () => {}): HTMLDetailsElement {
  const body = element("div");
  const steps = element(
    "details",
    { class: "steps" },
    element("summary", {}, "Worked steps"),
    body,
  );
  async function work(): Promise<void> {
    try {
      const solution = await ask(body, "solve", { task });
      onShown();
      const answer = await typeset([solution.answer]);
      fill(body, await typeset(solution.steps), element("h3", {}, "Answer"), answer);
      if (steps.open) reveal(steps);
    } catch (error) {
      showFailure(body, error, work);
    }
  }
  steps.ontoggle = () => {
    if (!body.hasChildNodes()) work();
    reveal(steps);
  };
  return steps;
}

/** The menu of how far the learner has read. Both pages have it, and it is remembered. */
export function scopeMenu(store: Store): HTMLSelectElement {
  const menu = find<HTMLSelectElement>("#scope");
  menu.onchange = () => store.set("scope", menu.value);
  store.watch(() => {
    const chosen = [...menu.options].find(({ value }) => value === store.get("scope"));
    if (chosen) chosen.selected = true;
  });
  return menu;
}
