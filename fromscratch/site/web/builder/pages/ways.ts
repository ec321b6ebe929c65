/** Where a chapter stands in its tracks, and the ways to its neighbours there. */

import { html, type Markup } from "../html";
import type { Chapter, Job } from "../job";
import { numbered, type Place, placesIn, placesOf } from "../tracks";

export const OPTIONAL = html` <span class="optional-note">optional</span>`;

export function whereabouts(job: Job, chapter: Chapter): Markup {
  const places = placesOf(job, chapter).map(
    ({ track, number, isOptional }) =>
      html`<a href="../chapters.html#${track.name}">${track.title}, chapter&nbsp;${number}${isOptional && " (optional)"}</a> `,
  );
  return html`<p class="eyebrow places">${places}</p>`;
}

export function onward(job: Job, chapter: Chapter): Markup {
  const tile = (rel: string, words: string, place?: Place) =>
    place &&
    html`<a class="tile" rel="${rel}" href="${place.chapter.name}.html">
      <span class="eyebrow">${words}${!job.title && ` in ${place.track.title}`}</span>
      <span>${numbered(place)}${place.isOptional && OPTIONAL}</span></a>`;
  const tiles = placesOf(job, chapter).map(({ track, number }) => {
    const places = placesIn(job, track);
    return [tile("prev", "Previous", places[number - 2]), tile("next", "Next", places[number])];
  });
  return html`<nav class="tiles onward" aria-label="Other chapters">${tiles}</nav>`;
}
