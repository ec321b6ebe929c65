/** Finding the entries that fit some typed words, the best first. */

import MiniSearch from "minisearch";

/** A place that can be found. builder/search.ts lists them. */
export interface Entry {
  kind: string;
  title: string;
  /** The chapter or the file that holds it. */
  within: string;
  /** From the site's root. */
  path: string;
  text: string;
  /** What else it is called: a term in Italian and Finnish, or a topic's short name. */
  names?: string[];
}

export interface Found extends Entry {
  /** The words that fitted, as `stem` gives them. */
  stems: string[];
}

export const WORD = /[\p{L}\p{N}]+/gu;
const EMPTY = new Set(
  "a an and are compute do doe find how i in is it of the to what why".split(" "),
);
/** What explains a word comes before what only uses it. */
const WEIGHTS: Record<string, number> = {
  Chapter: 2,
  Term: 1.5,
  Section: 1.5,
  Recipe: 1.5,
  Exercise: 0.6,
  Library: 0.45,
  Practice: 0.3,
};

/** One form for a word: with no capitals, accents or plural, and with -ize. */
export function stem(word: string): string {
  return word
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/^matrices$/, "matrix")
    .replace(/^bases$/, "basis")
    .replace(/(?<=..[^isu])s$/, "")
    .replace(/(?<=...)is(?=(e|ed|ing|ation|able)$)/, "iz");
}

function stemsOf(text: string): string[] {
  const all = (text.match(WORD) ?? []).map(stem);
  const telling = all.filter((each) => !EMPTY.has(each));
  return telling.length ? telling : all;
}

export class Finder {
  private readonly index = new MiniSearch({
    fields: ["title", "joined", "text"],
    tokenize: stemsOf,
    searchOptions: { combineWith: "AND", boost: { title: 4, joined: 2 } },
  });

  constructor(private readonly entries: Entry[]) {
    for (const [id, { title, names = [], text }] of entries.entries()) {
      const all = [title, ...names];
      // So "nullspace" and "zscore" are found too.
      const joined = all
        .map(stemsOf)
        .flatMap((stems) => (stems.length === 2 ? stems.join("") : []));
      this.index.add({ id, title: all.join(" "), joined: joined.join(" "), text });
    }
  }

  /** Entries with all the words. Only if there are none is a slip in the spelling allowed for. */
  find(query: string): Found[] {
    const prefix = (word: string) => word.length > 2;
    let results = this.index.search(query, { prefix });
    if (!results.length) results = this.index.search(query, { prefix, fuzzy: 0.25, maxFuzzy: 2 });
    const ranked = results.flatMap(({ id, score, terms }) => {
      const entry = this.entries[id];
      return entry ? { ...entry, stems: terms, score: score * weightOf(entry, query) } : [];
    });
    return ranked.sort((a, b) => b.score - a.score);
  }
}

/** An entry that is called just what was typed comes early, and earlier if it is spelt so too. */
function weightOf({ kind, title, names = [] }: Entry, query: string): number {
  const phrase = stemsOf(query).join(" ");
  const isItsName = [title, ...names].some((name) => stemsOf(name).join(" ") === phrase);
  const isSpeltSo = title.toLowerCase() === query.toLowerCase();
  return (WEIGHTS[kind] ?? 1) * (isItsName ? 3 : 1) * (isSpeltSo ? 1.3 : 1);
}
