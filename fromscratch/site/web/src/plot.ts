/**
 * A plot in both themes. An image cannot see the page's colours, and WebKit does not even tell it
 * the theme. So a plot holds both sets of colours, and the end of its address chooses one.
 */

import type { Panel } from "./python/protocol";

// The colours are --text and --paper of styles/base.css.
const STYLE = `<style>
svg:root{color:#22242a;--plot-paper:#fdfcf9}
svg:target{color:#e4e2dc;--plot-paper:#16181d}
</style>`;

/** The attributes of two images, of which the stylesheet shows one. `publish` gives an address. */
export function plotImages(
  { svg, label, width, height }: Panel,
  publish: (svg: string) => string,
): Record<"class" | "src" | "alt" | "width" | "height", string>[] {
  const address = publish(svg.replace(/<svg ([^>]*)>/, `<svg id="dark" $1>${STYLE}`));
  const shared = { alt: label, width: String(width), height: String(height) };
  return [
    { class: "in-light", src: address, ...shared },
    { class: "in-dark", src: `${address}#dark`, ...shared },
  ];
}
