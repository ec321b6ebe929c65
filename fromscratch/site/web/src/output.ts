/** Showing what code prints and draws. Text stays text, and a figure is an inert image. */

import { element } from "./dom";
import type { Output } from "./python/protocol";

export function addOutput(host: HTMLElement, output: Output): void {
  if (output.kind === "figure") {
    const images = output.panels.map(({ svg, label, width, height }) =>
      element("img", {
        src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
        alt: label,
        width: String(width),
        height: String(height),
      }),
    );
    const columns = String(output.columns);
    host.append(element("div", { class: "panels", "data-columns": columns }, ...images));
    return;
  }
  const last = host.lastElementChild;
  if (last?.className === output.kind) last.append(output.text);
  else
    host.append(
      element("pre", { class: output.kind, tabindex: "0" }, output.text.replace(/^\n+/, "")),
    );
}
