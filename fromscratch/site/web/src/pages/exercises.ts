/** Going from one exercise to the next without loading a page, so that Python stays warm. */

import { address } from "../address";
import { find } from "../dom";
import { showProgress } from "../saving/progress";
import type { Store } from "../saving/store";
import { ExercisePage } from "./exercise";

export function exercisePages(store: Store): void {
  let visit = new AbortController();
  let shown = location.pathname;
  new ExercisePage(store, visit.signal);

  async function swapTo(url: URL | Location): Promise<void> {
    const { href, pathname } = url;
    shown = pathname;
    const text = await fetch(href).then(
      (response) => response.text(),
      () => "",
    );
    if (shown !== pathname) return;
    const next = new DOMParser().parseFromString(text, "text/html");
    const script = (page: Document) => page.querySelector("script[src]")?.getAttribute("src");
    // If it did not arrive, or the site has been rebuilt, the browser takes over.
    if (script(next) !== script(document)) return location.assign(href);
    if (location.href !== href) history.pushState(null, "", href);
    visit.abort();
    visit = new AbortController();
    document.title = next.title;
    find("main").replaceWith(find("main", next));
    new ExercisePage(store, visit.signal);
    showProgress(store);
    scrollTo(0, 0);
    find("main").focus({ preventScroll: true });
  }

  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!link?.href.startsWith(address("exercises/")) || link.hash || !isPlain) return;
    event.preventDefault();
    swapTo(new URL(link.href));
  });
  addEventListener("popstate", () => location.pathname === shown || swapTo(location));
}
