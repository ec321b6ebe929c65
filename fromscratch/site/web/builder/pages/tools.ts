/** The pages that their scripts fill in: the desk, and the learner's work. */

import { html } from "../html";
import type { Job } from "../job";
import { type Page, tally } from "./layout";

const EXAMPLES = {
  "One solution": "1 2 -1 | 2; 2 5 1 | 15; -1 1 2 | 7",
  "A free variable": "0 1 2 | 3; 1 2 3 | 4; 2 5 8 | 11",
  "No solution": "1 1 1 | 2; 1 2 3 | 1; 2 3 4 | 5",
  "An inverse": "2 1 | 1 0; 5 3 | 0 1",
};

export function deskPage(): Page {
  const kind = (value: string, label: string) =>
    html`<label><input type="radio" name="kind" value="${value}"${value === "combine" && " checked"}>${label}</label>`;
  const examples = Object.entries(EXAMPLES).map(
    ([label, matrix]) =>
      html`<button type="button" class="link" data-matrix="${matrix}">${label}</button>`,
  );
  return {
    path: "desk.html",
    title: "The row-reduction desk",
    kind: "desk",
    section: "desk",
    body: html`
      <h1>The row-reduction desk</h1>
      <p class="lede">You choose each operation, and the desk does the arithmetic, in exact fractions.</p>
      <div class="desk">
        <div>
          <div id="kept" role="status"></div>
          <ol id="steps" aria-label="Steps so far"></ol>
          <p id="status" class="status" role="status"></p>
          <div id="controls" hidden>
            <form id="operation">
              <div class="kinds" role="radiogroup" aria-label="Kind of operation">
                ${kind("combine", "Add a multiple")}${kind("scale", "Scale")}${kind("swap", "Swap")}
              </div>
              <div class="sentence">
                <select id="row" aria-label="Row to change"></select>
                <span data-kinds="combine scale">←</span>
                <span data-kinds="swap">↔</span>
                <span data-kinds="combine" class="same-row"></span>
                <select data-kinds="combine" name="sign" aria-label="Subtract or add"><option value="subtract">−</option><option value="add">+</option></select>
                <input data-kinds="combine scale" name="factor" aria-label="Factor" placeholder="1" autocomplete="off" maxlength="40">
                <span data-kinds="scale" class="same-row"></span>
                <select data-kinds="combine swap" id="other" aria-label="Other row"></select>
              </div>
              <div class="actions">
                <button class="primary">Apply</button>
                <button id="undo" type="button">Undo</button>
                <button id="suggest" type="button">What next?</button>
              </div>
            </form>
          </div>
          <div id="response" aria-live="polite"></div>
        </div>
        <form id="setup">
          <label for="matrix">Another matrix</label>
          <p id="matrix-help">One row a line, with spaces between entries. A | makes it augmented.</p>
          <textarea id="matrix" rows="4" aria-describedby="matrix-help" spellcheck="false" autocapitalize="off">${EXAMPLES["One solution"].replaceAll("; ", "\n")}</textarea>
          <button>Start with this</button>
          <div id="setup-response" aria-live="polite"></div>
          <p class="examples">Or try: ${examples}</p>
        </form>
      </div>`,
  };
}

export function workPage(job: Job): Page {
  return {
    path: "work.html",
    title: "Your work",
    kind: "work",
    body: html`
      <h1>Your work</h1>
      <p class="lede">Every edit is saved in this browser, and nowhere else. Clearing the browser's data
      removes it, and so does closing a private window, so download a copy now and then.</p>
      ${tally(job.chapters.flatMap(({ exercises }) => exercises))}
      <h2>Download it</h2>
      <p>You get a zip file with all your answers: to keep, to hand in, or to move to another device.</p>
      <button id="download" class="primary" type="button">Download my work</button>
      <div id="downloaded" role="status"></div>
      <h2>Load it again</h2>
      <p>Choose a zip from this site, or a zipped workspace. The work in the zip takes the
      place of the work here. What it replaces is kept under “Earlier versions”.</p>
      <button id="load" type="button">Load a zip…</button>
      <input id="zip" type="file" accept=".zip,application/zip" hidden>
      <div id="loaded" role="status"></div>
      <section id="versions" hidden><h2>Earlier versions</h2></section>
      <h2 id="locally">Go on at your own computer</h2>
      <p>The zip is a workspace of the <code>fromscratch</code> command, where NumPy and scikit-learn work
      too. You need Python 3.11 or later, and a copy of the fromscratch repository. In that copy, run:</p>
      <pre><code>python -m pip install ".[course]"</code></pre>
      <p>Then unzip your work, and in its folder run:</p>
      <pre><code>fromscratch check</code></pre>`,
  };
}
