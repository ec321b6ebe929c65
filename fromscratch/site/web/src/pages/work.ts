/** The page where work is downloaded and loaded. */

import { element, fill, find } from "../dom";
import type { Store } from "../saving/store";
import { offerWork } from "../saving/warning";
import { loadWork } from "../saving/zip";

export function workPage(store: Store): void {
  find("#download").onclick = () => offerWork(store, find("#downloaded"));
  const picker = find<HTMLInputElement>("#zip");
  const outcome = find("#loaded");
  find("#load").onclick = () => picker.click();
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    fill(outcome);
    try {
      fill(outcome, element("p", { class: "note" }, await loadWork(store, file)));
    } catch (error) {
      const words = `${(error as Error).message} Nothing was changed.`;
      fill(outcome, element("p", { class: "failure" }, words));
    }
    picker.value = "";
  };
}
