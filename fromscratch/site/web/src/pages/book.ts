/** A track as a book: the page numbers in its contents, and the button that prints it. */

import { fill, find, findAll } from "../dom";

export function bookPage(): void {
  const print = find<HTMLButtonElement>("#print");
  print.onclick = () => window.print();
  addEventListener("beforeprint", numberContents);
  const pictures = findAll<HTMLImageElement>("#book img").map((image) => image.decode());
  // Chapters that are not on the screen are not laid out, so they have not asked for their fonts.
  const fonts = [...document.fonts].map((font) => font.load());
  Promise.allSettled([...pictures, ...fonts, import("../figures")]).then(() => {
    print.disabled = false;
    fill(print, "Print");
  });
}

/**
 * No browser tells on which page a heading will be printed. But columns break where pages do, so
 * the book is set for a moment in columns of a page's size.
 */
function numberContents(): void {
  if (!("CSSMarginRule" in window)) return; // This browser prints no page numbers.
  const book = find("#book");
  book.classList.add("in-columns");
  const { left, width } = book.getBoundingClientRect();
  const folios = findAll<HTMLAnchorElement>(".book-contents a").map((link) => {
    const start = find(link.hash).getClientRects()[0]?.left ?? left;
    return [find(".folio", link), Math.round((start - left) / width) + 1] as const;
  });
  book.classList.remove("in-columns");
  for (const [folio, page] of folios) fill(folio, String(page));
}
