/** The first steps of gradient descent: on a curve, and on the contours of a bowl. */

import { Card, type Figure } from "./card";
import { axesOf, split } from "./eigen";
import {
  add,
  apply,
  around,
  evenly,
  heading,
  inner,
  length,
  minus,
  type Numbers,
  net,
  oval,
  type Point,
  plus,
  type Rows,
  range,
  roundUp,
  times,
} from "./maths";
import { about, digits, stepCount } from "./numerals";
import { boxing, span, stepOn } from "./plane";

function rateSlider(card: Card, rate: number): () => number {
  const rates = [0.1, 0.2, 0.5, 1, 1.5, 2, 3, 4, 5, 10].map((factor) => factor * rate);
  return card.slider("rate α", rates, rate, about);
}

type Curve = { coefficients: Numbers; between: Point; start: number; rate: number };

export const slope: Figure<Curve> = (host, given) => {
  const rising = given.coefficients.toReversed();
  const f = (x: number) => net(...rising.map((c, k) => c * x ** k));
  const slopeAt = (x: number) => net(...rising.map((c, k) => k && k * c * x ** (k - 1)));
  const on = (x: number): Point => [x, f(x)];
  const [low, high] = given.between;
  const [x, y] = [around(given.between, 0.08), around(evenly(given.between, 200).map(f), 0.16)];
  const label = "A curve, its tangent, and the steps of descent";
  const card = new Card(host, given, { label, x, y, height: 320 });
  const { plane } = card;
  const start = card.handle(on(given.start), {
    label: "The start",
    colour: "two",
    step: [stepOn(x), 0],
    onto: ([at]) => on(Math.max(low, Math.min(high, at))),
    describe: ([at]) => about(at),
  });
  const [rate, steps] = [rateSlider(card, given.rate), card.steps(3)];
  card.show(() => {
    const first = start.at[0];
    const path = [start.at];
    let last = first;
    while (path.length <= steps() && Math.abs(last) < 1e12) {
      last = net(last, -rate() * slopeAt(last));
      path.push(on(last));
    }
    const taken = path.length - 1;
    plane.path(evenly(x, 240).map(on), "one");
    plane.line(start.at, [1, slopeAt(first)], "two thin dashed");
    plane.path(path, "four thin");
    for (const point of path) plane.dot(point, "four solid", 3);
    plane.dot(on(last), "four solid", 5);
    plane.label(start.at, "start", "two note", [-slopeAt(first) * plane.aspect, 1]);
    if (taken) plane.label(on(last), `step ${taken}`, "four note", [0, -1]);

    const [before, height] = path.at(-2) ?? start.at;
    const rise = net(f(last), -height);
    let remark = `The last step ${rise ? `went ${rise > 0 ? "up" : "down"}` : "ended at the same height"}.`;
    if (Math.abs(last - before) < 1e-4 * span(x)) remark = "The last step was too small to see.";
    if (taken && slopeAt(last) === 0) remark = "The slope is 0 here, so the point moves no more.";
    if (!taken) remark = "";
    if (!plane.has(on(last))) remark += " The point is outside the picture.";
    if (taken < steps())
      remark = `The point is so far away after ${stepCount(taken)} that we stop.`;
    if (slopeAt(first) === 0) remark = "The slope at the start is 0, so the point does not move.";
    return [
      ["start", about(first), "two"],
      ["height there", about(f(first)), "two"],
      ["slope there", about(slopeAt(first)), "two"],
      [`after ${stepCount(taken)}`, about(last), "four"],
      ["height there", about(f(last)), "four"],
      ["slope there", about(slopeAt(last)), "four"],
      remark,
    ];
  });
};

/** From the factors by which a step multiplies the parts of θ − lowest. */
function fate(factors: Numbers): string {
  const worst = net(Math.max(...factors.map(Math.abs)), -1);
  if (factors.length === 0) return "This is the lowest point. The gradient is 0.";
  if (factors.every((factor) => factor === 0)) return "One step reaches the lowest point.";
  if (worst > 0) return "The path diverges: in the end, each step makes the cost greater.";
  if (worst === 0) return "The path jumps from side to side for ever.";
  return `The path converges${Math.min(...factors) < 0 ? ", but it jumps from side to side" : ""}.`;
}

export const gradient: Figure<{ H: Rows; lowest: Point; start: Point; rate: number }> = (
  host,
  given,
) => {
  const { H, lowest } = given;
  const offset = (at: Point) => plus(at, times(-1, lowest));
  const cost = (d: Point) => inner(d, apply(H, d)) / 2;
  const reach = length(offset(given.start)) || 2;
  const label = "The contours of a bowl, the gradient, and the steps of descent";
  const frame = boxing(label, oval(lowest, [reach, 0], [0, reach]), 0.2);
  const card = new Card(host, given, frame);
  const { plane } = card;
  const step = stepOn(frame.x);
  const start = card.handle(given.start, { label: "The start", colour: "two", step: [step, step] });
  const [rate, steps] = [rateSlider(card, given.rate), card.steps(3)];
  const { most, least, degrees } = axesOf(H);
  const contour = (level: number) => {
    const half = (value: number) => Math.sqrt((2 * level) / Math.max(value, 1e-12 * most));
    return oval(
      lowest,
      times(half(most), heading(degrees)),
      times(half(least), heading(degrees + 90)),
    );
  };
  const steepest = length(apply(H, offset(given.start))) || most * reach;
  const shrink = roundUp(Math.max(1, steepest / (0.45 * reach)));
  card.show(() => {
    const d = offset(start.at);
    const parts = split(H, d).map(({ value, part }) => ({ part, factor: net(1, -rate() * value) }));
    const after = (k: number) =>
      parts.map(({ part, factor }) => times(factor ** k, part)).reduce(plus, [0, 0]);
    const path = range(steps() + 1).map((k) => plus(lowest, after(k)));
    const [end, uphill] = [path.at(-1) ?? start.at, apply(H, d)];
    for (const k of range(9))
      plane.area(contour((most * (0.18 * (k + 1) * reach) ** 2) / 2), "one contour");
    plane.area(contour(cost(d)), "two thin");
    plane.path(path, "four");
    for (const point of path) plane.dot(point, "four solid", point === end ? 5 : 3);
    plane.dot(lowest, "ink", 7);
    const head = add(start.at, times(1 / shrink, uphill));
    plane.arrow(start.at, head, "three");
    const name = shrink > 1 ? `gradient ÷ ${digits(shrink)}` : "gradient";
    plane.label(plane.has(head) ? head : start.at, name, "three note", uphill);
    plane.label(lowest, "lowest", "ink note", minus(lowest, start.at));
    return [
      ["start", about(start.at), "two"],
      ["cost there", about(cost(d)), "two"],
      ["gradient there", about(uphill), "three"],
      [`after ${stepCount(steps())}`, about(end), "four"],
      ["cost there", about(cost(after(steps()))), "four"],
      fate(parts.map(({ factor }) => factor)),
    ];
  });
};
