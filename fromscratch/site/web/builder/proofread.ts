/** A lecturer's formulas are tried first, so that a mistake stops the build and names its place. */

import katex from "katex";
import type { Job } from "./job";

export function mistakesIn({ formulas }: Job): string[] {
  return formulas.flatMap(([place, latex]) => {
    try {
      katex.renderToString(latex, { displayMode: true, strict: false });
      return [];
    } catch (error) {
      const why = error instanceof katex.ParseError ? error.rawMessage : String(error);
      return `${place}: the formula $${latex}$ cannot be set. ${why}`;
    }
  });
}
