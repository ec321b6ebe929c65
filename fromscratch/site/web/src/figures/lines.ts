/** Two equations in two unknowns, as two lines. */

import { Card, type Figure } from "./card";
import {
  add,
  columnsOf,
  det,
  dot,
  length,
  minus,
  type Point,
  pair,
  type Rows,
  range,
  shown,
  terms,
  times,
} from "./maths";
import { type Frame, holding } from "./plane";

export const lines: Figure<{ A: Rows; b: Point }> = (host, given) => {
  const { A, b } = given;
  const nearest = A.map((row, i) => times((b[i] ?? 0) / dot(row, row), row));
  const [first, second] = columnsOf(A);
  const meeting = times(1 / det(first, second), [det(b, second), det(first, b)]);
  const points = [...nearest, ...(length(meeting) <= 50 ? [meeting] : [])];
  const roomy = points.map((point) => times(1.4, point));
  const { frame, step } = holding("Two lines and where they meet", roomy, 5.5, 1);
  const card = new Card(host, given, frame);
  const handles = (i: 0 | 1, which: string, colour: string) => {
    const grip = { label: `A point of the ${which} line`, colour, step: [step, step] } as const;
    const [start, end] = twoPoints(A[i], b[i], frame, step);
    return [card.handle(start, grip), card.handle(end, grip)] as const;
  };
  const [[p, q], [r, s]] = [handles(0, "first", "one"), handles(1, "second", "two")];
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

/** Two points of the line row · x = total: far apart, and where a handle can land if it has such. */
function twoPoints(row: Point, total: number, frame: Frame, step: number): [Point, Point] {
  const stops = (reach: number) => {
    const most = Math.floor((0.95 * reach) / step);
    return range(2 * most + 1).map((i) => (i - most) * step);
  };
  const [start, ...others] = stops(frame.x[1])
    .flatMap((x) => stops(frame.y[1]).map((y): Point => [x, y]))
    .filter((point) => Math.abs(dot(row, point) - total) < 1e-9);
  const end = others.at(-1);
  if (start && end) return [start, end];
  const nearest = times(total / dot(row, row), row);
  const along = times((0.25 * frame.y[1]) / length(row), [row[1], -row[0]]);
  return [minus(nearest, along), add(nearest, along)];
}

/** It starts with a plus and is as simple as it can be, so parallel lines have equal left sides. */
function equation(through: Point, direction: Point): string {
  const [a, b] = [direction[1], -direction[0]];
  const leading = Math.abs(a) > 1e-9 ? a : b;
  const isWhole = (x: number) => Math.abs(x - Math.round(x)) < 1e-9;
  const factor = range(100).find((k) => k > 0 && isWhole((k * b) / leading)) ?? 1;
  const scale = factor / leading;
  const left = terms([scale * a, "x"], [scale * b, "y"]);
  return `${left} = ${shown(scale * det(through, direction))}`;
}
