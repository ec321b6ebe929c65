/** Typesetting lines that Python has worked out: words, formulas and matrices. */

import katex from "katex";
import { element } from "./dom";
import type { Line, Piece } from "./python/protocol";

export function typeset(line: Line): HTMLElement {
  return element("p", { class: "typeset" }, ...line.map(typesetPiece));
}

function typesetPiece({ text, latex, isMatrix }: Piece): Node | string {
  if (latex === null) return text;
  const host = element("span", isMatrix ? { class: "block scrolls" } : {});
  katex.render(latex, host, { throwOnError: false, strict: false });
  return host;
}
