/** The library's source: a page for each file, and a list of them. */

import { highlightedLines, sourcePage } from "../code";
import { html, Markup } from "../html";
import type { Job, Module } from "../job";
import type { Page } from "./layout";

export function modulePage({ path, source, definitions, links }: Module): Page {
  const names = new Map(Object.entries(definitions).map(([name, line]) => [line, name]));
  const lines = highlightedLines(source.trimEnd(), links).map((line, i) => {
    const name = names.get(i + 1);
    return `<span class="l"${name ? ` id="${name}"` : ""}>${line}\n</span>`;
  });
  const shown = Object.keys(definitions).filter((name) => !/(^|\.)_(?!_)/.test(name));
  return {
    path: sourcePage(path),
    title: path,
    kind: "source",
    section: "library",
    body: html`
      <article>
        <p class="eyebrow">${path.slice(0, path.lastIndexOf("/") + 1)}</p>
        <h1>${path.split("/").pop()}</h1>
        <div class="input code"><pre class="listing"><code>${new Markup(lines.join(""))}</code></pre></div>
      </article>
      <nav class="contents" aria-label="In this file">
        ${shown.length > 0 && html`<p class="eyebrow">In this file</p>`}
        ${shown.map((name) => html`<a href="#${name}">${name.replace(/^.*\./, ".")}</a>`)}
      </nav>`,
  };
}

export function libraryPage(job: Job): Page {
  const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);
  const folders = [...new Set(job.modules.map(({ path }) => folderOf(path)))];
  const row = ({ path, summary }: Module) => {
    const names = Object.entries(job.publicNames).filter(([, [home]]) => home === path);
    const links = names.map(
      ([name, [, definition]]) =>
        html`<a href="${sourcePage(path)}#${definition}"><code>${name}</code></a> `,
    );
    return html`<li><a class="name" href="${sourcePage(path)}"><code>${path.split("/").pop()}</code></a>
      <div>${summary.replaceAll("`", "")}<div class="names">${links}</div></div></li>`;
  };
  const sections = folders.map((folder) => {
    const modules = job.modules.filter(
      ({ path }) => folderOf(path) === folder && !path.endsWith("__init__.py"),
    );
    return html`<h2>${folder}</h2><ul class="rows">${modules.map(row)}</ul>`;
  });
  return {
    path: "library.html",
    title: "The library",
    kind: "list",
    section: "library",
    body: html`<h1>The library</h1>
      <p class="lede">This is the code that the chapters run, and it is written to be read. Each
      function checks its arguments, and then states its formula.</p>${sections}`,
  };
}
