/** The layers of a network move the plane: each multiplies, adds and bends. */

import { Card, COLOURS, type Figure, type Reading } from "./card";
import {
  add,
  around,
  combine,
  dot,
  evenly,
  length,
  minus,
  type Point,
  quarterTurn,
  type Rows,
  range,
  times,
} from "./maths";
import { about, digits, matrix } from "./numerals";
import { type Frame, span } from "./plane";

const BENDS = { ReLU: (z: number) => Math.max(z, 0), tanh: Math.tanh, none: (z: number) => z };
type Bend = keyof typeof BENDS;
type Given = { X: Point[]; labels: string[]; weights: Rows[]; biases: Point[]; activation: Bend };
type Move = (x: Point) => Point;
type Line = { through: Point; normal: Point };

const LABEL = "Points of two classes on a grid, which the layers of a network move and bend";
const MARKS = [
  ["●", 20],
  ["■", 4],
] as const;

/** The line that leaves the widest gap between the two sets, if any line separates them. */
function separating(ones: Point[], others: Point[]): Line | undefined {
  const all = [...ones, ...others];
  // The widest gap is across from one point to another, or at a right angle to two points.
  const ways = all.flatMap((p) => all.map((q) => minus(p, q))).filter((way) => length(way) > 0);
  let widest = 1e-9 * Math.max(0, ...ways.map(length));
  let best: Line | undefined;
  for (const way of [...ways, ...ways.map(quarterTurn)]) {
    const normal = times(1 / length(way), way);
    const low = Math.max(...ones.map((point) => dot(point, normal)));
    const high = Math.min(...others.map((point) => dot(point, normal)));
    if (high - low <= widest) continue;
    widest = high - low;
    best = { through: times((low + high) / 2, normal), normal };
  }
  return best;
}

/** Short pieces of the curve on which the score is 0: one for each small triangle that it cuts. */
function zeroCurve(score: (x: Point) => number, across: Point, up: Point): Point[][] {
  const parts = 48;
  const corner = (i: number, j: number): Point => [
    across[0] + (i * span(across)) / parts,
    up[0] + (j * span(up)) / parts,
  ];
  const crossing = (from: Point, to: Point): Point[] => {
    if (score(from) > 0 === score(to) > 0) return [];
    const middle = combine([0.5, 0.5], from, to);
    if (length(minus(to, from)) < 1e-6 * (span(across) + span(up))) return [middle];
    return score(from) > 0 === score(middle) > 0 ? crossing(middle, to) : crossing(from, middle);
  };
  const piece = (p: Point, q: Point, r: Point) =>
    [crossing(p, q), crossing(q, r), crossing(r, p)].flat();
  return range(parts)
    .flatMap((i) =>
      range(parts).flatMap((j) =>
        [corner(i + 1, j), corner(i, j + 1)].map((third) =>
          piece(corner(i, j), corner(i + 1, j + 1), third),
        ),
      ),
    )
    .filter((ends) => ends.length > 0);
}

/** Its shape is always the same, so that the slider below it stays under the finger. */
function framing(points: Point[]): Frame {
  const along = (i: 0 | 1) =>
    around(
      points.map((point) => point[i]),
      0.12,
    );
  const [x, y] = [along(0), along(1)];
  const half = Math.max(span(x), span(y) / 0.85, 0.01) / 2;
  const widened = ([low, high]: Point, by: number): Point => [
    (low + high) / 2 - by,
    (low + high) / 2 + by,
  ];
  return { label: LABEL, x: widened(x, half), y: widened(y, 0.85 * half), height: 340 };
}

export const layers: Figure<Given> = (host, given) => {
  const [across, up] = ([0, 1] as const).map((i) =>
    around(
      given.X.map((point) => point[i]),
      0.25,
    ),
  ) as [Point, Point];
  const grid = [
    ...evenly(across, 12).map((x) => evenly(up, 96).map((y): Point => [x, y])),
    ...evenly(up, 12).map((y) => evenly(across, 96).map((x): Point => [x, y])),
  ];
  const classes = [...new Set(given.labels)].map((name, i) => {
    const [sign, corners] = MARKS[i] ?? MARKS[0];
    const points = given.X.filter((_, row) => given.labels[row] === name);
    return { points, corners, colour: COLOURS[i] ?? "", title: `${sign} ${name}` };
  });
  const lineAfter = (move: Move) =>
    separating(...(classes.map(({ points }) => points.map(move)) as [Point[], Point[]]));
  const last = 3 * given.weights.length;

  function network(bend: Bend) {
    const steps = given.weights.flatMap((W, layer): Move[] => [
      (x) => combine(x, ...W),
      (x) => add(x, given.biases[layer] ?? [0, 0]),
      ([x, y]) => [BENDS[bend](x), BENDS[bend](y)],
    ]);
    /** A step that is partly done takes each point that share of its way. */
    const after = (done: number) => (start: Point) =>
      steps.reduce((x, step, i) => {
        const share = Math.min(1, Math.max(0, done - i));
        return combine([1 - share, share], x, step(x));
      }, start);
    const end = lineAfter(after(last));
    const boundary = end
      ? zeroCurve((x) => dot(minus(after(last)(x), end.through), end.normal), across, up)
      : [];
    return { bend, after, boundary };
  }

  const card = new Card(host, given, framing(grid.flat()));
  const { plane } = card;
  const done = card.slider("steps done", evenly([0, last], 4 * last), 0, digits);
  let chosen = network(given.activation);
  const options = { [given.activation]: chosen, none: network("none") };
  card.menu("activation function", options, (option) => {
    chosen = option;
  });

  card.show(() => {
    const { bend, after, boundary } = chosen;
    const now = after(done());
    const moved = grid.map((line) => line.map(now));
    plane.frame = framing(moved.flat());
    plane.clear();
    for (const line of moved) plane.path(line, "ink faint");
    for (const piece of boundary) plane.path(piece.map(now), "three heavy rounded");
    const line = lineAfter(now);
    if (line) plane.line(line.through, quarterTurn(line.normal), "ink thin dashed");
    for (const { points, colour, corners } of classes) {
      for (const point of points) plane.marker(now(point), `${colour} solid`, corners);
    }
    const step = Math.ceil(done()) - 1;
    const layer = Math.floor(Math.max(0, step) / 3);
    const action = ["multiply by W", "add b", bend === "none" ? "no bend" : `bend with ${bend}`];
    const [W, b] = [given.weights[layer] as Rows, given.biases[layer] as Point];
    return [
      [`layer ${layer + 1}`, action[step % 3] ?? "not begun"],
      ["W", matrix(W)],
      ["b", about(b)],
      ...classes.map(({ points, title, colour }): Reading => {
        const first = points[0] as Point;
        return [`${title}: ${about(first)} is now at`, about(now(first)), colour];
      }),
      ["thick curve", boundary.length ? "the decision boundary" : "none", "three"],
      line ? "The dashed line separates the classes." : "No line separates the classes.",
    ];
  });
};
