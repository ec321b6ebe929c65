/** A displayed formula, in pieces between which a narrow screen may break the line. */

import { formula } from "../src/formula";

const OPENS = /^([{([]|\\(begin|left))$/;
const CLOSES = /^([})\]]|\\(end|right))$/;
const WIDE_SPACE = /^\\q?quad$/;
const STARTS_A_STEP = /^([=≈→]|\\xrightarrow)$/;
/** So few characters, such as a name on the left side, do not get a line to themselves. */
const SHORT = 10;

/** Its clauses are parted by wide spaces. A clause's steps start at arrows and at equals signs. */
export function display(latex: string): string {
  const set = (steps: string[]) =>
    `<span>${steps.map((step) => formula(step, true)).join("")}</span>`;
  const inPieces = clausesOf(latex).map(set).join("");
  const whole = inPieces.includes("katex-error") ? set([latex]) : inPieces;
  return `<span class="display scrolls">${whole}</span>\n`;
}

/** Nothing is parted inside brackets or a matrix. */
function clausesOf(latex: string): string[][] {
  const clauses: string[][] = [];
  let [steps, step, depth] = [[] as string[], "", 0];
  for (const [token] of `${latex}\\quad`.matchAll(/\\[a-zA-Z]+|\\?./gsu)) {
    if (OPENS.test(token)) depth++;
    if (CLOSES.test(token)) depth--;
    if (!depth && WIDE_SPACE.test(token)) {
      if (step.trim()) clauses.push([...steps, step]);
      [steps, step] = [[], ""];
    } else if (!depth && STARTS_A_STEP.test(token) && step.trim().length > SHORT) {
      steps.push(step);
      step = `{}${token}`; // With something before it, a sign gets its gap.
    } else step += token;
  }
  return depth ? [[latex]] : clauses;
}
