/**
 * KaTeX writes each formula twice: as MathML, and drawn in HTML. The drawing is ten times as long,
 * and packs to almost nothing. So a chapter's page has only the MathML, and its script fetches the
 * drawings: see src/pages/chapter-formulas.ts.
 */

import { Markup } from "./html";

const START = '<span class="katex"><span class="katex-mathml">';
const MIDDLE = "</math></span>";

/** The text with bare `math` elements, and the drawing of each in order. */
export function withoutDrawing(text: Markup): { light: Markup; drawn: string[] } {
  const [before = "", ...formulas] = text.text.split(START);
  const drawn: string[] = [];
  const parts = formulas.map((each) => {
    const start = each.indexOf(MIDDLE) + MIDDLE.length;
    const end = endOfSpan(each, start);
    drawn.push(each.slice(start, end));
    const math = each.slice(0, start - "</span>".length);
    return math + each.slice(end + "</span>".length);
  });
  return { light: new Markup(before + parts.join("")), drawn };
}

function endOfSpan(markup: string, start: number): number {
  let depth = 0;
  for (const { 0: tag, index } of markup.slice(start).matchAll(/<span|<\/span>/g)) {
    depth += tag === "<span" ? 1 : -1;
    if (!depth) return start + index + tag.length;
  }
  throw new Error("KaTeX's markup has a span that does not end.");
}
