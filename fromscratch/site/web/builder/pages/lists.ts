/** The front page, and the pages that list the course. */

import { type Content, html } from "../html";
import type { Chapter, Job, Track } from "../job";
import { prose } from "../markdown";
import { numbered, placesIn, placesOf } from "../tracks";
import { assignmentPath, assignmentsAfter, assignmentTiles, worthOf } from "./assignment";
import { bookPath } from "./book";
import { explorable } from "./chapter";
import { exercisePath, mark, type Page, tally } from "./layout";
import { OPTIONAL } from "./ways";

function bookLink(track: Track) {
  return html`<p class="actions"><a class="button" href="${bookPath(track)}">Print “${track.title}” as a book</a></p>`;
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
    const places = placesIn(job, track);
    const rows = places.map(
      ({ chapter, number, isOptional }) =>
        html`<li><a href="chapters/${chapter.name}.html"><span class="number">${number}</span>
        <span class="title">${chapter.title}${isOptional && OPTIONAL}</span>${job.title && html`<span class="number when">${track.when[chapter.name]}</span>`}${marks(chapter)}</a></li>
        ${assignmentsAfter(job, chapter).map(
          (assignment) =>
            html`<li class="set-work"><a href="${assignmentPath(assignment)}"><span></span><span class="title">${assignment.title}</span>
            <span class="number when">${track.when[chapter.name]}</span><span class="number marks">${worthOf(assignment)}</span></a></li>`,
        )}`,
    );
    return html`<section class="track">${!job.title && html`<h3>${track.title}</h3>${prose(track.description)}`}
      ${tally(places.flatMap(({ chapter }) => chapter.exercises))}<div><ol>${rows}</ol>${bookLink(track)}</div></section>`;
  });
  const start = html`<a id="continue" class="button primary" href="chapters/${job.tracks[0]?.chapters[0]}.html">Start with chapter 1</a>`;
  const opening = job.title
    ? html`<div class="hero"><h1>${job.title}</h1>
        <div class="lede">${prose(job.tracks[0]?.description ?? "")}</div><div class="actions">${start}</div></div>
      <h2 id="tracks">Chapters</h2>
      <div class="tracks">${tracks}</div>`
    : html`<div class="hero">
        <h1>Linear algebra and gradient descent, from scratch</h1>
        <p class="lede">Read a chapter, change its code, and then build the idea yourself. You need a
        little Python and school algebra. There is nothing to install.</p>
        <div class="actions">
          ${start}
          <a class="button" href="#tracks">Choose a track</a>
        </div>
      </div>
      ${explorable("lesson", { ...job.flats, feature: "area" })}
      <p class="moral">Both runs fit the prices of the same ten flats, by walking downhill. Features on unequal
      scales make the ground a long, narrow valley. Rescaled, they make it a round bowl. The chapter <a href="chapters/10_valley.html">The narrow valley</a> explains why.</p>
      <h2 id="tracks">Two ways through</h2>
      <div class="tracks">${tracks}</div>`;
  return {
    path: "index.html",
    title: job.title ?? "Linear algebra and gradient descent",
    kind: "front",
    body: html`
      ${opening}
      ${LEGEND}
      ${assignmentTiles(job)}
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

/** Links to the tracks, and then a section for each. */
function byTrack(job: Job, list: (track: Track) => Content) {
  const links = job.tracks.map(
    ({ name, title }) => html`<a class="button" href="#${name}">${title}</a>`,
  );
  const sections = job.tracks.map(
    (track) => html`<section id="${track.name}"><h2>${track.title}</h2>${list(track)}</section>`,
  );
  return html`${!job.title && html`<nav class="actions" aria-label="Tracks">${links}</nav>`}${LEGEND}${sections}`;
}

export function chaptersPage(job: Job): Page {
  const list = (track: Track) => {
    const rows = placesIn(job, track).map(({ chapter, number, isOptional }) => {
      const aim = fromSyllabus(job, chapter, "Afterwards you can");
      const facts = [track.when[chapter.name], fromSyllabus(job, chapter, "Time")];
      return html`<li><span class="number">${number}</span>
        <div><a href="chapters/${chapter.name}.html">${chapter.title}</a>${isOptional && OPTIONAL}
        ${prose(aim && `${aim.charAt(0).toUpperCase()}${aim.slice(1)}.`)}</div>
        <div class="facts">${marks(chapter)}${facts.filter(Boolean).join(", ")}</div></li>
        ${assignmentsAfter(job, chapter).map(
          (assignment) =>
            html`<li><span></span><div><a href="${assignmentPath(assignment)}">${assignment.title}</a></div>
            <div class="facts">${[facts[0], worthOf(assignment)].filter(Boolean).join(", ")}</div></li>`,
        )}`;
    });
    return html`${prose(track.description)}${bookLink(track)}<ol class="chapter-list">${rows}</ol>`;
  };
  return {
    path: "chapters.html",
    title: "Chapters",
    kind: "list",
    section: "chapters",
    body: html`<h1>Chapters</h1>
      <p class="lede">${job.title ? "Read the chapters in order." : "Choose a track, and read its chapters in order. A few chapters are in both tracks."}
      The times include the exercises.</p>
      ${byTrack(job, list)}`,
  };
}

export function exercisesPage(job: Job): Page {
  const group = (heading: Content, { exercises }: Chapter, optional: string[] = []) => {
    const rows = exercises.map(
      (exercise) =>
        html`<li><a class="name" href="${exercisePath(exercise)}">${mark(exercise)}<code>${exercise.name}</code></a>
        <div>${exercise.title.replaceAll("`", "")}${optional.includes(exercise.name) && OPTIONAL}</div></li>`,
    );
    return rows.length > 0 && html`<h3>${heading}</h3><ul class="rows">${rows}</ul>`;
  };
  const list = (track: Track) =>
    placesIn(job, track).map((place) =>
      group([numbered(place), place.isOptional && OPTIONAL], place.chapter, track.optional),
    );
  const others = job.chapters
    .filter((chapter) => !placesOf(job, chapter).length)
    .map((chapter) => group(chapter.title, chapter));
  return {
    path: "exercises.html",
    title: "Exercises",
    kind: "list",
    section: "exercises",
    body: html`<h1>Exercises</h1>
      <p class="lede">Each answer is tried on many inputs, and its types are checked. When it is wrong, you
      see the smallest case that shows it, and the likely cause.</p>
      ${tally(job.chapters.flatMap(({ exercises }) => exercises))}${byTrack(job, list)}
      ${others.some(Boolean) && html`<h2>More exercises</h2>${others}`}`,
  };
}
