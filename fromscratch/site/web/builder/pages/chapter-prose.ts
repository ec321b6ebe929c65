/** A chapter's text, in which what it says of files and commands leads to pages of the site. */

import { linkOf, sourceLink, sourcePage } from "../code";
import { html, Markup } from "../html";
import type { Chapter, Job } from "../job";
import { prose, type Resolver } from "../markdown";
import { exercisePath, mark } from "./layout";

export function chapterProse(
  job: Job,
  chapter: Chapter,
  source: string,
  term?: Resolver["term"],
): Markup {
  let text = prose(source, { ...resolver(job, chapter), term }).text.replace(
    /<pre><code>(fromscratch|python) .*?<\/pre>/gs,
    (commands) => terminal(job, commands),
  );
  // In a list of exercises, each one's status takes the place of its bullet.
  for (const exercise of chapter.exercises) {
    const link = `<a href="../${exercisePath(exercise)}">`;
    text = text.replaceAll(`<li>${link}`, `<li class="marked">${mark(exercise).text}${link}`);
  }
  return new Markup(text);
}

/** A reader here may have no terminal. So commands are folded away, and practice gets buttons. */
function terminal(job: Job, commands: string): string {
  const topics = /fromscratch practice (\w[\w ]*)/.exec(commands)?.[1]?.split(" ") ?? [];
  const links = topics
    .filter((name) => Object.hasOwn(job.topics, name))
    .map((name) => html`<a class="button" href="../practice.html#${name}">${job.topics[name]}</a>`);
  return html`${links.length > 0 && html`<p class="actions">Practise: ${links}</p>`}
    <details class="folded terminal"><summary>If you work on your own computer, in a terminal</summary>${new Markup(commands)}</details>`
    .text;
}

function resolver(job: Job, chapter: Chapter): Resolver {
  const exercises = job.chapters.flatMap((each) => each.exercises);
  const code = chapter.cells.flatMap((cell) => (cell.isProse ? [] : cell.source)).join("\n");
  return {
    link: (href) =>
      href
        .replace(/^(\w+)\.py(?=#|$)/, "../chapters/$1.html")
        .replace(/^README\.md/, "../chapters.html")
        .replace(/^glossary\.md/, "../glossary.html"),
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
