/** Two equations in two unknowns, as two lines. */

import { Card, type Figure } from "./card";
import { add, det, length, minus, type Point, pair, shown, terms, times } from "./maths";

export const lines: Figure = (host) => {
  const words = {
    question:
      "Each equation is a line, held by two points. Make a system with no solution, then one " +
      "with endlessly many. Can you make one with exactly two?",
    answer:
      "Parallel lines give none, and the same line twice gives endlessly many. Exactly two is " +
      "impossible: lines that share two points share them all. Close to parallel, a small move " +
      "sends the solution far away.",
  };
  const frame = { label: "Two lines and where they meet", x: [-5.5, 5.5], y: [-4.5, 4.5] } as const;
  const card = new Card(host, words, frame);
  const point = (at: Point, label: string, colour: string) =>
    card.handle(at, { label: `A point of the ${label} line`, colour, step: [1, 1] });
  const [p, q] = [point([-3, -1], "first", "one"), point([3, 2], "first", "one")];
  const [r, s] = [point([-1, 3], "second", "two"), point([3, -1], "second", "two")];
  card.show(() => {
    const [u, v] = [minus(q.at, p.at), minus(s.at, r.at)];
    card.plane.line(p.at, u, "one");
    card.plane.line(r.at, v, "two");
    if (length(u) * length(v) === 0) return ["A line needs two different points."];
    const gap = minus(r.at, p.at);
    let verdict = det(u, gap)
      ? "No solution: the lines are parallel."
      : "Every point of the line is a solution.";
    if (det(u, v) !== 0) {
      const solution = add(p.at, times(det(gap, v) / det(u, v), u));
      card.plane.dot(solution, "ink solid", 5);
      verdict = `One solution: (x, y) = ${pair(solution)}.`;
    }
    return [["first", equation(p.at, u), "one"], ["second", equation(r.at, v), "two"], verdict];
  });
};

/** In lowest terms, and starting with a plus, so that parallel lines have equal left sides. */
function equation(through: Point, direction: Point): string {
  const [a, b] = [direction[1], -direction[0]];
  const divisor = Math.sign(a || b) * gcd(Math.abs(a), Math.abs(b));
  const left = terms([a / divisor, "x"], [b / divisor, "y"]);
  return `${left} = ${shown(det(through, direction) / divisor)}`;
}

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);
