/** The variance: of some values, and of points along a line. The divisor is N. */

import { Card, type Figure } from "./card";
import { apart, axesOf } from "./eigen";
import {
  add,
  heading,
  inner,
  length,
  type Numbers,
  net,
  oval,
  type Point,
  paired,
  quarterTurn,
  times,
} from "./maths";
import { about } from "./numerals";
import { boxing, stepOn } from "./plane";

const average = (x: Numbers): number => net(...x) / x.length;
const deviations = (x: Numbers): number[] => x.map((value) => net(value, -average(x)));

export const spread: Figure<{ x: Numbers; unit: string }> = (host, given) => {
  const count = given.x.length;
  const [low, high] = [Math.min(...given.x), Math.max(...given.x)];
  const x: Point = [low - 0.6 * (high - low), high + 1.2 * (high - low)];
  const label = "Each value on a row of its own, with the mean and the median";
  const height = 26 * (count + 4);
  const card = new Card(host, given, {
    label,
    x,
    y: [-2, count + 2],
    height,
    axes: [given.unit, null],
  });
  const { plane } = card;
  const handles = given.x.map((value, i) =>
    card.handle([value, count - i - 0.3], {
      label: `Value ${i + 1}`,
      colour: "one",
      step: [stepOn(x), 0],
      describe: ([at]) => `${about(at)} ${given.unit}`,
    }),
  );
  card.show(() => {
    const values = handles.map(({ at }) => at[0]);
    const sorted = values.toSorted((a, b) => a - b);
    const median = average(sorted.slice(Math.floor((count - 1) / 2), Math.floor(count / 2) + 1));
    const mean = average(values);
    const variance = average(deviations(values).map((d) => d * d));
    const [left, right] = [mean - Math.sqrt(variance), mean + Math.sqrt(variance)];
    const top = count + 0.4;
    plane.area(paired([left, right, right, left], [0, 0, top, top]), "three tinted");
    plane.path(paired([mean, mean], [0, top + 0.3]), "two");
    plane.path(paired([median, median], [0, top + 0.3]), "four dashed");
    const side = mean < median ? -1 : 1;
    plane.label([mean, top + 0.7], "mean", "two note", [side, 0]);
    plane.label([median, top + 0.7], "median", "four note", [-side, 0]);
    plane.label([mean, 0.3], "mean ± standard deviation", "three note", [0, -1]);
    for (const { at } of handles) {
      plane.path([[mean, at[1]], at], "one thin");
      plane.label(at, about(at[0]), "one note", [at[0] < mean ? -1 : 1, 0]);
    }
    return [
      ["mean", about(mean), "two"],
      ["median", about(median), "four"],
      [`variance (÷ ${count})`, about(variance)],
      ["standard deviation", about(Math.sqrt(variance)), "three"],
      variance ? "" : "All the values are equal, so there is no spread.",
    ];
  });
};

export const components: Figure<{ X: Point[]; axes: [string, string] }> = (host, given) => {
  const [xs, ys] = [given.X.map(([x]) => x), given.X.map(([, y]) => y)];
  const middle: Point = [average(xs), average(ys)];
  const centred = paired(deviations(xs), deviations(ys));
  const covariance = (u: Point, v: Point) => average(centred.map((d) => inner(d, u) * inner(d, v)));
  const [east, north] = [heading(0), heading(90)];
  const { most, least, degrees } = axesOf([
    [covariance(east, east), covariance(east, north)],
    [covariance(east, north), covariance(north, north)],
  ]);
  const reach = Math.max(...centred.map(length));
  const label = "Points, and their projections on a line through their mean";
  const frame = boxing(label, oval(middle, [reach, 0], [0, reach]), 0.14);
  const card = new Card(host, given, { ...frame, axes: given.axes });
  const { plane } = card;
  const look = { label: "The direction of the line", colour: "one" };
  const angle = plane.dial(middle, 1.13 * reach, look, card.redraw);
  card.show(() => {
    const u = heading(angle());
    const [along, across] = [covariance(u, u), covariance(quarterTurn(u), quarterTurn(u))];
    plane.line(middle, u, "one thin");
    for (const d of centred) {
      const foot = add(middle, times(inner(d, u), u));
      plane.path([add(middle, d), foot], "two thin");
      plane.dot(foot, "one solid", 3.5);
    }
    for (const point of given.X) plane.marker(point, "ink solid", 20);
    plane.dot(middle, "ink", 7);
    plane.label(middle, "mean", "ink note", quarterTurn(u));
    const extreme = (off: number, word: string) =>
      off <= 0.5 && `No ${off ? "whole degree" : "line"} gives ${word} variance along the line.`;
    return [
      [`line at ${angle()}°`, about(u)],
      ["variance along it", about(along), "one"],
      ["variance across it", about(across), "two"],
      ["their sum", about(along + across)],
      ["share along it", `${about((100 * along) / (along + across))}%`, "one"],
      (most === least && "Every line has the same variance.") ||
        extreme(apart(angle(), degrees), "more") ||
        extreme(apart(angle() + 90, degrees), "less") ||
        "",
    ];
  });
};
