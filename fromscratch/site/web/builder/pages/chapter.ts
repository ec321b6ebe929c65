/** A chapter's page. */

import type { ChapterData } from "../../src/pages/chapter-data";
import { packed, type Site } from "../files";
import { html } from "../html";
import type { Chapter, Job } from "../job";
import { withoutDrawing } from "../light";
import { chapterBody } from "./chapter-body";
import { type Page, packageNames } from "./layout";
import { conceptsLink } from "./practice";
import { onward, whereabouts } from "./ways";

export { explorable } from "./chapter-cell";

export function chapterPage(job: Job, chapter: Chapter, site: Site): Page {
  const { text, sections, solutions, terms } = chapterBody(job, chapter, site);
  const help = solutions.map(({ hint, solution }) => ({
    hint: hint.text,
    solution: solution.text,
  }));
  const { light, drawn } = withoutDrawing(text);
  const data: ChapterData = {
    formulas: site.addNamed("assets/formulas.packed", packed(drawn)),
    help: site.addNamed("assets/solutions.packed", packed(help)),
    questions: chapter.questions.map(({ name, key, form }) => ({ name, key, form })),
    terms,
  };
  return {
    path: `chapters/${chapter.name}.html`,
    title: chapter.title,
    kind: "chapter",
    section: "chapters",
    data,
    body: html`
      <article data-chapter="${chapter.name}" data-lacks="${packageNames(chapter.needs)}">
        ${whereabouts(job, chapter)}
        <h1>${chapter.title}</h1>
        <label class="switch"><input id="fold-code" type="checkbox" role="switch">Fold the code away</label>
        <div id="orphans"></div>
        ${
          chapter.needs.length > 0 &&
          html`<p class="note">This chapter uses ${packageNames(chapter.needs)}, which this site cannot run.
            You can read it here. To run all of it, <a href="../work.html#locally">work on your own computer</a>.</p>`
        }
        ${light}
        ${conceptsLink(job, chapter)}
        ${onward(job, chapter)}
      </article>
      <nav class="contents" aria-label="In this chapter">
        <p class="eyebrow">In this chapter</p>
        ${sections.map(({ id, heading }) => html`<a href="#${id}">${heading}</a>`)}
      </nav>`,
  };
}
