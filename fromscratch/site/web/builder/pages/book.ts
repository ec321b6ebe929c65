/** A whole track on one page, which prints as a book. */

import type { Output } from "../../src/python/protocol";
import { highlighted } from "../code";
import type { Site } from "../files";
import { type Content, html, Markup } from "../html";
import type { Chapter, Job, Track } from "../job";
import { prose } from "../markdown";
import { numbered, type Place, placesIn } from "../tracks";
import { type Body, chapterBody } from "./chapter-body";
import { shown } from "./chapter-cell";
import { entriesOf } from "./glossary";
import type { Page } from "./layout";
import { OPTIONAL } from "./ways";

export const BOOKS = "books/";

const NOT_THE_LESSON = /^(from |import |print\("[^"]*"\)\s*$|draw\(|explore\(|for .* in figure\()/;

type Written = Place & Body & { id: string };

/** What starts on a new page, and has its name at the top of each page. */
interface Part {
  id: string;
  label?: Content;
  title: string;
  number?: number;
  sections?: Body["sections"];
  text: Content;
}

export function bookPath({ name }: Track): string {
  return `${BOOKS}${name}.html`;
}

export function bookPage(job: Job, track: Track, site: Site, styles: string): Page {
  const chapters = placesIn(job, track).map((place): Written => {
    const id = `chapter-${place.number}`;
    return { ...place, ...chapterBody(job, place.chapter, site, `${id}-`, printedCell), id };
  });
  const parts: Part[] = [
    ...chapters.map((each) => ({
      ...each,
      title: each.chapter.title,
      label: html`Chapter ${each.number}${each.isOptional && " (optional)"}`,
    })),
    { id: "hints", title: "Hints", text: help(chapters, "hint") },
    { id: "solutions", title: "Solutions", text: help(chapters, "solution") },
    { id: "glossary", title: "Glossary", text: glossary(job, chapters) },
  ];
  const articles = parts.map(
    ({ id, label, title, text }) => html`<article id="${id}" style="page: ${id}">
      ${label && html`<p class="eyebrow">${label}</p>`}<h1>${title}</h1>${text}</article>`,
  );
  return {
    path: bookPath(track),
    title: track.title,
    kind: "book",
    section: "chapters",
    // A phone shows the page whole and small, as it shows a PDF.
    head: html`<meta name="viewport" content="width=650">
      <link rel="stylesheet" href="../${styles}">${runningHeads(parts)}`,
    body: html`
      <div class="note printing"><p>This page is the whole track. It is set for A4 paper, and prints
        best from Chrome or Edge. To keep it as a file, choose “Save as PDF” as the printer.</p>
        <button id="print" class="primary" type="button" disabled>Preparing the pages…</button></div>
      <div id="book">
        ${titlePage(job, track)}${contents(parts, chapters)}${leadingInside(forPaper(html`${articles}`), chapters)}
      </div>`,
  };
}

/** Imports are left out, and so is code that only draws. */
function printedCell(chapter: Chapter, { source, outputs }: Chapter["cells"][number], site: Site) {
  const statements = source.split(/^(?=[^\s)\]}])/m);
  const lesson = statements.filter((each) => !NOT_THE_LESSON.test(each));
  const isPicture = ({ kind }: Output) => kind === "figure" || kind === "explorable";
  if (!lesson.length && !outputs.some(isPicture)) return html``;
  const onlyDraws =
    outputs.length > 0 &&
    outputs.every(isPicture) &&
    !lesson.some((each) => /^(def|class) /.test(each));
  const code =
    !onlyDraws &&
    html`<div class="input code">${highlighted(lesson.join("").trim(), chapter.links)}</div>`;
  const results = html`${outputs.map((output) => shown(output, site))}`.text
    .replaceAll(' loading="lazy"', "")
    .replaceAll('class="explorable"', "$& inert");
  return html`<div class="cell">${code}<div class="output">${new Markup(results)}</div></div>`;
}

function titlePage({ version, licence, title: isOwn }: Job, { title, description }: Track): Markup {
  return html`<div class="title-page">
    <p class="eyebrow">fromscratch</p><h1>${title}</h1><div class="lede">${prose(description)}</div>
    <div class="imprint">
      <p>The hints and the solutions for all the questions are at the back, where 4.2 means question 2 of
      the fourth chapter. Work on a question before you look.</p>
      <p>This book is also a site. There you can run and change the code, move the figures marked “Try it”,
      do the exercises, and have your answers checked. The imports and the code that draws the pictures are only there.</p>
      <p>${isOwn ? "Made with fromscratch" : "Version"} ${version}. ${isOwn && "For the chapters that come with it: "}${/^Copyright.*/m.exec(licence)?.[0]}. MIT licence.</p>
    </div></div>`;
}

function contents(parts: Part[], chapters: Written[]): Markup {
  const everywhere = ({ heading }: Body["sections"][number]) =>
    /^(What to remember|In the library|Exercises)$/.test(heading.text);
  const line = (id: string, words: Content) =>
    html`<a href="#${id}"><span>${words}</span><span class="folio"></span></a>`;
  const rows = parts.map(({ id, number, title, sections = [] }) => {
    const isOptional = chapters.some((each) => each.id === id && each.isOptional);
    const inside = sections.filter((each) => !everywhere(each));
    return html`<li>${line(id, [number && `${number}. `, title, isOptional && OPTIONAL])}
      ${inside.map((section) => line(section.id, section.heading))}</li>`;
  });
  return html`<nav class="book-contents" aria-label="Contents"><h1>Contents</h1><ol>${rows}</ol></nav>`;
}

/** Hints stand apart from solutions, so that a reader who wants a hint sees no more. */
function help(chapters: Written[], kind: "hint" | "solution"): Content {
  return chapters.map((chapter) => {
    const rows = chapter.solutions.map(
      (each) =>
        html`<div class="numbered"><a href="#${each.id}">${chapter.number}.${each.number}</a>${each[kind]}</div>`,
    );
    return rows.length > 0 && html`<h2>${numbered(chapter)}</h2>${rows}`;
  });
}

function glossary(job: Job, chapters: Written[]): Markup {
  const rows = entriesOf(job)
    .sort((a, b) => a.english.localeCompare(b.english, "en"))
    .map(({ english, meaning, italian, finnish, chapter }) => {
      const home =
        chapters.find((each) => each.chapter.name === chapter) ??
        chapters.find(({ terms }) => Object.values(terms).some((term) => term.meaning === meaning));
      return (
        home &&
        html`<tr><td><strong>${english}</strong></td><td>${meaning}</td><td lang="it">${italian}</td>
        <td lang="fi">${finnish}</td><td><a href="#${home.id}">${home.number}</a></td></tr>`
      );
    });
  const headings = ["Term", "Meaning", "Italian", "Finnish", "Chapter"].map(
    (each) => html`<th>${each}</th>`,
  );
  return html`${prose(job.glossary.replace(/^[#|].*\n?/gm, ""))}
    <table><thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table>`;
}

/** Folds are opened. The unseen MathML goes, because thousands of formulas make printing slow. */
function forPaper({ text }: Markup): Markup {
  const open = text.replace(/<details [^>]*><summary>.*?<\/summary>(.*?)<\/details>/gs, "$1");
  const mathML = /<span class="katex-mathml">.*?<\/math><\/span>(<span [^>]*) aria-hidden="true"/gs;
  return new Markup(open.replace(mathML, "$1"));
}

/** A link to a chapter of this track stays in the book, and gets the chapter's number for paper. */
function leadingInside({ text }: Markup, chapters: Written[]): Markup {
  const inside = text.replace(
    /<a href="\.\.\/chapters\/(\w+)\.html(?:#([^"]+))?">/g,
    (link, name, place) => {
      const found = chapters.find(({ chapter }) => chapter.name === name);
      if (!found) return link;
      return `<a href="#${found.id}${place ? `-${place}` : ""}" data-chapter="${found.number}">`;
    },
  );
  return new Markup(inside);
}

function runningHeads(parts: Part[]): Markup {
  const rules = parts.map(({ id, number, title }) => {
    const words = JSON.stringify(number ? `${number}. ${title}` : title).replaceAll("<", "\\3c ");
    return `@page ${id} { @top-center { content: ${words} } }`;
  });
  return html`<style>${new Markup(rules.join("\n"))}</style>`;
}
