/** Saying so when work cannot be saved, and offering the way out. */

import { button, element, fill, find, showFailure } from "../dom";
import type { Store, Trouble } from "./store";
import { downloadWork } from "./zip";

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
    const isAtRisk = store.unsavedKeys.some((key) => /^(answer|cell)\//.test(key));
    if (store.trouble && isAtRisk) event.preventDefault();
  });
}

export async function offerWork(store: Store, outcome: Element): Promise<void> {
  fill(outcome);
  await downloadWork(store).catch((error) =>
    showFailure(outcome, error, () => offerWork(store, outcome)),
  );
}
