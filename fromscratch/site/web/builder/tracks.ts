/** The chapters in each track's order. A reader sees these numbers, and never those of the files. */

import type { Chapter, Job, Track } from "./job";

export interface Place {
  track: Track;
  chapter: Chapter;
  number: number;
  isOptional: boolean;
}

export function placesIn(job: Job, track: Track): Place[] {
  return track.chapters
    .flatMap((name) => job.chapters.filter((chapter) => chapter.name === name))
    .map((chapter, i) => ({
      track,
      chapter,
      number: i + 1,
      isOptional: track.optional.includes(chapter.name),
    }));
}

/** A chapter has a place in each track that holds it. */
export function placesOf(job: Job, chapter: Chapter): Place[] {
  return job.tracks
    .flatMap((track) => placesIn(job, track))
    .filter((place) => place.chapter === chapter);
}

/** Each chapter once: track by track, and then those of no track. */
export function inReadingOrder(job: Job): Chapter[] {
  const places = job.tracks.flatMap((track) => placesIn(job, track));
  return [...new Set([...places.map(({ chapter }) => chapter), ...job.chapters])];
}

export function numbered({ number, chapter }: Place): string {
  return `${number}. ${chapter.title}`;
}
