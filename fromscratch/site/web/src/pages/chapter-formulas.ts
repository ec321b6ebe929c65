/** A chapter comes with its formulas as MathML. This adds KaTeX's drawings: see builder/light.ts. */

import { element, findAll } from "../dom";
import { unpacked } from "./chapter-data";

/** If the drawings cannot be fetched, the browser's own setting of the MathML stays. */
export async function drawFormulas(path: string): Promise<void> {
  const formulas = findAll("article math").filter((math) => !math.closest(".katex"));
  const drawings = await unpacked<string[]>(path).catch(() => []);
  for (const [i, drawing] of drawings.entries()) {
    const [math, host] = [formulas[i], element("span", { class: "katex" })];
    math?.replaceWith(host);
    host.innerHTML = drawing;
    host.prepend(element("span", { class: "katex-mathml" }, math));
  }
  document.body.getBoundingClientRect(); // Laying the page out starts the download of their fonts.
  await document.fonts.ready;
}
