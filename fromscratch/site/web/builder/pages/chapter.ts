/** A chapter's page, with its outputs and figures already in it. */

import placement from "../../src/figures/placement.json";
import type { Output } from "../../src/python/protocol";
import { highlighted, linkOf, sourceLink, sourcePage } from "../code";
import { digest, type Site } from "../files";
import { type Content, html, Markup, slug } from "../html";
import type { Chapter, Job } from "../job";
import { prose, type Resolver } from "../markdown";
import { exercisePath, mark, numberOf, type Page, packageNames } from "./layout";

interface Section {
  heading: string;
  parts: Content[];
}

export function explorable(job: Job, name: string): Markup {
  return html`<div class="explorable" data-figure="${name}" data-flats="${JSON.stringify(job.flats)}"></div>`;
}

export function chapterPage(job: Job, chapter: Chapter, site: Site): Page {
  const [opening, ...sections] = sectionsOf(job, chapter, site);
  for (const { name, after } of placement.filter((each) => each.chapter === chapter.name)) {
    const section = sections.find(({ heading }) => heading === after);
    if (!section) console.error(`warning: ${chapter.name} has no section “${after}” for ${name}.`);
    (section ?? opening)?.parts.push(explorable(job, name));
  }
  const heading = (section: Section) =>
    new Markup(prose(section.heading).text.replace(/^<p>|<\/p>\n$/g, ""));
  return {
    path: `chapters/${chapter.name}.html`,
    title: `${numberOf(chapter)}. ${chapter.title}`,
    kind: "chapter",
    section: "chapters",
    body: html`
      <article data-chapter="${chapter.name}">
        <p class="eyebrow">Chapter ${numberOf(chapter)}</p>
        <h1>${chapter.title}</h1>
        <div id="orphans"></div>
        ${
          chapter.needs.length > 0 &&
          html`<p class="note">This chapter uses ${packageNames(chapter.needs)}, which this site cannot run.
            You can read it here. To run all of it, <a href="../work.html#locally">work on your own computer</a>.</p>`
        }
        ${opening?.parts}
        ${sections.map((each) => html`<h2 id="${slug(each.heading)}">${heading(each)}</h2>${each.parts}`)}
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
      const cell = html`<div class="cell" role="group" aria-label="Cell ${codes.length}" data-cell="${digest(source, String(copies))}">
        <div class="input"><div class="code">${highlighted(source, chapter.links)}</div><div class="tools"></div></div>
        <div class="output">${outputs.map((output) => shown(output, site))}</div>
      </div>`;
      const isSetUp = source
        .split("\n")
        .every((line) => /^($|from |import |print\(|[ )])/.test(line));
      add(
        isSetUp && codes.length === 1
          ? html`<details class="set-up"><summary>The imports</summary>${cell}</details>`
          : cell,
      );
      continue;
    }
    for (const [i, text] of source
      .replace(/^# .*\n?/, "")
      .split(/^## (.*)$/m)
      .entries()) {
      if (i % 2) sections.push({ heading: text.trim(), parts: [] });
      else add(withMarks(prose(text, resolver(job, chapter)), chapter));
    }
  }
  return sections;
}

function shown(output: Output, site: Site): Content {
  if (output.kind !== "figure") {
    return html`<pre class="${output.kind}">${output.text.replace(/^\n+/, "")}</pre>`;
  }
  const images = output.panels.map(
    ({ svg, label, width, height }) =>
      html`<img loading="lazy" src="../${site.addNamed("figures/panel.svg", svg)}" alt="${label}" width="${width}" height="${height}">`,
  );
  return html`<div class="panels" data-columns="${output.columns}">${images}</div>`;
}

/** In a list of exercises, each one's status takes the place of its bullet. */
function withMarks({ text }: Markup, chapter: Chapter): Markup {
  for (const exercise of chapter.exercises) {
    const link = `<a href="../${exercisePath(exercise)}">`;
    text = text.replaceAll(`<li>${link}`, `<li class="marked">${mark(exercise).text}${link}`);
  }
  return new Markup(text);
}

function resolver(job: Job, chapter: Chapter): Resolver {
  const exercises = job.chapters.flatMap((each) => each.exercises);
  const code = chapter.cells.flatMap((cell) => (cell.isProse ? [] : cell.source)).join("\n");
  return {
    link: (href) =>
      href.replace(/^(\w+)\.py$/, "$1.html").replace(/^README\.md/, "../chapters.html"),
    code(text, beside) {
      const exercise = exercises.find(({ name }) => text === `fromscratch check ${name}`);
      if (exercise) return { href: `../${exercisePath(exercise)}`, text: exercise.name };
      const modules = job.modules.filter(({ path }) => beside.includes(path));
      if (modules.some(({ path }) => path === text)) return { href: `../${sourcePage(text)}` };
      const name = /^[\w.]+(?=\(.*\)$|$)/.exec(text)?.[0] ?? "";
      for (const { path, definitions } of modules) {
        const found = Object.keys(definitions).find((each) => `.${each}`.endsWith(`.${name}`));
        if (found) return { href: sourceLink([path, found]) };
      }
      // A name that the chapter gives a meaning of its own is not the library's.
      const isOwn = new RegExp(`^\\s*(def ${name}\\b|class ${name}\\b|${name} =)`, "m").test(code);
      const link =
        linkOf(chapter.links, name) ?? (isOwn ? undefined : linkOf(job.publicNames, name));
      return link && { href: sourceLink(link) };
    },
  };
}

/** The chapter that follows this one in each track. */
function onward(job: Job, chapter: Chapter): Content {
  const following = (track: Job["tracks"][number]) =>
    track.chapters.includes(chapter.name) &&
    track.chapters[track.chapters.indexOf(chapter.name) + 1];
  const links = job.chapters.map((next) => {
    const titles = job.tracks
      .filter((track) => following(track) === next.name)
      .map(({ title }) => title);
    return (
      titles.length > 0 &&
      html`<a class="tile" href="${next.name}.html">
        <span class="eyebrow">Next${titles.length < job.tracks.length && ` in ${titles.join(" and ")}`}</span>
        ${numberOf(next)}. ${next.title}</a>`
    );
  });
  return html`<nav class="tiles onward" aria-label="Next chapter">${links}</nav>`;
}
