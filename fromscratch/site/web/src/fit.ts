/** Keeping what is wide on a narrow screen. A formula wraps first, then shrinks, and then scrolls. */

import { findAll } from "./dom";

/** Below this share of its size, a formula is too small to read. */
const SMALLEST = 0.65;

export async function keepFitted(): Promise<void> {
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(document.body);
  await document.fonts.ready;
  fit();
}

function fit(): void {
  const formulas = findAll("main .katex");
  for (const formula of formulas) formula.style.removeProperty("--fit");
  const shares = formulas.map(shareThatFits);
  for (const [i, share] of shares.entries()) {
    if (share < 1) formulas[i]?.style.setProperty("--fit", String(Math.max(share, SMALLEST)));
  }
  // Whatever scrolls sideways must be within reach of the keyboard.
  for (const block of findAll("main :is(pre, .scrolls)")) {
    if (block.scrollWidth > block.clientWidth + 1) block.tabIndex = 0;
  }
}

/** KaTeX breaks a line only between its bases, so the widest base must fit the paragraph. */
function shareThatFits(formula: HTMLElement): number {
  const widest = Math.max(1, ...findAll(".katex-base", formula).map((base) => base.offsetWidth));
  const room = formula.closest("p, li, div")?.clientWidth;
  return room ? (0.96 * room) / widest : 1;
}
