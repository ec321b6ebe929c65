/** “Earlier versions”: the way back to any work that has been replaced. */

import { button, element, fill, respond } from "../dom";
import { passesOf } from "../saving/answers";
import type { Store } from "../saving/store";

interface Options {
  title?: string;
  onRestore?(): void;
  /** Fires when the list leaves the page. */
  signal?: AbortSignal;
}

/** The texts that the key has had besides its present one. An answer that passed is always one. */
export function versionsOf(store: Store, key: string): string[] {
  const texts = [...store.earlier(key), ...passesOf(store, exerciseOf(key))];
  return [...new Set(texts)].filter((text) => text !== store.get(key));
}

function exerciseOf(key: string): string {
  return /^answer\/(.*)/.exec(key)?.[1] ?? "";
}

/** It is hidden while there are none. */
export function earlierVersions(store: Store, key: string, options: Options = {}): HTMLElement {
  const summary = element("summary", {}, options.title ?? "Earlier versions");
  const status = element("p", { class: "status", role: "status" });
  const list = element("ul");
  const section = element("details", { class: "versions" }, summary, status, list);
  let shown: string | undefined;

  function item(text: string): HTMLElement {
    const restore = () => {
      store.replace(key, text);
      options.onRestore?.();
      section.hidden = false; // Even if that was the only one.
      summary.focus({ preventScroll: true });
      // An editor above may grow or shrink first.
      requestAnimationFrame(() => respond(status, "Restored."));
    };
    const code = element("pre", { tabindex: "0" }, text.replace(/^""".*?"""\s*/s, ""));
    const isPass = passesOf(store, exerciseOf(key)).includes(text);
    return element(
      "li",
      {},
      code,
      button("Restore this version", restore),
      isPass && element("span", { class: "status" }, "This version passed."),
    );
  }

  store.watch(() => {
    const versions = versionsOf(store, key);
    const state = JSON.stringify([store.get(key), versions]);
    if (state === shown) return;
    shown = state;
    section.hidden = !versions.length;
    fill(status);
    fill(list, ...versions.map(item));
  }, options.signal);
  return section;
}
