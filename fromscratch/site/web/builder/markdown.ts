/** Prose as HTML: Markdown with $mathematics$, in which a name in backticks may be a link. */

import MarkdownIt from "markdown-it";
import { formula } from "../src/formula";
import { display } from "./display";
import { escaped, Markup } from "./html";

export interface Resolver {
  /** Where a piece of code leads, and what to show for it. `beside` is the paragraph's other code. */
  code?(text: string, beside: string[]): { href: string; text?: string } | undefined;
  link?(href: string): string;
  /** The attributes for some words in bold, if they are a term. */
  term?(words: string): Markup | undefined;
}

/** The bar of [A | b] gets its gaps, and no line ends at a sign between round brackets. */
function polished(latex: string): string {
  return latex
    .replace(/(?<=\[[^[\]|]+) \| (?=[^[\]|]+\])/g, " \\mid ")
    .replace(/\([^()]*\)/g, (brackets) => brackets.replace(/ [-+·] /g, "$&\\nobreak "));
}

function isInLink(tokens: { type: string }[], index: number): boolean {
  return (
    tokens.slice(0, index).findLast(({ type }) => type.startsWith("link_"))?.type === "link_open"
  );
}

/** A short vector such as (1, 1, 2) stays on one line. */
function unbroken(text: string): string {
  return text.replace(/\([-−\d., ]{4,24}\)/g, (vector) => vector.replaceAll(" ", "\u00a0"));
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
  rules.strong_open = (tokens, index) => {
    const end = tokens.findIndex(({ type }, i) => i > index && type === "strong_close");
    const words = tokens
      .slice(index, end)
      .map(({ type, info, content }) => (type === "softbreak" ? " " : info || content));
    return `<strong${resolver.term?.(words.join(""))?.text ?? ""}>`;
  };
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
    const [whole, signs, typed = ""] = found;
    state.pos += whole.length;
    // A line never starts with the comma or the full stop that follows a formula.
    const stop =
      (signs === "$" && /^[.,:;?]/.exec(state.src.slice(state.pos, state.posMax))?.[0]) || "";
    state.pos += stop.length;
    if (isSilent) return true;
    const token = state.push("html_inline", "", 0);
    const latex = polished(typed);
    token.content =
      signs === "$$" ? display(latex) : formula(stop ? `${latex}\\text{${stop}}` : latex);
    token.info = typed + stop;
    return true;
  });
  parser.core.ruler.push("minus signs", ({ tokens }) => {
    for (const token of tokens.flatMap(({ children }) => children ?? [])) {
      if (token.type === "text") token.content = token.content.replace(/(?<![^\s(])-(?=\d)/g, "−");
    }
  });
  // A display is put on one line first, so that none of its lines is taken for a list or for code.
  const joined = text.replace(/\$\$[^$]+\$\$/g, (each) => each.replace(/\s*\n\s*/g, " "));
  return new Markup(parser.render(joined));
}

/** A heading or a label, with no paragraph around it. */
export function phrase(text: string): Markup {
  return new Markup(prose(text).text.replace(/^<p>|<\/p>\n$/g, ""));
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
