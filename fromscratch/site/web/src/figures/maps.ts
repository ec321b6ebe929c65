/** What a matrix does to the plane: after another matrix, as a basis, and to the unit circle. */

import { element } from "../dom";
import { Card, type Figure } from "./card";
import { apart, axesOf } from "./eigen";
import {
  add,
  apply,
  columnsOf,
  combine,
  cross,
  degreesOf,
  evenly,
  heading,
  length,
  minus,
  net,
  ORIGIN,
  oval,
  type Point,
  quarterTurn,
  type Rows,
  range,
  roundUp,
  times,
  turnFrom,
} from "./maths";
import { about, digits, equals, matrix, sign } from "./numerals";
import { boxing, holding, type Plane, span, stepOn, tip } from "./plane";
import { F } from "./vectors";

const SQUARE: Point[] = [ORIGIN, [1, 0], [1, 1], [0, 1]];

function product(A: Rows, B: Rows): Rows {
  const [u, v] = columnsOf(B);
  return columnsOf([apply(A, u), apply(A, v)]);
}

/** A point on its way from x to Ax. What A turns goes round, and not through the origin. */
function partWay(A: Rows, share: number, x: Point): Point {
  const [[a, b], [c, d]] = A;
  const turn = cross(...A) > 0 ? degreesOf([a + d, c - b]) : 0;
  if (share === 0 || share === 1) return share ? apply(A, x) : x;
  const turned = (degrees: number, v: Point) => combine(heading(degrees), v, quarterTurn(v));
  return turned(share * turn, combine([1 - share, share], x, turned(-turn, apply(A, x))));
}

export const compose: Figure<{ A: Rows; B: Rows }> = (host, given) => {
  const ordered = (first: "A" | "B", second: "A" | "B", colour: string) => ({
    first,
    second,
    colour,
    name: second + first,
    whole: product(given[second], given[first]),
    at: (way: number, x: Point) =>
      partWay(given[second], Math.max(0, way - 1), partWay(given[first], Math.min(1, way), x)),
  });
  const [AB, BA] = [ordered("B", "A", "three"), ordered("A", "B", "four")];
  const ways = evenly([0, 2], 16);
  const visited = [AB, BA].flatMap(({ at }) =>
    ways.flatMap((way) => SQUARE.map((x) => at(way, x))),
  );
  const card = new Card(
    host,
    given,
    boxing("A letter F on its way through two maps", visited, 0.18),
  );
  const { plane } = card;
  let order = AB;
  card.menu("order", { "first B, then A": AB, "first A, then B": BA }, (chosen) => {
    order = chosen;
  });
  const way = card.slider("maps applied", ways, 0, digits);
  const isSame = AB.whole.flat().every((entry, i) => net(entry, -(BA.whole.flat()[i] ?? 0)) === 0);
  card.show(() => {
    const { first, second, name, colour, at } = order;
    const ghost = (move: (x: Point) => Point, style: string, words: string) => {
      plane.area(SQUARE.map(move), `${style} thin dashed`);
      plane.area(F.map(move), `${style} thin`);
      plane.label(move([1, 1]), words, `${style} note`, move([1, 1]));
    };
    const now = (x: Point) => at(way(), x);
    const tint = way() > 1 ? colour : "ink";
    plane.area(SQUARE.map(now), `${tint} tinted`);
    plane.area(F.map(now), `${tint} solid`);
    if (way() > 0) plane.area(SQUARE, "quiet thin dashed");
    if (way() >= 1) ghost((x) => at(1, x), "quiet", `after ${first}`);
    for (const each of [AB, BA]) ghost((x) => each.at(2, x), each.colour, each.name);
    plane.arrow(ORIGIN, now([1, 0]), "one", way() ? "" : "e₁");
    plane.arrow(ORIGIN, now([0, 1]), "two", way() ? "" : "e₂");
    const stages = [
      "No map has acted yet.",
      `${first} is acting.`,
      `${first} has acted, and ${second} is next.`,
      `${second} is acting.`,
      `First ${first} and then ${second} is the map ${name}.`,
    ];
    return [
      ["e₁ is now at", about(now([1, 0])), "one"],
      ["e₂ is now at", about(now([0, 1])), "two"],
      ["A and B", element("span", {}, matrix(given.A), " and ", matrix(given.B))],
      ["AB", matrix(AB.whole), AB.colour],
      ["BA", matrix(BA.whole), BA.colour],
      `${stages[Math.floor(way()) + Math.ceil(way())]} Here AB ${isSame ? "=" : "≠"} BA.`,
    ];
  });
};

/** The lines along v through the multiples of u. If they are too close, only some are drawn. */
function rule(plane: Plane, u: Point, v: Point, style: string): void {
  const count = (0.65 * span(plane.frame.x) * length(v)) / Math.abs(cross(u, v));
  const every = roundUp(Math.max(1, count / 40));
  const most = Math.ceil(count / every);
  for (const k of range(2 * most + 1)) plane.line(times((k - most) * every, u), v, style);
}

export const basis: Figure<{ P: Rows; x: Point }> = (host, given) => {
  const columns = columnsOf(given.P);
  const solved = (u: Point, v: Point, x: Point) =>
    times(1 / cross(u, v), [cross(x, v), cross(u, x)]);
  const corner = times(solved(...columns, given.x)[0], columns[0]);
  const points = [...columns, given.x, ...(length(corner) < 3 * length(given.x) ? [corner] : [])];
  const { frame } = holding("A point on the standard grid and on a basis's grid", points, 5.5, 1);
  const card = new Card(host, given, frame);
  const { plane } = card;
  const step = stepOn(frame.x);
  const first = card.handle(columns[0], tip("the first column", "one", step));
  const second = card.handle(columns[1], tip("the second column", "two", step));
  const point = card.handle(given.x, { label: "The point x", colour: "ink", step: [step, step] });
  card.show(() => {
    const [u, v, x] = [first.at, second.at, point.at];
    const isBasis = cross(u, v) !== 0;
    const [a, b] = solved(u, v, x);
    const longer = length(u) > length(v) ? u : v;
    if (isBasis) {
      rule(plane, u, v, "two faint");
      rule(plane, v, u, "one faint");
      plane.path([ORIGIN, times(a, u)], "one wide");
      plane.path([times(a, u), x], "two wide");
    } else plane.line(ORIGIN, longer, "three wide");
    plane.path([[x[0], 0], x, [0, x[1]]], "ink thin dashed");
    plane.arrow(ORIGIN, u, "one", "p₁");
    plane.arrow(ORIGIN, v, "two", "p₂");
    plane.dot(x, "ink solid");
    plane.label(x, "x", "ink name", x);
    const isReached = length(longer) ? cross(longer, x) === 0 : length(x) === 0;
    return [
      ["p₁", about(u), "one"],
      ["p₂", about(v), "two"],
      ["x", about(x)],
      ["x in this basis", isBasis ? about([a, b]) : "none"],
      isBasis
        ? `x ${sign(a, b)} ${digits(a)} p₁ ${b < 0 ? "−" : "+"} ${digits(Math.abs(b))} p₂`
        : `p₁ and p₂ are not a basis. ${isReached ? "Many combinations give" : "No combination gives"} x.`,
    ];
  });
};

export const ellipse: Figure<{ A: Rows }> = (host, given) => {
  const [p, q] = columnsOf(given.A);
  const { most, least, degrees } = axesOf(product([p, q], given.A));
  const long = Math.sqrt(most);
  const short = long && Math.abs(cross(p, q)) / long;
  const image = oval(ORIGIN, p, q);
  // The circle stands to the left. It has the ellipse's scale, unless it would be hard to hold.
  const radius = long <= 4 ? 1 : long / 2;
  const middle: Point = [-Math.max(1, length(given.A[0])) - radius - Math.max(0.6, long / 4), 0];
  const circle = oval(middle, [radius, 0], [0, radius]);
  const label = "Two unit vectors on a circle, and their images on an ellipse";
  const card = new Card(host, given, { ...boxing(label, [...image, ...circle], 0.11), axes: null });
  const { plane } = card;
  const angle = plane.dial(middle, radius, { label: "The tip of v", colour: "one" }, card.redraw);
  card.show(() => {
    const v = heading(angle());
    const w = quarterTurn(v);
    const [Av, Aw] = [apply(given.A, v), apply(given.A, w)];
    const off = Math.min(apart(angle(), degrees), apart(angle() + 90, degrees));
    plane.line(ORIGIN, [1, 0], "quiet faint");
    for (const at of [ORIGIN, middle]) plane.line(at, [0, 1], "quiet faint");
    plane.text([middle[0], plane.frame.y[1]], "the unit circle", "caption", [0, 12]);
    plane.text([0, plane.frame.y[1]], "its image", "caption", [0, 12]);
    plane.area(circle, "three tinted");
    plane.area(image, "three tinted");
    if (radius > 1) plane.text([middle[0], plane.frame.y[0]], "enlarged", "caption", [0, -12]);
    plane.area(oval(ORIGIN, [1, 0], [0, 1]), "quiet thin dashed");
    for (const axis of off <= 0.5 && most > least ? [Av, Aw] : [])
      plane.path([minus(ORIGIN, axis), axis], "three wide");
    plane.angle(Av, Aw, "ink");
    plane.arrow(ORIGIN, Av, "one", "Av");
    plane.arrow(ORIGIN, Aw, "two", "Aw");
    plane.arrow(middle, add(middle, times(radius, v)), "one", "v");
    plane.arrow(middle, add(middle, times(radius, w)), "two", "w");
    const values = `${equals("σ₁", long)} and ${equals("σ₂", short)}`;
    let remark = short
      ? "Av and Aw are not at a right angle."
      : "A flattens the circle to a segment.";
    if (off <= 0.5) {
      const found = off ? "No whole degree is nearer to the axes" : "Av and Aw are the half axes";
      remark = `${found}. The singular values are ${values}.`;
    }
    if (most === least) remark = `The image is a circle of radius ${about(long)}.`;
    if (long === 0) remark = "A sends every vector to 0.";
    return [
      [`v, at ${angle()}°`, about(v), "one"],
      ["length of Av", about(length(Av)), "one"],
      ["length of Aw", about(length(Aw)), "two"],
      ["their angle", length(Av) * length(Aw) ? `${about(Math.abs(turnFrom(Av, Aw)))}°` : "none"],
      remark,
    ];
  });
};
