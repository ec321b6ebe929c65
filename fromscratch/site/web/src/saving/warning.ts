/** Saying so when work cannot be saved, and offering the way out. */

import { button, element, fill, find, respond, showFailure } from "../dom";
import { downloadWork } from "./download";
import { isWork, versionOf } from "./keys";
import type { Store, Trouble } from "./store";

const CAUSES: Record<Trouble, string> = {
  full: "The browser's storage is full.",
  blocked: "The browser does not let this site store anything.",
  newer: "It was stored by a newer version of this site, and is left untouched. Try reloading.",
};

export function warnOfTrouble(store: Store): void {
  const banner = find("#storage-warning");
  const outcome = element("div");
  let shown: Trouble | undefined;
  store.watch(() => {
    if (store.trouble === shown) return;
    shown = store.trouble;
    if (!shown) return fill(banner);
    const lead = element("strong", {}, "Your work is not being saved. ");
    const words = element("p", {}, lead, CAUSES[shown], " Download it before you leave this page.");
    fill(
      banner,
      words,
      button("Download my work", () => offerWork(store, outcome)),
      outcome,
    );
  });
  addEventListener("beforeunload", (event) => {
    const isAtRisk = store.unsavedKeys.some((key) => isWork(versionOf(key)?.key ?? key));
    if (store.trouble && isAtRisk) event.preventDefault();
  });
}

export async function offerWork(store: Store, outcome: Element): Promise<void> {
  respond(outcome, element("p", { class: "status" }, "Packing your work…"));
  try {
    const words = `Your browser is saving ${await downloadWork(store)}. Look in its downloads.`;
    respond(outcome, element("p", { class: "status" }, words));
  } catch (error) {
    showFailure(outcome, error, () => offerWork(store, outcome));
  }
}
