/** One set of token classes, for the editor and for code that is typeset at build time. */

import { tagHighlighter, tags } from "@lezer/highlight";

export const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: [tags.string, tags.escape], class: "s" },
  { tag: tags.number, class: "n" },
  { tag: tags.comment, class: "c" },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)],
    class: "d",
  },
]);
