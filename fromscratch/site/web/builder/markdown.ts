/** Prose as HTML: Markdown with $mathematics$, in which a name in backticks may be a link. */

import MarkdownIt from "markdown-it";
import { formula } from "../src/formula";
import { escaped, Markup } from "./html";

export interface Resolver {
  /** Where a piece of code leads, and what to show for it. `beside` is the paragraph's other code. */
  code?(text: string, beside: string[]): { href: string; text?: string } | undefined;
  link?(href: string): string;
}

function mathematics(latex: string, displayMode: boolean): string {
  const set = (part: string) => formula(part, displayMode);
  if (!displayMode) return set(latex);
  // A line is best broken at a wide space, unless that stands inside braces or a matrix.
  // It is never broken at a sign between round brackets.
  const clauses = latex
    .replace(/\([^()]*\)/g, (brackets) => brackets.replace(/ [-+] /g, "$&\\nobreak "))
    .split(/\\q?quad\b/)
    .map(set)
    .join("");
  const whole = clauses.includes("katex-error") ? set(latex) : clauses;
  return `<span class="display scrolls">${whole}</span>\n`;
}

function isInLink(tokens: { type: string }[], index: number): boolean {
  return (
    tokens.slice(0, index).findLast(({ type }) => type.startsWith("link_"))?.type === "link_open"
  );
}

/** A short vector such as (1, 1, 2) stays on one line. */
function unbroken(text: string): string {
  return text.replace(/\([-\d., ]{4,24}\)/g, (vector) => vector.replaceAll(" ", "\u00a0"));
}

function parserFor(resolver: Resolver) {
  const parser = new MarkdownIt({ typographer: true }).disable(["replacements", "image"]);
  const { rules } = parser.renderer;
  rules.table_open = () => '<div class="scrolls"><table>';
  rules.table_close = () => "</table></div>";
  rules.code_inline = (tokens, index) => {
    const text = tokens[index]?.content ?? "";
    const beside = tokens.filter(({ type }) => type === "code_inline").map((each) => each.content);
    const link = isInLink(tokens, index) ? undefined : resolver.code?.(text, beside);
    const code = `<code>${escaped(link?.text ?? text)}</code>`;
    return link ? `<a href="${escaped(link.href)}">${code}</a>` : code;
  };
  rules.text = (tokens, index) => escaped(unbroken(tokens[index]?.content ?? ""));
  if (resolver.link) parser.normalizeLink = resolver.link;
  return parser;
}

/** A chapter's text. */
export function prose(text: string, resolver: Resolver = {}): Markup {
  const parser = parserFor(resolver);
  parser.inline.ruler.before("escape", "mathematics", (state, isSilent) => {
    if (state.src[state.pos] !== "$") return false;
    const found = /^(\$\$?)((?:\\.|[^$\\])+)\1/s.exec(state.src.slice(state.pos, state.posMax));
    if (!found) return false;
    if (!isSilent) {
      state.push("html_inline", "", 0).content = mathematics(found[2] ?? "", found[1] === "$$");
    }
    state.pos += found[0].length;
    return true;
  });
  // A display is put on one line first, so that none of its lines is taken for a list or for code.
  const joined = text.replace(/\$\$[^$]+\$\$/g, (display) => display.replace(/\s*\n\s*/g, " "));
  return new Markup(parser.render(joined));
}

/** A docstring or a hint, in which * and _ are Python's, and not emphasis. */
export function plainProse(text: string, resolver: Resolver = {}): Markup {
  const parser = parserFor(resolver).disable([
    "emphasis",
    "link",
    "smartquotes",
    "heading",
    "lheading",
  ]);
  return new Markup(parser.render(text));
}
