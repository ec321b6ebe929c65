/** Points with classes: the vote of the nearest, and a line between two classes. */

import { Card, COLOURS, type Figure, type Reading, type Words } from "./card";
import {
  add,
  around,
  combine,
  cross,
  length,
  mean,
  minus,
  net,
  oval,
  type Point,
  quarterTurn,
  range,
  std,
  times,
} from "./maths";
import { about, digits } from "./numerals";
import { boxing, span, stepOn } from "./plane";

type Labelled = { X: Point[]; labels: string[]; axes: [string, string] };

const MARKS = [
  ["●", 20],
  ["■", 4],
  ["▲", 3],
] as const;

const column = (points: Point[], j: 0 | 1) => points.map((point) => point[j]);
const middleOf = (points: Point[]): Point => [mean(column(points, 0)), mean(column(points, 1))];
const divided = (v: Point, by: Point): Point => [v[0] / by[0], v[1] / by[1]];

/** A card for the points. Its axes have the same scale, unless that would flatten the points. */
function scatter(host: HTMLElement, given: Labelled & Words, label: string, more: Point[]) {
  const all = [...given.X, ...more];
  const [x, y] = [around(column(all, 0), 0.22), around(column(all, 1), 0.22)];
  const isEven = span(x) < 3 * span(y) && span(y) < 2.5 * span(x);
  const frame = isEven ? boxing(label, all, 0.22) : { label, x, y, height: 330 };
  const card = new Card(host, given, { ...frame, axes: given.axes });
  const classes = [...new Set(given.labels)].map((name, i) => {
    const [sign, corners] = MARKS[i] ?? MARKS[0];
    const points = given.X.filter((_, row) => given.labels[row] === name);
    return { name, corners, points, colour: COLOURS[i] ?? "", title: `${sign} ${name}` };
  });
  function drawPoints(): void {
    for (const { points, colour, corners } of classes) {
      for (const point of points) card.plane.marker(point, `${colour} solid`, corners);
    }
    for (const { points, colour, name } of classes) {
      const out = (point: Point) => divided(minus(point, middleOf(given.X)), spreads);
      const far = points.reduce((a, b) => (length(out(a)) > length(out(b)) ? a : b));
      card.plane.label(far, name, `${colour} note`, out(far));
    }
  }
  const spreads: Point = [std(column(given.X, 0)), std(column(given.X, 1))];
  const step: Point = [stepOn(frame.x), stepOn(frame.y)];
  return { card, plane: card.plane, classes, spreads, step, drawPoints };
}

export const neighbours: Figure<Labelled & { point: Point }> = (host, given) => {
  const label = "Points with classes, a new point, and its nearest neighbours";
  const { card, plane, classes, spreads, step, drawPoints } = scatter(host, given, label, [
    given.point,
  ]);
  const point = card.handle(given.point, { label: "The new point", colour: "ink", step });
  const k = card.slider(
    "neighbours k",
    range(given.X.length).map((i) => i + 1),
    3,
    digits,
  );
  let units: Point = [1, 1];
  card.menu("distances from", { "raw values": units, "z-scores": spreads }, (chosen) => {
    units = chosen;
  });
  card.show(() => {
    const ranked = given.X.map((at, row) => ({
      at,
      name: given.labels[row],
      distance: length(divided(minus(at, point.at), units)),
    })).sort((a, b) => net(a.distance, -b.distance));
    const nearest = ranked.slice(0, k());
    const radius = nearest.at(-1)?.distance ?? 0;
    plane.area(oval(point.at, [radius * units[0], 0], [0, radius * units[1]]), "ink contour");
    const votes = classes.map(({ name, colour }) => {
      const voters = nearest.filter((each) => each.name === name);
      for (const { at } of voters) plane.path([point.at, at], `${colour} thin`);
      for (const { at } of voters) plane.dot(at, `${colour} thin`, 9);
      return voters.length;
    });
    drawPoints();
    plane.label(point.at, "new", "ink note");
    const winners = classes
      .filter((_, i) => votes[i] === Math.max(...votes))
      .map(({ name }) => name);
    const winner = nearest.find(({ name = "" }) => winners.includes(name))?.name;
    const verdict =
      winners.length > 1
        ? `The vote is a tie. The nearest of the tied points gives ${winner}.`
        : `The vote gives ${winner}.`;
    const next = ranked[k()];
    const isTied = next && net(next.distance, -radius) === 0;
    return [
      ["new point", about(point.at)],
      [`distance to number ${k()}`, about(radius)],
      ...classes.map(({ title, colour }, i): Reading => [title, `${votes[i]} of ${k()}`, colour]),
      verdict + (isTied ? " Another point is just as near. The earlier row was taken." : ""),
    ];
  });
};

const STEEPNESS = [0.25, 0.5, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30];

export const boundary: Figure<Labelled> = (host, given) => {
  const label = "Points of two classes, and a line that gives each side to one class";
  const { card, plane, classes, spreads, step, drawPoints } = scatter(host, given, label, []);
  const [x, y] = middleOf(given.X);
  const end = (which: string, up: number) => {
    const [low, high] = plane.frame.y;
    const start: Point = [
      step[0] * Math.round(x / step[0]),
      step[1] * Math.round((y + 0.6 * ((up > 0 ? high : low) - y)) / step[1]),
    ];
    return card.handle(start, { label: `The line's ${which} point`, colour: "ink", step });
  };
  const [p, q] = [end("first", -1), end("second", 1)];
  const [one = 0, other = 0] = classes.map(({ points }) => middleOf(points)[0]);
  const steepness = card.slider("steepness of the sigmoid", STEEPNESS, 2, digits);
  let side = one <= other ? 1 : -1;
  card.menu("the two sides", { "as at the start": side, swapped: -side }, (chosen) => {
    side = chosen;
  });
  card.show(() => {
    const along = minus(q.at, p.at);
    // Distances are in z-scores, so that a steepness means the same for all data.
    const size = length(divided(along, spreads));
    if (size === 0) {
      drawPoints();
      return ["A line needs two different points."];
    }
    const unit = times(1 / size, divided(along, spreads));
    const [a, b] = quarterTurn(unit);
    /** The score is 1 higher after this move, which is towards the first class. */
    const across = times(side / steepness(), [a * spreads[0], b * spreads[1]]);
    const far = (20 * (span(plane.frame.x) / spreads[0] + span(plane.frame.y) / spreads[1])) / size;
    const scores = classes.flatMap(({ points, colour }, i) => {
      const sign = i ? -1 : 1;
      const at = (score: number, by: number) =>
        add(p.at, combine([sign * score, by], across, along));
      const deep = far * size * steepness();
      for (const chance of [0.5, 0.6, 0.7, 0.8, 0.9]) {
        const score = Math.log(chance / (1 - chance));
        plane.area(
          [at(score, -far), at(score, far), at(deep, far), at(deep, -far)],
          `${colour} wash`,
        );
      }
      plane.line(at(Math.log(9), 0), along, `${colour} thin dashed`);
      plane.label(
        at(Math.log(9), 0.5),
        "90%",
        `${colour} note`,
        divided(times(sign, across), spreads),
      );
      return points.map((point) => {
        const distance = cross(unit, divided(minus(point, p.at), spreads));
        const score = Math.abs(distance) < 1e-9 ? 0 : sign * side * steepness() * distance;
        if (score < 0) plane.dot(point, "five", 10);
        return score;
      });
    });
    plane.line(p.at, along, "ink");
    drawPoints();
    const loss = mean(scores.map((z) => Math.max(0, -z) + Math.log1p(Math.exp(-Math.abs(z)))));
    const count = (sign: number) => scores.filter((z) => Math.sign(z) === sign).length;
    return [
      ["wrong, in rings", `${count(-1)} of ${scores.length}`, "five"],
      ["on the line", String(count(0))],
      ["mean log loss", about(loss)],
      count(1) === scores.length ? "The line separates the two classes." : "",
    ];
  });
};
