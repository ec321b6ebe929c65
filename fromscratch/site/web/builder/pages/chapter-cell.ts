/** A cell of code, with its outputs and figures already in it. */

import { plotImages } from "../../src/plot";
import type { Output } from "../../src/python/protocol";
import { shownMarkup } from "../../src/shown";
import { highlighted } from "../code";
import { digest, type Site } from "../files";
import { type Content, html, type Markup } from "../html";
import type { Chapter } from "../job";

export function explorable(figure: string, given: object): Markup {
  return html`<div class="explorable" data-figure="${figure}" data-given="${JSON.stringify(given)}"></div>`;
}

export function cellMarkup(chapter: Chapter, cell: Chapter["cells"][number], site: Site): Markup {
  const { source, outputs } = cell;
  const codes = chapter.cells.filter(({ isProse }) => !isProse);
  const above = codes.slice(0, codes.indexOf(cell));
  const name = digest(source, String(above.filter((each) => each.source === source).length));
  const input = html`<div class="input"><div class="code">${highlighted(source, chapter.links)}</div><div class="tools"></div></div>`;
  const around = (
    code: Markup,
  ) => html`<div class="cell" role="group" aria-label="Cell ${above.length + 1}" data-cell="${name}">
    ${code}<div class="output">${outputs.map((output) => shown(output, site))}</div></div>`;
  if (!above.length && consistsOf(source, /^(from |import |print\()/)) {
    return folded("The imports", around(input));
  }
  if (consistsOf(source, /^for .* in figure\(/)) {
    return around(folded("The code that draws this", input));
  }
  // The figure's answer stands in this code.
  if (/^explore\(/m.test(source)) return around(folded("The numbers of this figure", input));
  return around(
    html`<details class="folded lesson-code" open><summary>The code</summary>${input}</details>`,
  );
}

/** Whether every statement at the top level starts like this. */
function consistsOf(source: string, start: RegExp): boolean {
  return source.split("\n").every((line) => /^($|[ )#])/.test(line) || start.test(line));
}

/** Code that is not the lesson stays out of the reader's way. */
function folded(summary: string, content: Markup): Markup {
  return html`<details class="folded"><summary>${summary}</summary>${content}</details>`;
}

export function shown(output: Output, site: Site): Content {
  if (output.kind === "shown") return html`<div class="shown">${shownMarkup(output.blocks)}</div>`;
  if (output.kind === "explorable") return explorable(output.figure, output.given);
  if (output.kind !== "figure") {
    return html`<pre class="${output.kind}">${output.text.replace(/^\n+/, "")}</pre>`;
  }
  const publish = (svg: string) => `../${site.addNamed("figures/panel.svg", svg)}`;
  const images = output.panels
    .flatMap((panel) => plotImages(panel, publish))
    .map(
      (image) =>
        html`<img loading="lazy" class="${image.class}" src="${image.src}" alt="${image.alt}" width="${image.width}" height="${image.height}">`,
    );
  return html`<div class="panels" data-columns="${output.columns}">${images}</div>`;
}
