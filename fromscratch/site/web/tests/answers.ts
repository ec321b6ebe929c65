/** Answers to the exercise dot_product. */

export const PAGE = "exercises/dot_product.html";

export function answer(...body: string[]): string {
  const lines = body.map((line) => `    ${line}\n`).join("");
  return `from fromscratch import Vector\n\n\ndef dot_product(v: Vector, w: Vector) -> float:\n${lines}`;
}

export const RIGHT = answer("return sum(a * b for a, b in zip(v, w))  # θ·θ, på svenska");
export const WRONG = answer("return sum(a + b for a, b in zip(v, w))");
