/** A displayed formula, in pieces between which a narrow screen may break the line. */

import { formula } from "../src/formula";

const OPENS = /^([{([]|\\(begin|left))$/;
const CLOSES = /^([})\]]|\\(end|right))$/;
const WIDE_SPACE = /^\\q?quad$/;
const ARROW = /^(→|\\xrightarrow)$/;
const EQUALS = /^[=≈]$/;

/** Its clauses are parted by wide spaces. A clause's steps start at arrows and at equals signs. */
export function display(latex: string): string {
  const set = (steps: string[]) =>
    `<span>${steps.map((step) => formula(step, true)).join("")}</span>`;
  const inPieces = clausesOf(latex).map(set).join("");
  const whole = inPieces.includes("katex-error") ? set([latex]) : inPieces;
  return `<span class="display scrolls">${whole}</span>\n`;
}

/** Nothing is parted inside brackets or a matrix, and a left side stays with its first equals sign. */
function clausesOf(latex: string): string[][] {
  const clauses: string[][] = [];
  let [steps, step, depth, hasLeftSide] = [[] as string[], "", 0, false];
  for (const [token] of `${latex}\\quad`.matchAll(/\\[a-zA-Z]+|\\?./gsu)) {
    if (OPENS.test(token)) depth++;
    if (CLOSES.test(token)) depth--;
    if (depth) step += /^[-+]$/.test(token) && step.endsWith(" ") ? `${token}\\nobreak ` : token;
    else if (WIDE_SPACE.test(token)) {
      if (step.trim()) clauses.push([...steps, step]);
      [steps, step, hasLeftSide] = [[], "", false];
    } else if (step.trim() && (ARROW.test(token) || (EQUALS.test(token) && hasLeftSide))) {
      steps.push(step);
      step = `{}${token}`; // With something before it, a sign gets its gap.
    } else {
      step += token;
      hasLeftSide ||= EQUALS.test(token);
    }
  }
  return depth ? [[latex]] : clauses;
}
