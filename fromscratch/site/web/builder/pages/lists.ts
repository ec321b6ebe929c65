/** The front page, and the pages that list the course. */

import { html } from "../html";
import type { Chapter, Job } from "../job";
import { prose } from "../markdown";
import { explorable } from "./chapter";
import { exercisePath, mark, numberOf, type Page, tally } from "./layout";

function lessons(job: Job): Chapter[] {
  return job.chapters.filter(({ cells }) => cells.length);
}

function marks(chapter: Chapter) {
  return html`<span class="marks" aria-hidden="true">${chapter.exercises.map(mark)}</span>`;
}

const LEGEND = html`<p class="legend">Each dot is an exercise:
  <span><span class="mark"></span>not started</span>
  <span><span class="mark" data-status="edited"></span>started, not passed yet</span>
  <span><span class="mark" data-status="passed"></span>passed</span></p>`;

export function frontPage(job: Job): Page {
  const tracks = job.tracks.map((track) => {
    const chapters = track.chapters.flatMap((name) =>
      job.chapters.filter((each) => each.name === name),
    );
    const rows = chapters.map(
      (
        chapter,
      ) => html`<li><a href="chapters/${chapter.name}.html"><span class="number">${numberOf(chapter)}</span>
        <span class="title">${chapter.title}</span>${marks(chapter)}</a></li>`,
    );
    return html`<section class="track"><h3>${track.title}</h3>${prose(track.description)}
      ${tally(chapters.flatMap(({ exercises }) => exercises))}<ol>${rows}</ol></section>`;
  });
  return {
    path: "index.html",
    title: "Linear algebra and gradient descent",
    kind: "front",
    body: html`
      <div class="hero">
        <h1>Linear algebra and gradient descent, from scratch</h1>
        <p class="lede">Read a short chapter, change its code, and then build the idea yourself. You need a
        little Python and school algebra. There is nothing to install.</p>
        <div class="actions">
          <a id="continue" class="button primary" href="chapters/${lessons(job)[0]?.name}.html">Start with chapter 1</a>
          <a class="button" href="#tracks">Choose a track</a>
        </div>
      </div>
      ${explorable("lesson", { ...job.flats, feature: "area" })}
      <p class="moral">Both runs fit the prices of the same ten flats, by walking downhill. Features on unequal
      scales make the ground a long, narrow valley. Rescaled, they make it a round bowl. <a href="chapters/10_valley.html">Chapter 10</a> explains why.</p>
      <h2 id="tracks">Two ways through</h2>
      <div class="tracks">${tracks}</div>
      ${LEGEND}
      <h2>Beside the chapters</h2>
      <div class="tiles">
        <a class="tile" href="exercises.html"><strong>Exercises</strong> Write a function, and be told what went wrong and why.</a>
        <a class="tile" href="practice.html"><strong>Practice</strong> Problems for pencil and paper that never run out.</a>
        <a class="tile" href="desk.html"><strong>The desk</strong> You choose the row operations. It does the arithmetic.</a>
        <a class="tile" href="library.html"><strong>The library</strong> All the code behind the course, in plain Python.</a>
      </div>`,
  };
}

/** A chapter's cell in the syllabus's table, under the given heading. */
function fromSyllabus(job: Job, chapter: Chapter, heading: string): string {
  const cellsOf = (row = "") => row.split("|").map((cell) => cell.trim());
  for (const table of job.syllabus.match(/^(\|.*\n)+/gm) ?? []) {
    const rows = table.split("\n");
    const row = rows.find((each) => each.includes(`(${chapter.name}.py)`));
    const cell = cellsOf(row)[cellsOf(rows[0]).indexOf(heading)];
    if (cell) return cell;
  }
  return "";
}

export function chaptersPage(job: Job): Page {
  const rows = lessons(job).map((chapter) => {
    const aim = fromSyllabus(job, chapter, "Afterwards you can");
    const needs = fromSyllabus(job, chapter, "Needs").replace(/\b0/g, "");
    const facts = [fromSyllabus(job, chapter, "Time"), needs && `after ${needs}`].filter(Boolean);
    return html`<li><span class="number">${numberOf(chapter)}</span>
      <div><a href="chapters/${chapter.name}.html">${chapter.title}</a>
      ${prose(aim && `${aim.charAt(0).toUpperCase()}${aim.slice(1)}.`)}</div>
      <div class="facts">${marks(chapter)}${facts.join(" · ")}</div></li>`;
  });
  return {
    path: "chapters.html",
    title: "Chapters",
    kind: "list",
    section: "chapters",
    body: html`<h1>Chapters</h1>
      <p class="lede">Each starts from a question and works a small case by hand. The times include the
      exercises. For an order to read them in, <a href="index.html#tracks">choose a track</a>.</p>
      ${LEGEND}
      <ol class="chapter-list">${rows}</ol>`,
  };
}

export function exercisesPage(job: Job): Page {
  const sections = job.chapters.map((chapter) => {
    const rows = chapter.exercises.map(
      (
        exercise,
      ) => html`<li><a class="name" href="${exercisePath(exercise)}">${mark(exercise)}<code>${exercise.name}</code></a>
        <div>${exercise.title.replaceAll("`", "")}</div></li>`,
    );
    const heading = [numberOf(chapter), chapter.title].filter(Boolean).join(". ");
    return rows.length > 0 && html`<h2>${heading}</h2><ul class="rows">${rows}</ul>`;
  });
  return {
    path: "exercises.html",
    title: "Exercises",
    kind: "list",
    section: "exercises",
    body: html`<h1>Exercises</h1>
      <p class="lede">Each answer is tried on many inputs, and its types are checked. When it is wrong, you
      see the smallest case that shows it, and the likely cause.</p>
      ${tally(job.chapters.flatMap(({ exercises }) => exercises))}${LEGEND}${sections}`,
  };
}

export function glossaryPage(job: Job): Page {
  const section = (heading: string) =>
    prose(
      job.syllabus
        .split(/^## /m)
        .find((text) => text.startsWith(`${heading}\n`))
        ?.slice(heading.length) ?? "",
    );
  return {
    path: "glossary.html",
    title: "Glossary",
    kind: "list",
    body: html`<h1>Glossary</h1>${section("Glossary")}<h2>The data</h2>${section("The data")}`,
  };
}
