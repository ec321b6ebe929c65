/** The search's results. This script and the index are fetched when the search is first opened. */

import { address } from "../address";
import { button, type Child, element, fill, findAll, showFailure } from "../dom";
import { type Entry, Finder, type Found, stem, WORD } from "./finder";

const AT_ONCE = 20;
/** The length of an extract, and of its part before the first marked word, in characters. */
const [EXTRACT, LEAD] = [150, 45];
const ADVICE =
  "Find an idea, an example, an exercise or a function. Terms can be Italian or Finnish too.";

export async function answerIn(host: HTMLElement, input: HTMLInputElement): Promise<void> {
  let finder: Finder;
  try {
    const entries: Entry[] = await (await fetch(address(SEARCH_INDEX))).json();
    finder = new Finder(entries);
  } catch {
    const message = "The index could not be downloaded. Check your connection, or reload the page.";
    return showFailure(host, message, () => answerIn(host, input));
  }
  const [count, list] = [element("p", { role: "status" }), element("ol")];
  let found: Found[] = [];
  const more = button("Show more", () => {
    const first = list.children.length;
    showMore();
    findAll("a", list)[first]?.focus();
  });
  function showMore(): void {
    const shown = list.children.length;
    list.append(...found.slice(shown, shown + AT_ONCE).map(row));
    more.hidden = list.children.length === found.length;
  }
  function search(): void {
    const query = input.value.trim();
    found = finder.find(query);
    const words = found.length === 1 ? "1 result" : `${found.length} results`;
    fill(count, found.length ? words : query ? `Nothing was found for “${query}”.` : ADVICE);
    fill(list);
    showMore();
    host.scrollTop = 0;
  }
  fill(host, count, list, more);
  input.oninput = search;
  search();
}

function row({ kind, title, within, path, text, names = [], stems }: Found): HTMLElement {
  const place = [kind, within, ...(kind === "Term" ? [names.join(", ")] : [])].filter(Boolean);
  const link = element(
    "a",
    { href: address(path) },
    element("b", {}, ...marked(title, stems)),
    element("small", {}, place.join(" · ")),
    element("span", {}, ...marked(extract(text, stems), stems)),
  );
  return element("li", {}, link);
}

/** A few whole words, around the place where most of the query's words stand together. */
function extract(text: string, stems: string[]): string {
  const hits = [...text.matchAll(WORD)].filter(([word]) => stems.includes(stem(word)));
  const worth = hits.map(({ index: from }) => {
    const near = hits.filter(({ index }) => index >= from && index < from + LEAD);
    return new Set(near.map(([word]) => stem(word))).size;
  });
  const best = hits[worth.indexOf(Math.max(...worth))]?.index ?? 0;
  const start = best < EXTRACT - LEAD ? 0 : text.lastIndexOf(" ", best - LEAD) + 1;
  const end = text.indexOf(" ", start + EXTRACT);
  return `${start ? "… " : ""}${end < 0 ? text.slice(start) : `${text.slice(start, end)} …`}`;
}

function marked(text: string, stems: string[]): Child[] {
  return text
    .split(new RegExp(`(${WORD.source})`, "u"))
    .map((part) => (stems.includes(stem(part)) ? element("mark", {}, part) : part));
}
