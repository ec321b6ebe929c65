/** Where a matrix takes a point: step by step, and without steps. */

import { Card, type Figure, type Reading, type Words } from "./card";
import { eigen, eigenvector, isEigenvector, shifted, split } from "./eigen";
import {
  add,
  apply,
  combine,
  cross,
  evenly,
  inner,
  length,
  minus,
  ORIGIN,
  type Point,
  plus,
  type Rows,
  range,
  times,
} from "./maths";
import { about, digits, equals, raised, roughly } from "./numerals";
import { holding, type Plane, span, stepOn } from "./plane";

type System = { A: Rows; x: Point };

/** A card with a start to move. The view holds as much of the path as leaves the start clear. */
function stage(host: HTMLElement, given: System & Words, label: string, path: Point[]) {
  const size = length(given.x);
  const near = path.filter((point) => length(point) <= Math.max(3 * size, 7 * Math.min(1, size)));
  const { frame } = holding(label, [times(1.25, given.x), ...near], size && size < 1 ? 1.5 : 4, 1);
  const card = new Card(host, given, frame);
  const step = stepOn(frame.x);
  const start = card.handle(given.x, { label: "The start", colour: "one", step: [step, step] });
  return { card, plane: card.plane, start };
}

/** Draws the lines of the real eigenvectors, and reads out the eigenvalues. */
function eigenlines(plane: Plane, A: Rows): Reading[] {
  const { middle, square, values } = eigen(A);
  for (const value of values) {
    const v = eigenvector(A, value);
    if (length(v) === 0) return [["eigenvalue of every line", about(value), "three"]];
    plane.line(ORIGIN, v, "three wide");
    const reach =
      0.7 / Math.max(Math.abs(v[0]) / plane.frame.x[1], Math.abs(v[1]) / plane.frame.y[1]);
    const at = times(v[0] + v[1] / 2 > 0 ? -reach : reach, v);
    plane.label(at, equals("λ", value), "three note", [at[1], -at[0]]);
  }
  if (square === 0) return [["eigenvalue, twice", about(middle), "three"]];
  if (square > 0) return [["eigenvalues", values.map(about).join(" and "), "three"]];
  const turn = Math.sqrt(-square);
  const both = `${middle ? `${digits(middle)} ± ` : "±"}${turn === 1 ? "" : digits(turn)}i`;
  return [["eigenvalues", roughly(middle, turn) + both, "three"]];
}

function remark(plane: Plane, { A, x }: System, end: Point): string {
  if (length(x) === 0) return "A start at 0 stays at 0.";
  return [
    isEigenvector(A, x) && "The start is an eigenvector, so the point stays on its line.",
    eigen(A).square < 0 && "No eigenvector is real, so the point goes round the origin.",
    !plane.has(end) && "The point is now outside the picture.",
  ]
    .filter(Boolean)
    .join(" ");
}

function visits(A: Rows, x: Point, steps: number): Point[] {
  // Rounding would push a point off the line of an eigenvector.
  const value = isEigenvector(A, x) && inner(x, apply(A, x)) / inner(x, x);
  let at = x;
  const next = () => {
    at = value === false ? apply(A, at) : times(value, at);
    return at;
  };
  return [x, ...range(steps).map(next)];
}

export const orbit: Figure<System> = (host, given) => {
  const { A } = given;
  const label = "The points x, Ax, AAx and so on, and the lines of the real eigenvectors";
  const { card, plane, start } = stage(host, given, label, visits(A, given.x, 30));
  const steps = card.steps(3);
  const name = (k: number) => (k > 1 ? `A${raised(k)}x` : k ? "Ax" : "x");
  card.show(() => {
    const points = visits(A, start.at, steps());
    const [end = ORIGIN, before = ORIGIN] = points.toReversed();
    const values = eigenlines(plane, A);
    const far = times(length(end) && span(plane.frame.x) / length(end), end);
    plane.path([ORIGIN, far], "two thin dashed");
    plane.path(points, "one thin");
    for (const point of points) plane.dot(point, "one solid", 3.5);
    plane.dot(end, "two solid", 5);
    if (plane.has(end)) plane.label(end, name(steps()), "two name", [end[1], -end[0]]);
    else plane.label(times(0.36, far), `towards ${name(steps())}`, "two note", [far[1], -far[0]]);
    for (const [k, point] of points.slice(0, Math.min(2, steps())).entries()) {
      plane.label(point, name(k), "one name", point);
    }
    return [
      ["x", about(start.at), "one"],
      [name(steps()), about(end), "two"],
      ["last length ratio", length(before) ? about(length(end) / length(before)) : "none"],
      ...values,
      ...(eigen(A).square < 0 ? [["|λ|", about(Math.sqrt(cross(...A))), "three"] as const] : []),
      remark(plane, { A, x: start.at }, end),
    ];
  });
};

/** The solution of x′ = Ax from this start, as a function of the time. */
function solution(A: Rows, x: Point): (t: number) => Point {
  const { middle, square } = eigen(A);
  const grown = (power: number, v: Point) =>
    times(Math.exp(Math.max(-600, Math.min(600, power))), v);
  if (square > 0) {
    const parts = split(A, x);
    return (t) => parts.map(({ value, part }) => grown(value * t, part)).reduce(plus, ORIGIN);
  }
  const [turn, rest] = [Math.sqrt(-square), shifted(A, middle, x)];
  return (t) =>
    grown(middle * t, combine([Math.cos(turn * t), turn ? Math.sin(turn * t) / turn : t], x, rest));
}

export const flow: Figure<System> = (host, given) => {
  const { A } = given;
  const samples = Math.ceil(Math.min(3000, 200 + 60 * Math.hypot(...A.flat())));
  const pathTo = (t: number, x: Point) => evenly([0, t], samples).map(solution(A, x));
  const label = "The path of x′ = Ax among arrows that show the direction of Ax";
  const { card, plane, start } = stage(host, given, label, pathTo(10, given.x));
  const time = card.slider(
    "time t",
    range(201).map((i) => i / 20),
    1,
    digits,
  );
  const gap = span(plane.frame.x) / 13;
  const places = range(13 * 9).map((i) => times(gap, [(i % 13) - 6, Math.floor(i / 13) - 4]));
  card.show(() => {
    for (const at of places) {
      const velocity = apply(A, at);
      const half = times(length(velocity) && (0.25 * gap) / length(velocity), velocity);
      plane.arrow(minus(at, half), add(at, half), "quiet field", "", 6);
    }
    const values = eigenlines(plane, A);
    const end = solution(A, start.at)(time());
    const velocity = apply(A, end);
    const size = (v: Point) => (length(v) < 1e200 ? about(v) : "too large to write");
    plane.path(pathTo(10, start.at), "one faint");
    plane.path(pathTo(time(), start.at), "one");
    plane.label(start.at, "x(0)", "one name", start.at);
    if (plane.has(end)) plane.arrow(end, add(end, velocity), "four", "Ax");
    plane.dot(end, "two solid", 5);
    if (time()) plane.label(end, "x(t)", "two name", end);
    return [
      ["x(0)", about(start.at), "one"],
      [`x(${digits(time())})`, size(end), "two"],
      ["Ax", size(velocity), "four"],
      ...values,
      remark(plane, { A, x: start.at }, end),
    ];
  });
};
