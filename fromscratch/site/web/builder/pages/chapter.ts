/** A chapter's page, with its outputs and figures already in it. */

import { plotImages } from "../../src/plot";
import type { Output } from "../../src/python/protocol";
import { shownMarkup } from "../../src/shown";
import { highlighted } from "../code";
import { digest, type Site } from "../files";
import { type Content, html, Markup, slug } from "../html";
import type { Chapter, Job } from "../job";
import { prose } from "../markdown";
import { chapterProse } from "./chapter-prose";
import { type Page, packageNames } from "./layout";
import { conceptsLink } from "./practice";
import { onward, whereabouts } from "./ways";

interface Section {
  heading: string;
  parts: Content[];
}

export function explorable(figure: string, given: object): Markup {
  return html`<div class="explorable" data-figure="${figure}" data-given="${JSON.stringify(given)}"></div>`;
}

export function chapterPage(job: Job, chapter: Chapter, site: Site): Page {
  const [opening, ...sections] = sectionsOf(job, chapter, site);
  const heading = (section: Section) =>
    new Markup(prose(section.heading).text.replace(/^<p>|<\/p>\n$/g, ""));
  return {
    path: `chapters/${chapter.name}.html`,
    title: chapter.title,
    kind: "chapter",
    section: "chapters",
    body: html`
      <article data-chapter="${chapter.name}" data-lacks="${packageNames(chapter.needs)}">
        ${whereabouts(job, chapter)}
        <h1>${chapter.title}</h1>
        <div id="orphans"></div>
        ${
          chapter.needs.length > 0 &&
          html`<p class="note">This chapter uses ${packageNames(chapter.needs)}, which this site cannot run.
            You can read it here. To run all of it, <a href="../work.html#locally">work on your own computer</a>.</p>`
        }
        ${opening?.parts}
        ${sections.map((each) => html`<h2 id="${slug(each.heading)}">${heading(each)}</h2>${each.parts}`)}
        ${conceptsLink(job, chapter)}
        ${onward(job, chapter)}
      </article>
      <nav class="contents" aria-label="In this chapter">
        <p class="eyebrow">In this chapter</p>
        ${sections.map((each) => html`<a href="#${slug(each.heading)}">${heading(each)}</a>`)}
      </nav>`,
  };
}

function sectionsOf(job: Job, chapter: Chapter, site: Site): Section[] {
  const sections: Section[] = [{ heading: "", parts: [] }];
  const add = (part: Content) => sections.at(-1)?.parts.push(part);
  const codes: string[] = [];
  for (const { isProse, source, outputs } of chapter.cells) {
    if (!isProse) {
      const copies = codes.filter((code) => code === source).length;
      codes.push(source);
      const id = digest(source, String(copies));
      const input = html`<div class="input"><div class="code">${highlighted(source, chapter.links)}</div><div class="tools"></div></div>`;
      const cell = (
        code: Markup,
      ) => html`<div class="cell" role="group" aria-label="Cell ${codes.length}" data-cell="${id}">
        ${code}<div class="output">${outputs.map((output) => shown(output, site))}</div></div>`;
      if (codes.length === 1 && consistsOf(source, /^(from |import |print\()/)) {
        add(folded("The imports", cell(input)));
      } else if (consistsOf(source, /^for .* in figure\(/)) {
        add(cell(folded("The code that draws this", input)));
      } else if (consistsOf(source, /^explore\(/)) {
        add(cell(folded("The numbers of this figure", input)));
      } else add(cell(input));
      continue;
    }
    for (const [i, text] of source
      .replace(/^# .*\n?/, "")
      .split(/^## (.*)$/m)
      .entries()) {
      if (i % 2) sections.push({ heading: text.trim(), parts: [] });
      else add(chapterProse(job, chapter, text));
    }
  }
  return sections;
}

/** Whether every statement at the top level starts like this. */
function consistsOf(source: string, start: RegExp): boolean {
  return source.split("\n").every((line) => /^($|[ )#])/.test(line) || start.test(line));
}

/** Code that is not the lesson stays out of the reader's way. */
function folded(summary: string, content: Markup): Markup {
  return html`<details class="folded"><summary>${summary}</summary>${content}</details>`;
}

function shown(output: Output, site: Site): Content {
  if (output.kind === "shown") return html`<div class="shown">${shownMarkup(output.blocks)}</div>`;
  if (output.kind === "explorable") return explorable(output.figure, output.given);
  if (output.kind !== "figure") {
    return html`<pre class="${output.kind}">${output.text.replace(/^\n+/, "")}</pre>`;
  }
  const publish = (svg: string) => `../${site.addNamed("figures/panel.svg", svg)}`;
  const images = output.panels
    .flatMap((panel) => plotImages(panel, publish))
    .map(
      (image) =>
        html`<img loading="lazy" class="${image.class}" src="${image.src}" alt="${image.alt}" width="${image.width}" height="${image.height}">`,
    );
  return html`<div class="panels" data-columns="${output.columns}">${images}</div>`;
}
