/** What site/build.py hands to this builder, in job.json. */

import type { Form, Line, Output, Posed, ProblemSet } from "../src/python/protocol";

/** For each name, the source file and the definition in it that the name stands for. */
export type Links = Record<string, [path: string, definition: string]>;

export interface Exercise {
  name: string;
  title: string;
  task: string;
  stub: string;
  solution: string | null;
  hints: string[];
  /** The packages that it needs, none of which the site has. */
  needs: string[];
}

/** Running text has no kind. A question's title is its number. */
export interface Passage {
  kind: "" | "definition" | "theorem" | "recipe" | "example" | "question";
  title: string;
  text: string;
}

export interface Question {
  /** It is made from the question's text, and a learner's answer is stored under it. */
  name: string;
  hint: string;
  solution: string;
  /** The answer, as practice/written.py takes it. */
  key: object;
  /** None if it is answered in words. */
  form: Form | null;
}

export interface Chapter {
  name: string;
  title: string;
  /** None for a pack's chapter that has only exercises. */
  cells: { isProse: boolean; source: string; passages: Passage[]; outputs: Output[] }[];
  questions: Question[];
  links: Links;
  needs: string[];
  /** The calculations that are practised with it. */
  topics: string[];
  exercises: Exercise[];
}

export interface Track {
  name: string;
  title: string;
  description: string;
  chapters: string[];
  /** The names of the chapters and exercises that a reader may leave out. */
  optional: string[];
  /** For each chapter, words such as "week 3", or none. */
  when: Record<string, string>;
}

export interface Assignment {
  name: string;
  title: string;
  /** The chapters that it needs, in the course's order. */
  reading: string[];
  /** Those of each exercise, by name. */
  points: Record<string, number>;
  sets: ProblemSet[];
}

export interface Module {
  path: string;
  summary: string;
  source: string;
  /** The line of each function, class and method. */
  definitions: Record<string, number>;
  links: Links;
}

export interface Job {
  /** That of a lecturer's own course, which is then the only track. */
  title: string | null;
  /** Those of the lecturer's own chapters. */
  formulas: [place: string, latex: string][];
  version: string;
  licence: string;
  syllabus: string;
  glossary: string;
  flats: { X: number[][]; y: number[] };
  chapters: Chapter[];
  tracks: Track[];
  assignments: Assignment[];
  modules: Module[];
  publicNames: Links;
  topics: Record<string, string>;
  /** The topics to offer that ask about ideas from every chapter. */
  concepts: string[];
  /** The first problems of each topic, of each chapter that has concepts, and of the "plan". */
  problems: Record<string, (Omit<Posed, "question"> & { question: Line[] })[]>;
  /** Folders: the package as the browser gets it, its wheels, and where slow results are kept. */
  package: string;
  wheels: string;
  cache: string;
}
