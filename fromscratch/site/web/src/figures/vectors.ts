/** Figures with arrows: span, projection, linear maps and eigenvectors. */

import { Card, type Figure } from "./card";
import {
  add,
  columnsOf,
  combine,
  det,
  dot,
  length,
  minus,
  ORIGIN,
  type Point,
  pair,
  type Rows,
  range,
  shown,
  times,
} from "./maths";
import { holding, tip } from "./plane";

const WHOLE = range(25).map((i) => i - 12);

export const span: Figure<{ v: Point; w: Point; b: Point }> = (host, given) => {
  const label = "Two vectors, their span and one combination";
  const { frame, step } = holding(label, [given.v, given.w, given.b], 5.5, 0.5);
  const card = new Card(host, given, frame);
  const { plane } = card;
  const v = card.handle(given.v, tip("v", "one", step));
  const w = card.handle(given.w, tip("w", "two", step));
  const weights = range(25).map((i) => (i - 12) / 4);
  const [x, y] = [card.slider("x₁", weights, 1, shown), card.slider("x₂", weights, 1.5, shown)];
  card.show(() => {
    const isPlane = det(v.at, w.at) !== 0;
    const longer = length(v.at) > length(w.at) ? v.at : w.at;
    const total = combine([x(), y()], v.at, w.at);
    for (const k of isPlane ? WHOLE : []) {
      plane.line(times(k, v.at), w.at, "three faint");
      plane.line(times(k, w.at), v.at, "three faint");
    }
    if (!isPlane) plane.line(ORIGIN, longer, "three wide");
    plane.dot(given.b, "ink", 9);
    plane.text(given.b, "b", "ink name", [16, -14]);
    plane.path([ORIGIN, times(x(), v.at)], "one dashed");
    plane.path([times(x(), v.at), total], "two dashed");
    plane.arrow(ORIGIN, total, "four");
    plane.arrow(ORIGIN, v.at, "one", "v");
    plane.arrow(ORIGIN, w.at, "two", "w");
    const kind = isPlane ? "the whole plane" : length(longer) ? "a line" : "just the origin";
    const hasArrived = length(minus(total, given.b)) < 1e-9;
    return [
      ["v", pair(v.at), "one"],
      ["w", pair(w.at), "two"],
      ["x₁v + x₂w", pair(total), "four"],
      `The span is ${kind}.${hasArrived ? " You have reached b." : ""}`,
    ];
  });
};

export const projection: Figure<{ v: Point; u: Point }> = (host, given) => {
  const label = "A vector and its projection on a line";
  const { frame, step } = holding(label, [given.u, given.v], 5.5, 0.5);
  const card = new Card(host, given, frame);
  const { plane } = card;
  const u = card.handle(given.u, tip("u", "one", step));
  const v = card.handle(given.v, tip("v", "two", step));
  card.show(() => {
    plane.line(ORIGIN, u.at, "one faint");
    plane.arrow(ORIGIN, u.at, "one", "u");
    plane.arrow(ORIGIN, v.at, "two", "v");
    if (length(u.at) === 0) return ["u is zero, so there is no line to project on."];
    const weight = dot(u.at, v.at) / dot(u.at, u.at);
    const p = times(weight, u.at);
    const rest = minus(v.at, p);
    if (det(u.at, v.at) !== 0) {
      const along = times(-0.4 / length(u.at), u.at);
      const up = times(0.4 / length(rest), rest);
      plane.path([add(p, along), add(p, add(along, up)), add(p, up)], "ink thin");
    }
    plane.path([p, v.at], "ink dashed");
    plane.arrow(ORIGIN, p, "three heavy");
    plane.text(p, "p", "three name", det(u.at, v.at) * u.at[0] < 0 ? [-6, -18] : [6, 18]);
    return [
      ["u · v / u · u", shown(weight)],
      ["p", pair(p), "three"],
      ["v − p", pair(rest)],
      ["u · (v − p)", shown(dot(u.at, rest))],
    ];
  });
};

/** A letter F inside the unit square: it shows turns and mirror images. */
const LETTER = [
  3, 2, 3, 8, 7.5, 8, 7.5, 6.7, 4.4, 6.7, 4.4, 5.5, 6.7, 5.5, 6.7, 4.2, 4.4, 4.2, 4.4, 2,
];
export const F = range(10).map((i) => times(0.1, [LETTER[2 * i] ?? 0, LETTER[2 * i + 1] ?? 0]));

export const map: Figure<{ A: Rows }> = (host, given) => {
  const [first, second] = columnsOf(given.A);
  const label = "The grid and the unit square after a map";
  const { frame, step } = holding(label, [first, second, add(first, second)], 3.6, 0.25);
  const card = new Card(host, given, frame);
  const { plane } = card;
  const u = card.handle(first, tip("the first column", "one", step));
  const v = card.handle(second, tip("the second column", "two", step));
  card.show(() => {
    const area = det(u.at, v.at);
    const colour = area < 0 ? "four" : "three";
    const moved = (point: Point) => combine(point, u.at, v.at);
    for (const k of WHOLE) {
      plane.line(times(k, u.at), v.at, "two faint");
      plane.line(times(k, v.at), u.at, "one faint");
    }
    plane.area([ORIGIN, [1, 0], [1, 1], [0, 1]], "ink thin dashed");
    plane.area([ORIGIN, u.at, add(u.at, v.at), v.at], `${colour} tinted`);
    plane.area(F.map(moved), `${colour} solid`);
    plane.arrow(ORIGIN, u.at, "one");
    plane.arrow(ORIGIN, v.at, "two");
    return [
      ["first column", pair(u.at), "one"],
      ["second column", pair(v.at), "two"],
      ["determinant", shown(area, 4), colour],
      area === 0
        ? "The plane is flattened, so the map has no inverse."
        : `Areas are multiplied by ${shown(Math.abs(area), 4)}${area < 0 ? ", and mirrored" : ""}.`,
    ];
  });
};

export const eigenvectors: Figure<{ matrices: [Rows, ...Rows[]] }> = (host, given) => {
  const images = given.matrices.flatMap(columnsOf).map((column) => times(1.5, column));
  const { frame, step } = holding("A vector v and its image A v", images, 5.5, 0.25);
  const card = new Card(host, given, frame);
  const { plane } = card;
  const v = card.handle([1.5, 0.5], tip("v", "one", step));
  let found: { value: string; direction: Point }[] = [];
  let A = columnsOf(given.matrices[0]);
  const written = (rows: Rows) =>
    rows.map((row) => row.map((x) => shown(x, 4)).join(" ")).join("; ");
  const options = Object.fromEntries(given.matrices.map((rows) => [written(rows), rows]));
  card.menu("A, row by row", options, (rows) => {
    [A, found] = [columnsOf(rows), []];
  });
  card.show(() => {
    const image = combine(v.at, ...A);
    const isEigenvector = length(v.at) > 0 && det(v.at, image) === 0;
    const value = isEigenvector ? shown(dot(v.at, image) / dot(v.at, v.at)) : "";
    if (isEigenvector && found.every(({ direction }) => det(direction, v.at) !== 0)) {
      found.push({ value, direction: v.at });
    }
    for (const { direction } of found) plane.line(ORIGIN, direction, "three wide");
    plane.line(ORIGIN, v.at, "one faint");
    plane.arrow(ORIGIN, image, "two", "A v");
    plane.arrow(ORIGIN, v.at, "one");
    plane.text(v.at, "v", "one name", [12, 18]);
    const otherwise = length(v.at) ? "A turns v off its line." : "Zero is never an eigenvector.";
    return [
      ["v", pair(v.at), "one"],
      ["A v", pair(image), "two"],
      [
        "eigenvalues found",
        [...new Set(found.map((each) => each.value))].join(", ") || "none",
        "three",
      ],
      isEigenvector ? `An eigenvector: A v is ${value} times v.` : otherwise,
    ];
  });
};
