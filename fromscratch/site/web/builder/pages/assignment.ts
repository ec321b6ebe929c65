/** An assignment's page, and the links to it. */

import type { Plan } from "../../src/pages/assignment";
import { pointsOf, total } from "../../src/practice/points";
import { type Content, html } from "../html";
import type { Assignment, Chapter, Exercise, Job } from "../job";
import { inReadingOrder, numbered, placesOf } from "../tracks";
import { exercisePath, mark, type Page } from "./layout";

export function assignmentPath({ name }: Assignment): string {
  return `assignments/${encodeURIComponent(name)}.html`;
}

export function worthOf({ points, sets }: Assignment): string {
  return pointsOf(total([...Object.values(points), ...sets.map((set) => set.count * set.points)]));
}

/** In a list of chapters, an assignment follows the last one that it needs. */
export function assignmentsAfter(job: Job, { name }: Chapter): Assignment[] {
  const last = job.tracks[0]?.chapters.at(-1);
  return job.assignments.filter(({ reading }) => (reading.at(-1) ?? last) === name);
}

/** For the front page. */
export function assignmentTiles(job: Job): Content {
  const tiles = job.assignments.map(
    (each) =>
      html`<a class="tile" href="${assignmentPath(each)}"><strong>${each.title}</strong> ${worthOf(each)}</a>`,
  );
  return (
    tiles.length > 0 && html`<h2 id="assignments">Assignments</h2><div class="tiles">${tiles}</div>`
  );
}

/** For an exercise's page. */
export function assignmentsWith(job: Job, { name }: Exercise): Content {
  return job.assignments
    .filter(({ points }) => Object.hasOwn(points, name))
    .map(
      (each) =>
        html`<p class="status">It earns ${pointsOf(each.points[name] ?? 0)} in <a href="../${assignmentPath(each)}">${each.title}</a>.</p>`,
    );
}

function task(href: string, dot: Content, name: Content, about: Content, points: number) {
  return html`<li><a href="${href}">${dot}${name}</a><span>${about}</span>
    <span class="number">${pointsOf(points)}<span class="state"></span></span></li>`;
}

export function assignmentPage(job: Job, assignment: Assignment): Page {
  const { name, title, reading, points, sets } = assignment;
  const chapters = inReadingOrder(job)
    .filter((chapter) => reading.includes(chapter.name))
    .flatMap((chapter) => placesOf(job, chapter))
    .map(
      (place) =>
        html`<li><a href="../chapters/${place.chapter.name}.html">${numbered(place)}</a></li>`,
    );
  const all = job.chapters.flatMap(({ exercises }) => exercises);
  const exercises = Object.entries(points).flatMap(([name, worth]) =>
    all
      .filter((each) => each.name === name)
      .map((each) =>
        task(
          `../${exercisePath(each)}`,
          mark(each),
          html`<code>${name}</code>`,
          each.title.replaceAll("`", ""),
          worth,
        ),
      ),
  );
  const problems = sets.flatMap((set) => Array.from({ length: set.count }, () => set));
  const dot = html`<span class="mark" aria-hidden="true"></span>`;
  const rows = problems.map(({ topic, points }, i) =>
    task(`#problem-${i + 1}`, dot, `Problem ${i + 1}`, job.topics[topic], points),
  );
  const sections = problems.map(
    ({ points }, i) =>
      html`<section id="problem-${i + 1}" class="own-problem"><h3>Problem ${i + 1} <small>${pointsOf(points)}</small></h3><div></div></section>`,
  );
  const data: Plan = { name, points, sets };
  return {
    path: `assignments/${name}.html`,
    title,
    kind: "assignment",
    data,
    body: html`
      <p class="eyebrow"><a href="../index.html#assignments">Assignments</a></p>
      <h1>${title}</h1>
      <p id="earned" class="tally">${worthOf(assignment)}</p>
      ${chapters.length > 0 && html`<h2>What to read</h2><ul class="reading">${chapters}</ul>`}
      <h2>What to do</h2>
      <ul id="tasks">${exercises}${rows}</ul>
      <p>When you have finished, <a href="#hand-in">hand in your work</a>.</p>
      ${
        problems.length > 0 &&
        html`<h2>Your problems</h2>
        <p>These numbers are your own. Work on paper, and type in your answer. You may try again, unless a
        problem says otherwise. To go on with another device, first
        <a href="../work.html">download your work here and load it there</a>.</p>
        <div id="loading"></div>
        <div id="other-numbers"></div>
        ${sections}`
      }
      <h2 id="hand-in">Hand in</h2>
      <p id="left"></p>
      <p>This site sends nothing to your teacher. Download the zip, and hand it in as your teacher has asked.
      If you do more work later, download it again.</p>
      <button id="download" class="primary" type="button">Download my work</button>
      <div id="downloaded" role="status"></div>`,
  };
}
