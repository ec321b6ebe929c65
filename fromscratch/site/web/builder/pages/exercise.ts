/** An exercise's page. */

import { highlighted, linkOf, sourceLink } from "../code";
import { html } from "../html";
import type { Chapter, Exercise, Job } from "../job";
import { plainProse, type Resolver } from "../markdown";
import { assignmentsWith } from "./assignment";
import { exercisePath, mark, type Page, packageNames } from "./layout";

export function exercisePage(job: Job, chapter: Chapter, exercise: Exercise): Page {
  const { name, stub, solution, needs } = exercise;
  const runsHere = !needs.length;
  const resolver: Resolver = {
    code(text) {
      const link = text === name ? undefined : linkOf(job.publicNames, text);
      return link && { href: sourceLink(link) };
    },
  };
  const next = chapter.exercises[chapter.exercises.indexOf(exercise) + 1];
  const lesson = chapter.cells.length > 0 && `../chapters/${chapter.name}.html`;
  const onward = next
    ? html`<a class="button primary" href="../${exercisePath(next)}">Next: ${next.name}</a>`
    : html`<a class="button primary" href="${lesson ? `${lesson}#exercises` : "../exercises.html"}">Back to the ${lesson ? "chapter" : "list"}</a>`;
  const siblings = chapter.exercises.map(
    (each) =>
      html`<a href="../${exercisePath(each)}"${each === exercise && html` aria-current="page"`}>${mark(each)}${each.name}</a>`,
  );
  return {
    path: `exercises/${name}.html`,
    title: name,
    kind: "exercise",
    section: "exercises",
    data: { name, stub, runsHere },
    body: html`
      <nav class="siblings" aria-label="This chapter's exercises">
        ${lesson ? html`<a class="lesson" href="${lesson}">${chapter.title}</a>` : html`<span class="lesson">${chapter.title}</span>`}
        ${siblings}
      </nav>
      <div class="task">
        <h1>${exercise.title.replace(/\.$/, "") || name}</h1>
        ${plainProse(exercise.task, resolver)}
        ${assignmentsWith(job, exercise)}
        ${
          !runsHere &&
          html`<p class="note">This exercise needs ${packageNames(needs)}, which this site cannot run.
            Write your answer here if you like. To check it, <a href="../work.html#locally">take your work to
            your own computer</a>, and run <code>fromscratch check ${name}</code> there.</p>`
        }
      </div>
      <div class="bench">
        <div class="input">
          <div class="file"><span>${name}.py</span><span id="saved"></span></div>
          <div class="code" id="answer">${highlighted(stub.replace(/^""".*?"""\s*/s, ""))}</div>
        </div>
        <div class="actions">
          <button id="check" class="primary" type="button" title="Ctrl+Enter"${!runsHere && " disabled"}>Check</button>
          <button id="run" type="button" title="Run the file, and show what it prints"${!runsHere && " disabled"}>Run</button>
          <button id="stop" type="button" hidden>Stop</button>
          <span id="status" class="status" role="status"></span>
          <button id="reset" class="quiet" type="button">Reset</button>
        </div>
        <p id="old" class="old"></p>
        <div id="result" aria-live="polite"></div>
        <p class="keys"><kbd>Ctrl</kbd>+<kbd>Enter</kbd> checks. <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the editor.</p>
        ${solution !== null && html`<details id="solution"><summary>A solution</summary><div class="input code">${highlighted(solution.replace(/^""".*?"""\s*/s, "").trimEnd())}</div></details>`}
        <div id="backups"></div>
        <template id="onward">${onward}</template>
      </div>
      <div class="help">
        <ol id="hints">${exercise.hints.map((hint) => html`<li hidden tabindex="-1">${plainProse(hint, resolver)}</li>`)}</ol>
        <button id="hint" type="button" hidden></button>
      </div>`,
  };
}
