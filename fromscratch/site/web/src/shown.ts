/**
 * What `show` shows, as HTML. The builder uses it for the page, and the browser after a run.
 * Plain numbers and the grid of a matrix are set here: KaTeX needs ten times the bytes for them.
 */

import { type Content, html, Markup } from "../builder/html";
import { formula } from "./formula";
import type { Block, Piece } from "./python/protocol";

/** One matrix, as the library writes it: the columns before its bar, and its entries. */
const MATRIX =
  /^(?:\\begin\{bmatrix\}|\\left\[\\begin\{array\}\{(r+)\|r+\}) ((?:(?!\\begin).)+) \\end\{\w+\}(?:\\right\])?$/;

export function shownMarkup(blocks: Block[]): Markup {
  return html`${blocks.map(block)}`;
}

function block(each: Block): Content {
  if (each.kind === "lines") {
    return each.lines.map((line) => html`<p class="line">${line.map(piece)}</p>`);
  }
  if (each.kind === "named") {
    return html`<p>${name(each.name)}${each.sign}${piece(each.value)}</p>`;
  }
  const [heading = [], ...rows] = each.rows;
  const side = (j: number) => each.areWords[j] && html` class="words"`;
  const head = heading.map(({ text }, j) => html`<th scope="col"${side(j)}>${text}</th>`);
  const body = rows.map(
    (row) => html`<tr>${row.map((cell, j) => html`<td${side(j)}>${piece(cell)}</td>`)}</tr>`,
  );
  return html`<div class="scrolls"><table><tr>${head}</tr>${body}</table></div>`;
}

/** A name such as A⁻¹b has its letters in italics, as in a formula. One with a word in it has not. */
function name(text: string): Content {
  if (/\p{Ll}{3}/u.test(text)) return text;
  const parts = text.split(/([A-Za-zα-ω]+)/);
  return html`<span class="plain">${parts.map((part, i) => (i % 2 ? html`<var>${part}</var>` : part))}</span>`;
}

function piece({ text, latex, isMatrix }: Piece): Content {
  if (latex === null) return isMatrix ? html`<span class="printed scrolls">${text}</span>` : text;
  const found = MATRIX.exec(latex);
  if (!found) return html`<span class="plain">${mathematics(latex)}</span>`;
  const [, before = "", body = ""] = found;
  const rows = body.split(/ \\\\(?:\[\w+\])? /).map((row) => row.split(" & "));
  const entry = (cell: string, j: number) =>
    html`<span${j > 0 && j === before.length && html` class="barred"`}>${mathematics(cell)}</span>`;
  return html`<span class="scrolls"><span class="entries" role="math" aria-label="${text}" style="--columns:${rows[0]?.length}">${rows.map((row) => row.map(entry))}</span></span>`;
}

function mathematics(latex: string): Content {
  const bare = latex.replace(/\\left|\\right/g, "");
  if (!/^(\(*-?[\d.]+\)*(, |$))+$/.test(bare)) return new Markup(formula(latex));
  return bare.replaceAll("-", "−");
}
