/** The pages for practice and for the mock exam, and the files of problems that are posed already. */

import type { Course } from "../../src/practice/shared";
import { shownMarkup } from "../../src/shown";
import type { Site } from "../files";
import { type Content, html, type Markup } from "../html";
import type { Chapter, Job } from "../job";
import { inReadingOrder, numbered, placesIn } from "../tracks";
import type { Page } from "./layout";

export function practicePages(job: Job, site: Site): Page[] {
  const files = Object.entries(job.problems).map(([name, problems]) => {
    const typeset = problems.map(({ question, ...rest }) => ({
      ...rest,
      question: shownMarkup([{ kind: "lines", lines: question }]).text,
    }));
    return [name, site.addNamed(`problems/${name}.json`, JSON.stringify(typeset))];
  });
  const lessons = job.chapters.filter(({ cells }) => cells.length);
  const data: Course = {
    topics: job.topics,
    chapters: Object.fromEntries(lessons.map((chapter) => [chapter.name, chapter.title])),
    files: Object.fromEntries(files),
  };
  return [practicePage(job), examPage(job)].map((page) => ({ ...page, section: "practice", data }));
}

/** For the end of a chapter's page. */
export function conceptsLink(job: Job, { name }: Chapter): Content {
  return (
    hasConcepts(job, name) &&
    html`<p class="actions">Have you understood it?
      <a class="button" href="../practice.html#/${name}">Questions on this chapter's ideas</a></p>`
  );
}

/** A pack's topic may have the name of its chapter. */
function hasConcepts(job: Job, chapter: string): boolean {
  return Object.hasOwn(job.problems, chapter) && !Object.hasOwn(job.topics, chapter);
}

function hasProblems(job: Job, { name, topics }: Chapter): boolean {
  return topics.length > 0 || hasConcepts(job, name);
}

/** Each option's value is its chapters, in the track's order. */
function scopeMenu(job: Job): Markup {
  const groups = job.tracks.map((track) => {
    const places = placesIn(job, track);
    const option = (count: number, label: string) =>
      places.slice(0, count).some(({ chapter }) => hasProblems(job, chapter)) &&
      html`<option value="${track.chapters.slice(0, count).join(" ")}">${label}</option>`;
    const parts = places
      .slice(0, -1)
      .map((place) => option(place.number, `${track.title}, up to ${numbered(place)}`));
    const whole = option(places.length, `${track.title}, all chapters`);
    return html`<optgroup label="${track.title}">${whole}${parts}</optgroup>`;
  });
  return html`<label class="scope">What you have read <select id="scope">${groups}</select></label>`;
}

function sheet(back: string, title: string): Markup {
  return html`<div id="problem" hidden>
    <p class="eyebrow"><a href="#">${back}</a></p>
    <h1 tabindex="-1">${title}</h1>
    <p id="about"></p>
    <div id="sheet"></div>
  </div>`;
}

function practicePage(job: Job): Page {
  const row = (topic: string) => {
    const title = job.topics[topic];
    const levels = [1, 2, 3].map(
      (level) =>
        html`<a href="#${topic}:${level}" aria-label="${title}, level ${level}">${level}</a>`,
    );
    return html`<li data-topic="${topic}"><span><a href="#${topic}">${title}</a><span class="outcome"></span></span>
      <span class="levels">${levels}</span></li>`;
  };
  const group = (title: Content, rows: Content) =>
    html`<section><h2>${title}</h2><ul>${rows}</ul></section>`;
  const groups = inReadingOrder(job)
    .filter((chapter) => hasProblems(job, chapter))
    .map((chapter) =>
      group(chapter.title, [
        chapter.topics.map(row),
        hasConcepts(job, chapter.name) &&
          html`<li><a href="#/${chapter.name}">The ideas of this chapter</a></li>`,
      ]),
    );
  const ideas = job.concepts.length > 0 && group("Ideas from all chapters", job.concepts.map(row));
  return {
    path: "practice.html",
    title: "Practice",
    kind: "practice",
    body: html`
      <div id="topics">
        <h1>Practice</h1>
        <p class="lede">Problems with small numbers, as in an exam. Work on paper, and type in your answer.
        Level 1 is a first homework, level 2 an exam question, and level 3 a hard one.</p>
        ${scopeMenu(job)}
        <p class="actions"><a class="button primary" href="#/plan">Practise what I need</a>
        <a class="button" href="exam.html">Take a mock exam</a></p>
        <p class="status">“What I need” takes turns between what went wrong, what is due again, and what is new.</p>
        <div class="topics">${ideas}${groups}</div>
      </div>
      ${sheet("All topics", "Practice")}`,
  };
}

function examPage(job: Job): Page {
  return {
    path: "exam.html",
    title: "Mock exam",
    kind: "exam",
    body: html`
      <div id="setting">
        <p class="eyebrow"><a href="practice.html">Practice</a></p>
        <h1>Mock exam</h1>
        <p class="lede">Questions on ideas, and calculations to work on paper. A whole exam takes about two
        hours. You get no feedback until you hand in. You may close the page, and go on later.</p>
        ${scopeMenu(job)}
        <p class="actions"><button id="start" class="primary" type="button">Start a new exam</button></p>
        <div id="response" aria-live="polite"></div>
        <section id="earlier" hidden><h2>Your exams</h2><ul></ul></section>
      </div>
      ${sheet("All exams", "Mock exam")}`,
  };
}
