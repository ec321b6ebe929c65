/** The page where work is downloaded, loaded and had back. */

import { element, find, respond } from "../dom";
import { titleOf, versionOf } from "../saving/keys";
import { loadWork } from "../saving/load";
import type { Store } from "../saving/store";
import { offerWork } from "../saving/warning";
import { earlierVersions, versionsOf } from "./versions";

export function workPage(store: Store): void {
  find("#download").onclick = () => offerWork(store, find("#downloaded"));
  const picker = find<HTMLInputElement>("#zip");
  const outcome = find("#loaded");
  find("#load").onclick = () => picker.click();
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    respond(outcome, element("div", { class: "note" }, `Loading ${file.name}…`));
    try {
      respond(outcome, element("p", { class: "note" }, await loadWork(store, file)));
    } catch (error) {
      const words = `${(error as Error).message} Nothing was changed.`;
      respond(outcome, element("p", { class: "failure" }, words));
    }
    picker.value = "";
  };
  listVersions(store);
}

function listVersions(store: Store): void {
  const section = find("#versions");
  const listed = new Set<string>();
  store.watch(() => {
    for (const [stored] of store.entries()) {
      const key = (versionOf(stored)?.key ?? stored).replace(/^passed\//, "answer/");
      if (key === stored || listed.has(key) || !versionsOf(store, key).length) continue;
      listed.add(key);
      section.append(earlierVersions(store, key, { title: titleOf(key) }));
    }
    section.hidden = !listed.size;
  });
}
