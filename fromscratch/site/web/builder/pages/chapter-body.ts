/** A chapter from its first paragraph to its last: for its own page, and for a printed track. */

import type { Site } from "../files";
import { type Content, html, type Markup, slug } from "../html";
import type { Chapter, Job, Passage } from "../job";
import { phrase } from "../markdown";
import { cellMarkup } from "./chapter-cell";
import { chapterProse } from "./chapter-prose";
import { type Entry, entriesOf, entryFor, termId } from "./glossary";

export interface Body {
  /** It has no title, no form and no solution. Its links lead from one folder below the root. */
  text: Markup;
  sections: { id: string; heading: Markup }[];
  /** One for each question. `id` is the question's. */
  solutions: { number: number; id: string; hint: Markup; solution: Markup }[];
  /** The glossary's entry for each term in bold, by the term's id. */
  terms: Record<string, Entry>;
}

/** Every id starts with the prefix, so that several chapters can share a page. */
export function chapterBody(
  job: Job,
  chapter: Chapter,
  site: Site,
  prefix = "",
  code = cellMarkup,
): Body {
  const sections: Body["sections"] = [];
  const terms: Body["terms"] = {};
  const entries = entriesOf(job);
  const ids = new Set<string>();
  const counts = new Map<string, number>();

  function newId(name: string): string {
    let id = prefix + name;
    for (let n = 2; ids.has(id); n++) id = `${prefix}${name}-${n}`;
    ids.add(id);
    return id;
  }

  function term(words: string): Markup | undefined {
    const entry = entryFor(entries, words, chapter);
    if (!entry) return undefined;
    const id = newId(termId(entry));
    terms[id] = entry;
    return html` class="term" id="${id}"`;
  }

  function running(text: string): Content {
    const parts = text.replace(/^# .*\n?/, "").split(/^## (.*)$/m);
    return parts.map((part, i) => {
      if (i % 2 === 0) return chapterProse(job, chapter, part, term);
      const [id, heading] = [newId(slug(part)), phrase(part.trim())];
      sections.push({ id, heading });
      return html`<h2 id="${id}">${heading}</h2>`;
    });
  }

  function box({ kind, title, text }: Passage): Markup {
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const id = newId(`${kind}-${title ? slug(title) : counts.get(kind)}`);
    const name = kind.charAt(0).toUpperCase() + kind.slice(1);
    const [label, about] = kind === "question" ? [`${name} ${title}`, ""] : [name, title];
    return html`<div class="box ${kind}" id="${id}">
      <p class="label"><a href="#${id}">${label}</a>${about && html` <span>${phrase(about)}</span>`}</p>
      ${chapterProse(job, chapter, text, term)}</div>`;
  }

  const text = html`${chapter.cells.map((cell) =>
    cell.isProse
      ? cell.passages.map((passage) => (passage.kind ? box(passage) : running(passage.text)))
      : code(chapter, cell, site),
  )}`;
  const solutions = chapter.questions.map(({ hint, solution }, i) => ({
    number: i + 1,
    id: `${prefix}question-${i + 1}`,
    hint: chapterProse(job, chapter, hint),
    solution: chapterProse(job, chapter, solution),
  }));
  return { text, sections, solutions, terms };
}
