/** Showing what code prints and draws. Text stays text, and a figure is an inert image. */

import { element } from "./dom";
import { plotImages } from "./plot";
import type { Output } from "./python/protocol";

export function addOutput(host: HTMLElement, output: Output): void {
  if (output.kind === "figure") {
    const inline = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;
    const images = output.panels
      .flatMap((panel) => plotImages(panel, inline))
      .map((attributes) => element("img", attributes));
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
