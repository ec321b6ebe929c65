/** A formula as HTML. A chapter has hundreds, so what no browser uses is left out of KaTeX's. */

import katex from "katex";

const UNUSED = /<annotation .*?<\/annotation>|<\/?(semantics|mstyle)\b[^>]*>| xmlns="[^"]*"/gs;
/** KaTeX has put in the gaps for each kind of symbol already, and its styles name no kind. */
const KINDS = /^m(ord|bin|rel|open|close|punct|inner|tight)$/;

export function formula(latex: string, displayMode = false): string {
  return katex
    .renderToString(latex, { displayMode, throwOnError: false, strict: false })
    .replace(UNUSED, "")
    .replace(/ style="[^"]*"/g, (style) => style.replace(/(?<=[:-])0(?=\.)|;(?=")/g, ""))
    .replace(/ class="([^"]*)"/g, (_, names: string) => {
      const used = names.split(" ").filter((name) => !KINDS.test(name));
      return used.length ? ` class="${used.join(" ")}"` : "";
    });
}
