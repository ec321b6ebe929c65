/** Figures with arrows: span, projection, linear maps and eigenvectors. */

import { Card, type Figure } from "./card";
import {
  add,
  combine,
  det,
  dot,
  length,
  minus,
  ORIGIN,
  type Point,
  pair,
  range,
  shown,
  times,
} from "./maths";
import type { Frame, Grip } from "./plane";

const frame = (label: string, half = 5.5): Frame => ({
  label,
  x: [-half, half],
  y: [-0.82 * half, 0.82 * half],
});
const tip = (name: string, colour: string, step = 0.5): Grip => ({
  label: `The tip of ${name}`,
  colour,
  step: [step, step],
});
const WHOLE = range(25).map((i) => i - 12);

export const span: Figure = (host) => {
  const words = {
    question:
      "Set the weights so that a·u + b·v lands on the ring. Then drag v until no weights can " +
      "reach the ring. Where did you have to put it?",
    answer:
      "At the start, a = 2 and b = −1 reach the ring. It goes out of reach when v lies on the " +
      "line through u: the span shrinks from the whole plane to that line.",
  };
  const card = new Card(host, words, frame("Two vectors, their span and one combination"));
  const { plane } = card;
  const [u, v] = [card.handle([2, 1], tip("u", "one")), card.handle([1, -1], tip("v", "two"))];
  const weights = range(25).map((i) => (i - 12) / 4);
  const [a, b] = [card.slider("a", weights, 1, shown), card.slider("b", weights, 1.5, shown)];
  const target: Point = [3, 3];
  card.show(() => {
    const isPlane = det(u.at, v.at) !== 0;
    const longer = length(u.at) > length(v.at) ? u.at : v.at;
    const total = combine([a(), b()], u.at, v.at);
    for (const k of isPlane ? WHOLE : []) {
      plane.line(times(k, u.at), v.at, "three faint");
      plane.line(times(k, v.at), u.at, "three faint");
    }
    if (!isPlane) plane.line(ORIGIN, longer, "three wide");
    plane.dot(target, "ink", 9);
    plane.path([ORIGIN, times(a(), u.at)], "one dashed");
    plane.path([times(a(), u.at), total], "two dashed");
    plane.arrow(ORIGIN, total, "four");
    plane.arrow(ORIGIN, u.at, "one", "u");
    plane.arrow(ORIGIN, v.at, "two", "v");
    const kind = isPlane ? "the whole plane" : length(longer) ? "a line" : "just the origin";
    return [
      ["u", pair(u.at), "one"],
      ["v", pair(v.at), "two"],
      ["a·u + b·v", pair(total), "four"],
      `The span is ${kind}.${length(minus(total, target)) === 0 ? " You are on the ring." : ""}`,
    ];
  });
};

export const projection: Figure = (host) => {
  const words = {
    question:
      "p is the shadow of v on the line through u. Drag u along its own line: does p move? " +
      "And where can v go without moving p?",
    answer:
      "p depends only on the line, and not on the length of u. It also stays put while v slides " +
      "along the dashed line, at a right angle to u.",
  };
  const card = new Card(host, words, frame("A vector and its projection on a line"));
  const { plane } = card;
  const [u, v] = [card.handle([4, 2], tip("u", "one")), card.handle([1, 3], tip("v", "two"))];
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
const F = range(10).map((i) => times(0.1, [LETTER[2 * i] ?? 0, LETTER[2 * i + 1] ?? 0]));

function mapFigure(
  words: { question: string; answer: string },
  first: Point,
  second: Point,
): Figure {
  return (host) => {
    const card = new Card(host, words, frame("The grid and the unit square after a map", 3.6));
    const { plane } = card;
    const u = card.handle(first, tip("the first column", "one", 0.25));
    const v = card.handle(second, tip("the second column", "two", 0.25));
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
}

export const map = mapFigure(
  {
    question:
      "The arrows are the matrix's columns: where (1, 0) and (0, 1) go. Drag them to turn the F " +
      "a quarter turn to the left. Then make its mirror image.",
    answer:
      "The quarter turn has the columns (0, 1) and (−1, 0). Swapping the two columns of any " +
      "matrix gives a mirror image, and so does changing the sign of one.",
  },
  [2, 0.5],
  [0.5, 1.5],
);

export const determinant = mapFigure(
  {
    question:
      "Slide the second column sideways, parallel to the first. What happens to the area? Now " +
      "swing it through the line of the first column.",
    answer:
      "Sliding keeps the base and the height, so adding a multiple of one column to another " +
      "keeps the determinant. On the line it is 0, and beyond it the sign changes.",
  },
  [2, 0],
  [0.5, 1.5],
);

/** By their columns. */
const MATRICES = {
  "2 1; 1 2": [
    [2, 1],
    [1, 2],
  ],
  "1 1; 2 0": [
    [1, 2],
    [1, 0],
  ],
  "1 1; 0 1 (a shear)": [
    [1, 0],
    [1, 1],
  ],
  "0 −1; 1 0 (a turn)": [
    [0, 1],
    [-1, 0],
  ],
} satisfies Record<string, [Point, Point]>;

export const eigenvectors: Figure = (host) => {
  const words = {
    question:
      "Drag v around the origin until A v lies on the same line. How many such lines does each " +
      "of the four matrices have?",
    answer:
      "Two for the first, through (1, 1) and (1, −1), with the eigenvalues 3 and 1. Two for the " +
      "second, through (1, 1) and (1, −2), with 2 and −1. The shear has one, and the turn has none.",
  };
  const card = new Card(host, words, frame("A vector v and its image A v"));
  const { plane } = card;
  const v = card.handle([1.5, 0], tip("v", "one", 0.25));
  const found = new Map<string, Point>();
  let A: [Point, Point] = MATRICES["2 1; 1 2"];
  card.menu<[Point, Point]>("A, row by row", MATRICES, (columns) => {
    A = columns;
    found.clear();
  });
  card.show(() => {
    const image = combine(v.at, ...A);
    const isEigenvector = length(v.at) > 0 && det(v.at, image) === 0;
    const value = isEigenvector ? shown(dot(v.at, image) / dot(v.at, v.at)) : "";
    if (isEigenvector) found.set(value, v.at);
    for (const direction of found.values()) plane.line(ORIGIN, direction, "three wide");
    plane.line(ORIGIN, v.at, "one faint");
    plane.arrow(ORIGIN, image, "two", "A v");
    plane.arrow(ORIGIN, v.at, "one");
    plane.text(v.at, "v", "one name", [12, 18]);
    const otherwise = length(v.at) ? "A turns v off its line." : "Zero is never an eigenvector.";
    return [
      ["v", pair(v.at), "one"],
      ["A v", pair(image), "two"],
      ["eigenvalues found", [...found.keys()].join(", ") || "none", "three"],
      isEigenvector ? `An eigenvector: A v is ${value} times v.` : otherwise,
    ];
  });
};
