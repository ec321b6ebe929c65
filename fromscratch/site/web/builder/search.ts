/** All that the search can find. No hint, solution or answer is read here, so none can show. */

import type { Entry } from "../src/search/finder";
import { sourcePage } from "./code";
import { slug } from "./html";
import type { Chapter, Job, Module } from "./job";
import { assignmentPath } from "./pages/assignment";
import { entriesOf, termId } from "./pages/glossary";
import { exercisePath } from "./pages/layout";
import { inReadingOrder } from "./tracks";

export function searchEntries(job: Job): Entry[] {
  return [
    ...inReadingOrder(job).flatMap((chapter) => [...inText(chapter), ...beside(job, chapter)]),
    ...job.assignments.map((each) => ({
      kind: "Assignment",
      title: each.title,
      within: job.title ?? "",
      path: assignmentPath(each),
      text: "",
    })),
    ...terms(job),
    ...job.modules.flatMap((module) => definitions(job, module)),
  ];
}

/** The opening, each section, and each box with a title. Other boxes count as their section's text. */
function inText(chapter: Chapter): Entry[] {
  const page = `chapters/${chapter.name}.html`;
  if (!chapter.cells.length) return [];
  let section: Entry = { kind: "Chapter", title: chapter.title, within: "", path: page, text: "" };
  const entries = [section];
  const add = (kind: string, title: string, id: string, text = "") => {
    const entry = { kind, title: plain(title), within: chapter.title, path: `${page}#${id}`, text };
    entries.push(entry);
    return entry;
  };
  for (const { kind, title, text } of chapter.cells.flatMap(({ passages }) => passages)) {
    if (title && kind !== "question") {
      add(kind.charAt(0).toUpperCase() + kind.slice(1), title, `${kind}-${slug(title)}`, text);
      continue;
    }
    for (const [i, part] of text
      .replace(/^# .*\n?/, "")
      .split(/^## (.*)$/m)
      .entries()) {
      if (i % 2) section = add("Section", part, slug(part));
      else section.text += `\n\n${part}`;
    }
  }
  // What these two list has entries of its own.
  return entries
    .filter(({ title }) => title !== "Exercises" && title !== "In the library")
    .map((entry) => ({ ...entry, text: plain(entry.text) }));
}

function beside(job: Job, { title: within, exercises, topics }: Chapter): Entry[] {
  return [
    ...exercises.map((exercise) => ({
      kind: "Exercise",
      title: exercise.name,
      within,
      path: exercisePath(exercise),
      text: oneLine(`${exercise.title} ${exercise.task}`),
    })),
    ...topics.map((topic) => ({
      kind: "Practice",
      title: job.topics[topic] ?? topic,
      within,
      path: `practice.html#${topic}`,
      text: "",
      names: [topic],
    })),
  ];
}

function terms(job: Job): Entry[] {
  return entriesOf(job).flatMap((term) => {
    const chapter = job.chapters.find(({ name }) => name === term.chapter);
    if (!chapter) return [];
    const text = oneLine(
      chapter.cells.flatMap(({ passages }) => passages.map(({ text }) => text)).join(" "),
    );
    const isBold = text.toLowerCase().includes(`**${term.english.toLowerCase()}**`);
    return {
      kind: "Term",
      title: term.english,
      within: chapter.title,
      path: `chapters/${chapter.name}.html${isBold ? `#${termId(term)}` : ""}`,
      text: term.meaning,
      names: `${term.italian}, ${term.finnish}`.split(", "),
    };
  });
}

/** The public names that the file defines, and their methods, each with its docstring's first line. */
function definitions(job: Job, { path, source, definitions }: Module): Entry[] {
  const homes = [job.publicNames, ...job.chapters.map(({ links }) => links)].flatMap(Object.values);
  const own = homes.flatMap(([home, name]) => (home === path ? name : []));
  const lines = source.split("\n");
  return Object.entries(definitions)
    .filter(([name]) => own.includes(name.split(".")[0]) && !name.includes("._"))
    .map(([name, line]) => ({
      kind: "Library",
      title: name,
      within: path,
      path: `${sourcePage(path)}#${name}`,
      text: oneLine(
        /^.*?:\n(?:\s+r?"""([^\n]*?)(?:"""|\n))?/s.exec(lines.slice(line - 1).join("\n"))?.[1] ??
          "",
      ),
    }));
}

function oneLine(text: string): string {
  return text.replaceAll("`", "").replace(/\s+/g, " ").trim();
}

/** Markdown as words. Displayed formulas, tables and commands are left out. */
function plain(markdown: string): string {
  const words = markdown
    .replace(/\$\$[^$]+\$\$/g, " … ")
    .replace(/^(\|| {4}(?=fromscratch|python)).*$|^\s*(- |#+ )/gm, "")
    .replace(/\[([^[\]]+)\]\([\w./#-]+\.(py|md)[^)]*\)/g, "$1")
    .replace(/\$([^$]+)\$/g, (_, latex) => spelt(latex))
    .replace(/\*+(?=\S)|(?<=\S)\*+/g, "");
  return oneLine(words);
}

const SIGNS: Record<string, string> = {
  times: "×",
  sqrt: "√",
  sum: "Σ",
  le: "≤",
  ge: "≥",
  pm: "±",
  "|": "‖",
};

/** A formula in ordinary letters, near enough for an extract. */
function spelt(latex: string): string {
  const moved = (from: string, to: string) => (whole: string, a?: string, b?: string) =>
    [...(a ?? b ?? "")].every((each) => from.includes(each))
      ? [...(a ?? b ?? "")].map((each) => to[from.indexOf(each)]).join("")
      : whole;
  return latex
    .replace(/(\\left\[)?\\begin\{\w+\}(\{[clr|]+\})?\s*/g, "[")
    .replace(/\s*\\end\{\w+\}(\\right\])?/g, "]")
    .replace(/\s*\\\\(\[\w*\.?\w+\])?/g, ";")
    .replace(/\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}/g, (_, ...parts) =>
      parts
        .slice(0, 2)
        .map((part) => (part.includes(" ") ? `(${part})` : part))
        .join("/"),
    )
    .replace(
      /\\(bar|hat)\{(.)\}/g,
      (_, accent, letter) => letter + (accent === "bar" ? "\u0304" : "\u0302"),
    )
    .replace(/_(?:\{([^{}]*)\}|(.))/g, moved("0123456789+-ijkmn", "₀₁₂₃₄₅₆₇₈₉₊₋ᵢⱼₖₘₙ"))
    .replace(/\^(?:\{([^{}]*)\}|(.))/g, moved("0123456789+-Tkmnt", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ᵀᵏᵐⁿᵗ"))
    .replace(/\\(left|right|text|operatorname|mathrm|q?quad)\b|\\[ ,;!]|&/g, " ")
    .replace(/\\([a-z]+|\|)/gi, (_, name) => SIGNS[name] ?? name)
    .replace(/(?<=[√^_])\{([^{}]{2,})\}/g, "($1)")
    .replace(/(?<!\\)[{}]|\\/g, "");
}
