/** The front page's way back to where the learner left off. */

import { address } from "../address";
import { find } from "../dom";
import { lastPlace } from "../saving/progress";
import type { Store } from "../saving/store";

export function frontPage(store: Store): void {
  const link = find<HTMLAnchorElement>("#continue");
  store.watch(() => {
    const place = lastPlace(store);
    if (!place) return;
    link.href = address(place.path);
    link.textContent = `Continue: ${place.title}`;
  });
}
