/** A term in bold shows its meaning, with the Italian and the Finnish, on a tap or a key. */

import { element, fill, find, reveal } from "../dom";
import type { Term } from "./chapter-data";

export function offerTerms(terms: Record<string, Term>): void {
  // It is always in the page, so that a screen reader says what is put into it.
  const card = element("div", { class: "meaning", role: "status" });
  find("article").append(card);
  let open: HTMLElement | undefined;

  function close(): void {
    if (open) open.ariaExpanded = "false";
    open = undefined;
    fill(card);
  }

  function toggle(words: HTMLElement, { english, meaning, italian, finnish }: Term): void {
    const wasOpen = open === words;
    close();
    if (wasOpen) return;
    open = words;
    words.ariaExpanded = "true";
    const inLanguage = (name: string, lang: string, text: string) =>
      element("p", {}, element("small", {}, name), " ", element("span", { lang }, text));
    fill(
      card,
      element("p", {}, element("b", {}, english), `: ${meaning}`),
      inLanguage("Italiano", "it", italian),
      inLanguage("Suomi", "fi", finnish),
    );
    const { left, bottom } = [...words.getClientRects()].at(-1) ?? words.getBoundingClientRect();
    const furthest = find("article").getBoundingClientRect().right - card.offsetWidth;
    card.style.left = `${scrollX + Math.min(left, furthest)}px`;
    card.style.top = `${scrollY + bottom}px`;
    reveal(card);
  }

  for (const [id, term] of Object.entries(terms)) {
    const words = Object.assign(find(`#${id}`), { role: "button", tabIndex: 0 });
    words.ariaExpanded = "false";
    words.onclick = () => toggle(words, term);
    words.onkeydown = (event) => {
      if (event.key === "Tab") close();
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      toggle(words, term);
    };
  }
  document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  addEventListener("pointerup", ({ target }) => {
    if (![card, open].some((each) => each?.contains(target as Node))) close();
  });
  // Another width moves the words. A phone's bars change only the height.
  let width = innerWidth;
  addEventListener("resize", () => {
    if (width !== innerWidth) close();
    width = innerWidth;
  });
}
