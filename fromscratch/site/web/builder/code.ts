/** Python source as highlighted HTML, in which the library's names lead to their definitions. */

import { highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/python";
import { highlighter } from "../src/highlight";
import { escaped, Markup } from "./html";
import type { Links } from "./job";

export function sourcePage(path: string): string {
  const module = path
    .replace(/\.py$/, "")
    .replaceAll("/", ".")
    .replace(/\.__init__$/, "");
  return `source/${module}.html`;
}

/** The address of a definition, from a page one folder below the root. */
export function sourceLink([path, definition]: Links[string]): string {
  return `../${sourcePage(path)}#${definition}`;
}

export function linkOf(links: Links, name: string): Links[string] | undefined {
  return Object.hasOwn(links, name) ? links[name] : undefined;
}

export function highlightedLines(source: string, links: Links = {}): string[] {
  const lines = [""];
  const withLinks = (text: string) =>
    // Not an attribute, and not a keyword argument. The keyboard has the links in the prose.
    text.replace(/(?<![.\w])[A-Za-z_]\w*\b(?!=)/g, (name) => {
      const link = linkOf(links, name);
      return link ? `<a href="${sourceLink(link)}" tabindex="-1">${name}</a>` : name;
    });
  highlightCode(
    source,
    parser.parse(source),
    highlighter,
    (text, style) => {
      const token = style
        ? `<span class="${style}">${escaped(text)}</span>`
        : withLinks(escaped(text));
      lines[lines.length - 1] += token;
    },
    () => lines.push(""),
  );
  return lines;
}

export function highlighted(source: string, links: Links = {}): Markup {
  return new Markup(`<pre><code>${highlightedLines(source, links).join("\n")}</code></pre>`);
}
