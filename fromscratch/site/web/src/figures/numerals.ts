/** Numbers for a readout. What is rounded has the sign ≈, and a small number keeps its digits. */

import { element } from "../dom";
import { type Numbers, type Rows, shown } from "./maths";

export const raised = (power: number): string =>
  String(power).replace(/./g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻");

const isClose = (a: number, b: number) => Math.abs(a - b) <= 1e-13 * Math.abs(a);

function written(value: number): { text: string; isExact: boolean } {
  const size = Math.abs(value);
  if (size < 1e-200) return { text: "0", isExact: size === 0 };
  if (size < 1e7 && isClose(value, Number(value.toFixed(5)))) {
    return { text: shown(value, 5), isExact: true };
  }
  if (size >= 1e-4 && size < 1e7) {
    const decimals = size < 0.001 ? 5 : size < 0.1 ? 4 : size < 10 ? 3 : 2;
    return { text: shown(value, decimals), isExact: false };
  }
  const [front = 0, power = 0] = value.toExponential(1).split("e").map(Number);
  return {
    text: `${shown(front)}×10${raised(power)}`,
    isExact: isClose(value, front * 10 ** power),
  };
}

export const digits = (value: number): string => written(value).text;

/** "=" if all of these are written exactly, and "≈" if not. */
export const sign = (...values: Numbers): string =>
  values.every((value) => written(value).isExact) ? "=" : "≈";

/** What goes before these values when they stand alone. */
export const roughly = (...values: Numbers): string => (sign(...values) === "=" ? "" : "≈ ");

/** A number, or a vector. In a vector, a comma only separates the entries. */
export function about(value: number | Numbers): string {
  if (typeof value === "number") return roughly(value) + digits(value);
  return `${roughly(...value)}(${value.map((x) => digits(x).replaceAll(",", "")).join(", ")})`;
}

/** "λ = 2" or "λ ≈ 1.618" */
export const equals = (name: string, value: number): string =>
  `${name} ${sign(value)} ${digits(value)}`;

export const stepCount = (count: number): string => `${count} ${count === 1 ? "step" : "steps"}`;

export function matrix(A: Rows): Node {
  const entries = A.flat().map((entry) => element("span", {}, `${digits(entry)} `));
  const spoken = `with the rows ${about(A[0])} and ${about(A[1])}`;
  const grid = element("span", { class: "matrix", role: "img", "aria-label": spoken }, ...entries);
  return element("span", {}, roughly(...A.flat()), grid);
}
