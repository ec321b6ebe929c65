/** What surrounds every page, and the small parts that several pages share. */

import { createHash } from "node:crypto";
import { type Content, html, Markup } from "../html";
import type { Exercise, Job } from "../job";

export interface Page {
  path: string;
  title: string;
  /** Which script and styles the page gets. */
  kind: string;
  /** The entry of the menu that it belongs under. */
  section?: keyof typeof MENU;
  head?: Content;
  body: Content;
  data?: object;
}

export interface Assets {
  script: string;
  styles: string[];
  icon: string;
}

const MENU = {
  chapters: "Chapters",
  exercises: "Exercises",
  practice: "Practice",
  desk: "Desk",
  library: "Library",
};
// It runs before the first paint, so that a chosen theme never flashes.
const THEME = `try{const t=localStorage["fromscratch theme"];if(t)document.documentElement.dataset.theme=t}catch{}`;
const POLICY = [
  "default-src 'self'",
  `script-src 'self' 'sha256-${createHash("sha256").update(THEME).digest("base64")}'`,
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
].join("; ");

export function layout(page: Page, assets: Assets, { version, title }: Job): string {
  const name = title ?? "fromscratch";
  const up = page.path.includes("/") ? "../" : "./";
  const menu = Object.entries(MENU).map(
    ([name, label]) =>
      html`<a href="${up}${name}.html"${name === page.section && html` aria-current="true"`}>${label}</a>`,
  );
  const data = new Markup(JSON.stringify(page.data ?? {}).replaceAll("<", "\\u003c"));
  return html`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <title>${[...new Set([page.title, name])].join(" · ")}</title>
    <link rel="icon" href="${up}${assets.icon}">
    <script>${new Markup(THEME)}</script>
    ${assets.styles.map((path) => html`<link rel="stylesheet" href="${up}${path}">`)}
    <script type="module" src="${up}${assets.script}"></script>
    ${page.head}
    </head>
    <body data-page="${page.kind}">
    <a class="skip" href="#main">Skip to the content</a>
    <header>
      <a class="brand" href="${up}index.html"><img src="${up}${assets.icon}" alt="" width="24" height="24">${name}</a>
      <nav aria-label="Site">${menu}</nav>
      <button id="search" class="quiet" type="button" aria-label="Search" aria-haspopup="dialog" title="Search (/ or Ctrl+K)">
        <svg viewBox="0 0 20 20" width="18" height="18" aria-hidden="true" fill="none" stroke="currentColor" stroke-width="1.6"><circle cx="8.5" cy="8.5" r="6"/><path d="m13 13 5 5"/></svg>
        <span>Search</span>
      </button>
      <a href="${up}work.html">Your work</a>
      <button id="theme" class="quiet" type="button" aria-label="Dark theme" title="Light or dark">
        <svg viewBox="0 0 20 20" width="18" height="18" aria-hidden="true"><circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="1.6"/><path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor"/></svg>
      </button>
    </header>
    <div id="storage-warning" role="alert"></div>
    <main id="main" tabindex="-1" data-path="${page.path}" data-title="${page.title}">
      ${page.body}
      <script type="application/json" id="page-data">${data}</script>
    </main>
    <footer>
      <span>fromscratch ${version}</span>
      <a href="${up}glossary.html">Glossary</a>
      <a href="${up}licences.txt">Licences</a>
      <span id="offline"><noscript>Running code needs JavaScript.</noscript></span>
      <span id="editor-keys" hidden>Control and Enter runs the code. Escape and then Tab leaves the editor.</span>
    </footer>
    </body>
    </html>
  `.text;
}

export function exercisePath(exercise: Exercise): string {
  return `exercises/${encodeURIComponent(exercise.name)}.html`;
}

/** A dot that the page's script colours by the exercise's status. */
export function mark({ name }: Exercise): Markup {
  return html`<span class="mark" role="img" aria-label="not started" data-exercise="${name}"></span>`;
}

export function tally(exercises: Exercise[]): Markup {
  const names = exercises.filter(({ needs }) => !needs.length).map(({ name }) => name);
  return html`<p class="tally" data-tally="${names.join("/")}"><span>0 of ${names.length}</span> exercises passed</p>`;
}

export function packageNames(modules: string[]): string {
  const names: Record<string, string> = { numpy: "NumPy", sklearn: "scikit-learn" };
  return modules.map((module) => names[module] ?? module).join(" and ");
}
