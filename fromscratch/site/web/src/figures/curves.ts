/** A combination of curves beside the function that it should match. */

import { Card, COLOURS, type Figure } from "./card";
import { around, dot, leastSquares, mean, type Numbers, net, paired, range } from "./maths";
import { about, digits } from "./numerals";

type Given = { x: Numbers; y: Numbers; curves: Numbers[]; names: string[] };

const mixed = (curves: Numbers[], weights: Numbers, i: number): number[] =>
  curves.map((curve, k) => (weights[k] ?? 0) * (curve[i] ?? 0));

/** The mean squared error. It is 0 if the only error is rounding. */
function error(curves: Numbers[], weights: Numbers, y: Numbers): number {
  const found = mean(y.map((value, i) => net(...mixed(curves, weights, i), -value) ** 2));
  return found > (1e-20 * dot(y, y)) / y.length ? found : 0;
}

/** A curve that is a combination of those before it gets the weight 0. */
function bestWeights(curves: Numbers[], y: Numbers): number[] {
  const kept: Numbers[] = [];
  for (const curve of curves) if (error(kept, leastSquares(kept, curve), curve)) kept.push(curve);
  const weights = leastSquares(kept, y);
  return curves.map((curve) => weights[kept.indexOf(curve)] ?? 0);
}

export const curves: Figure<Given> = (host, given) => {
  const { x, y, curves, names } = given;
  const total = (weights: Numbers) => x.map((_, i) => net(...mixed(curves, weights, i)));
  const best = bestWeights(curves, y);
  const least = error(curves, best, y);
  const label = "A function, and a sum of curves with weights";
  const up = around([0, ...y, ...total(best)], 0.25);
  const card = new Card(host, given, { label, x: around(x, 0.1), y: up, height: 320 });
  const { plane } = card;
  const sliders = names.map((name, k) => {
    const most = 20 * Math.min(100, Math.max(2, Math.ceil(1.25 * Math.abs(best[k] ?? 0) + 0.5)));
    const weights = range(2 * most + 1).map((i) => (i - most) / 20);
    return card.slider(`weight of ${name}`, weights, 0, digits);
  });
  card.show(() => {
    const weights = sliders.map((slider) => slider());
    const [target, made] = [paired(x, y), paired(x, total(weights))];
    const name = (points: typeof made, share: number, words: string, style: string) => {
      const seen = points.filter((point) => plane.has(point));
      const at = seen[Math.floor(share * seen.length)];
      if (at) plane.label(at, words, style, [0, at[1] < 0 ? -1 : 1]);
    };
    plane.area([...target, ...made.toReversed()], "ink wash");
    for (const [k, curve] of curves.entries()) {
      const points = paired(
        x,
        curve.map((value) => value * (weights[k] ?? 0)),
      );
      if (!weights[k]) continue;
      plane.path(points, `${COLOURS[k]} thin dashed`);
      name(points, 0.1 + 0.13 * k, `${digits(weights[k])} × ${names[k]}`, `${COLOURS[k]} note`);
    }
    plane.path(target, "quiet wide");
    for (const point of x.length <= 25 ? target : []) plane.dot(point, "quiet solid");
    plane.path(made, "ink");
    name(target, 0.72, "y", "quiet name");
    name(made, 0.88, "sum", "ink note");
    const now = error(curves, weights, y);
    const nudged = weights.flatMap((weight, k) =>
      [-0.05, 0.05].map((by) => weights.with(k, weight + by)),
    );
    let remark = "";
    if (nudged.every((other) => error(curves, other, y) >= now * (1 - 1e-9))) {
      remark = "No step of a single weight makes the error smaller.";
    }
    if (now <= least * (1 + 1e-9)) remark = "No weights give a smaller error.";
    if (now === 0) remark = "The sum equals y at every sample.";
    return [["mean squared error", about(now)], ["least possible", about(least)], remark];
  });
};
