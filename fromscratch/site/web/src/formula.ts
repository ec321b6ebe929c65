/** A formula as HTML. A chapter has hundreds, so what no browser uses is left out of KaTeX's. */

import katex from "katex";
import { escaped } from "../builder/html";

const UNUSED = /<annotation .*?<\/annotation>|<\/?(semantics|mstyle)\b[^>]*>| xmlns="[^"]*"/gs;
/** Its MathML is seldom seen, and reads well enough without this advice on spacing. */
const SPACING =
  / (stretchy|separator|fence|(row|column)spacing|columnalign|minsize|[lr]space)="[^"]*"/g;
/** KaTeX has put in the gaps for each kind of symbol already, and its styles name no kind. */
const KINDS = /^m(ord|bin|rel|open|close|punct|inner|tight)$/;

/** The dot that is easy to type is punctuation to KaTeX. Here it is a product. */
const SIGNS = { "·": "⋅" };

/** LaTeX that cannot be set is shown as it is, in a class that the tests look for. */
export function formula(latex: string, displayMode = false): string {
  try {
    return slimmed(
      katex.renderToString(latex, { displayMode, strict: false, macros: { ...SIGNS } }),
    );
  } catch (error) {
    return `<code class="katex-error" title="${escaped(String(error))}">${escaped(latex)}</code>`;
  }
}

function slimmed(markup: string): string {
  return markup
    .replace(UNUSED, "")
    .replace(SPACING, "")
    .replace(/<mpadded width="\+[^"]*"/g, "<mpadded")
    .replace(/ style="[^"]*"/g, (style) => style.replace(/(?<=[:-])0(?=\.)|;(?=")/g, ""))
    .replace(/ class="([^"]*)"/g, (_, names: string) => {
      const used = names.split(" ").filter((name) => !KINDS.test(name));
      return used.length ? ` class="${used.join(" ")}"` : "";
    });
}
