/** Showing what code prints and draws. Text stays text, and a figure is an inert image. */

import { element, onDemand } from "./dom";
import { plotImages } from "./plot";
import type { Output } from "./python/protocol";

export async function mountFigure(host: HTMLElement): Promise<void> {
  (await onDemand(import("./figures"), host))?.mount(host);
}

export function addOutput(host: HTMLElement, output: Output): void {
  if (output.kind === "shown") {
    // The text keeps its place among the other outputs, and stays if KaTeX cannot be fetched.
    const shown = element("div", { class: "shown" }, element("pre", {}, output.text.trim()));
    host.append(shown);
    import("./shown").then(
      ({ shownMarkup }) => {
        shown.innerHTML = shownMarkup(output.blocks).text;
      },
      () => {},
    );
    return;
  }
  if (output.kind === "explorable") {
    const given = JSON.stringify(output.given);
    const attributes = { class: "explorable", "data-figure": output.figure, "data-given": given };
    mountFigure(host.appendChild(element("div", attributes)));
    return;
  }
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
