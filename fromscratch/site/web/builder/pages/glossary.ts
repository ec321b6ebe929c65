/** The glossary: its entries, which the chapters' terms show, and its page. */

import type { ChapterData, Term } from "../../src/pages/chapter-data";
import { html, slug } from "../html";
import type { Chapter, Job } from "../job";
import { prose } from "../markdown";
import type { Page } from "./layout";

export type Entry = Term & { chapter: string };

/** The rows of chapters/glossary.md that name a chapter. */
export function entriesOf(job: Job): Entry[] {
  return job.glossary.split("\n").flatMap((row) => {
    const cells = row.split(/(?<!\\)\|/).map((cell) => cell.trim().replace(/\\(?=\|)|`/g, ""));
    const [, english = "", meaning = "", italian = "", finnish = "", place = ""] = cells;
    const chapter = /\((\w+)\.py\)/.exec(place)?.[1];
    return chapter ? [{ english, meaning, italian, finnish, chapter }] : [];
  });
}

/** A word may have several meanings. The chapter's own comes first. */
export function entryFor(entries: Entry[], words: string, { name }: Chapter): Entry | undefined {
  const plain = (text: string) => text.replace(/[$`]/g, "").replaceAll("’", "'").toLowerCase();
  const found = entries.filter(({ english }) => plain(english) === plain(words));
  return found.find(({ chapter }) => chapter === name) ?? found[0];
}

export function termId({ english }: Entry): string {
  return `term-${slug(english)}`;
}

/** `pages` are the chapters', in which the terms have their places. */
export function glossaryPage(job: Job, pages: Page[]): Page {
  const rows = entriesOf(job)
    .sort((a, b) => a.english.localeCompare(b.english, "en"))
    .map((entry) => {
      const path = `chapters/${entry.chapter}.html`;
      const data = pages.find((page) => page.path === path)?.data as ChapterData | undefined;
      const [id] =
        Object.entries(data?.terms ?? {}).find(([, term]) => term.english === entry.english) ?? [];
      const title = job.chapters.find(({ name }) => name === entry.chapter)?.title;
      return html`<div><dt>${entry.english}</dt>
        <dd>${entry.meaning}<br><a href="${path}${id && `#${id}`}">${title}</a></dd>
        <dd class="languages"><span><abbr title="Italian">IT</abbr> <span lang="it">${entry.italian}</span></span>
        <span><abbr title="Finnish">FI</abbr> <span lang="fi">${entry.finnish}</span></span></dd></div>`;
    });
  const introduction = job.glossary.replace(/^[#|].*\n?/gm, "");
  const data = /^## The data\n(.*?)(?=^## |$(?!\n))/ms.exec(job.syllabus)?.[1] ?? "";
  return {
    path: "glossary.html",
    title: "Glossary",
    kind: "list",
    body: html`<h1>Glossary</h1>${prose(introduction)}<dl class="glossary">${rows}</dl>
      <h2>The data</h2>${prose(data)}`,
  };
}
