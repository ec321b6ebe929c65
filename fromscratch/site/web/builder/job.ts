/** What site/build.py hands to this builder, in job.json. */

import type { Line, Output, Posed } from "../src/python/protocol";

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

export interface Chapter {
  name: string;
  title: string;
  /** None for a pack's chapter that has only exercises. */
  cells: { isProse: boolean; source: string; outputs: Output[] }[];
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
  version: string;
  licence: string;
  syllabus: string;
  flats: { X: number[][]; y: number[] };
  chapters: Chapter[];
  tracks: Track[];
  modules: Module[];
  publicNames: Links;
  topics: Record<string, string>;
  /** The first problems of each topic, of each chapter that has concepts, and of the "plan". */
  problems: Record<string, (Omit<Posed, "question"> & { question: Line[] })[]>;
  /** Folders: the package as the browser gets it, its wheels, and where slow results are kept. */
  package: string;
  wheels: string;
  cache: string;
}
