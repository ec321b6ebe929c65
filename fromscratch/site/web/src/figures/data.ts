/** Figures with data: squared residuals, an outlier, and overfitting. */

import { Card, type Figure } from "./card";
import {
  around,
  leastSquares,
  mean,
  minMax,
  type Numbers,
  type Point,
  paired,
  range,
  roundUp,
  shown,
  sum,
  terms,
  zScores,
} from "./maths";

type Curve = (x: number) => number;

const meanSquaredError = (points: Point[], f: Curve) =>
  mean(points.map(([x, y]) => (y - f(x)) ** 2));

function bestPolynomial(points: Point[], degree: number): Curve {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [low, high] = around(xs, 0.01);
  // x is brought between -1 and 1 first, which keeps its powers small.
  const power = (x: number, k: number) => ((2 * x - low - high) / (high - low)) ** k;
  const powers = range(degree + 1);
  const columns = powers.map((k) => xs.map((x) => power(x, k)));
  const weights = leastSquares(columns, ys);
  return (x) => sum(weights.map((weight, k) => weight * power(x, k)));
}

/** A handle's step: a pixel or two of the frame. */
const stepIn = ([low, high]: Point): number => roundUp((high - low) / 300);

export const residuals: Figure<{ x: Numbers; y: Numbers }> = (host, given) => {
  const points = paired(given.x, given.y);
  const best = bestPolynomial(points, 1);
  const ends = around(given.x, 0.5);
  const label = "Points, a line and the squared residuals";
  const [across, up] = [around(ends, 0.15), around([...given.y, ...ends.map(best)], 0.1)];
  const card = new Card(host, given, { label, x: across, y: up, height: 330 });
  const { plane } = card;
  const step = stepIn(up);
  const level = step * Math.round(mean(given.y) / step);
  const end = (x: number, side: string) =>
    card.handle([x, level], { label: `The line's ${side} end`, colour: "one", step: [0, step] });
  const [left, right] = [end(ends[0], "left"), end(ends[1], "right")];
  const least = meanSquaredError(points, best);
  card.show(() => {
    const slope = (right.at[1] - left.at[1]) / (ends[1] - ends[0]);
    const f: Curve = (x) => left.at[1] + slope * (x - ends[0]);
    for (const [x, y] of points) {
      const far = x + (f(x) - y) * plane.aspect;
      plane.area(
        [
          [x, y],
          [x, f(x)],
          [far, f(x)],
          [far, y],
        ],
        "two tinted",
      );
    }
    plane.line(left.at, [1, slope], "one");
    for (const point of points) plane.dot(point, "ink solid");
    plane.text([mean(given.x), mean(given.y)], "+", "ink name");
    const cost = meanSquaredError(points, f);
    return [
      ["line", `y = ${terms([f(0), ""], [slope, "x"])}`, "one"],
      ["mean area of a square", shown(cost, 3), "two"],
      ["least possible", shown(least, 3)],
      cost <= 1.01 * least ? "You are within 1% of the least cost." : "",
    ];
  });
};

export const outlier: Figure<{ x: Numbers; unit: string }> = (host, given) => {
  const others = given.x.toSorted((a, b) => a - b);
  const largest = others.pop() ?? 0;
  const most = roundUp(8 * largest);
  const label = `Values in ${given.unit}, as z-scores, and scaled by min-max`;
  const across = around([0, most], 0.05);
  const card = new Card(host, given, { label, x: across, y: [0, 3], height: 270, axes: null });
  const { plane } = card;
  const moved = card.handle([largest, 2.45], {
    label: "The largest value",
    colour: "two",
    step: [most / 100, 0],
    describe: ([value]) => `${value} ${given.unit}`,
  });
  const widest = Math.ceil(Math.sqrt(others.length)); // No z-score is larger.
  const scores = range(2 * widest + 1).map((k) => k - widest);
  const quarters = range(5).map((k) => k / 4);
  const amounts = quarters.map((share) => share * most);

  /** Draws the values on a ruler with these marks, and gives the width of the ordinary ones. */
  function ruler(y: number, name: string, marks: Numbers, values: number[]): string {
    const [low, high] = [Math.min(...marks), Math.max(...marks)];
    const at = (value: number): Point => [(most * (value - low)) / (high - low), y];
    plane.path([at(low), at(high)], "axis");
    plane.text(at(low), name, "caption start", [-4, -26]);
    for (const mark of marks) plane.text(at(mark), shown(mark), "tick", [0, 22]);
    const ordinary = values.slice(0, -1);
    for (const value of ordinary) plane.dot(at(value), "one tinted");
    plane.dot(at(values.at(-1) ?? 0), "two solid", 5);
    return shown(Math.max(...ordinary) - Math.min(...ordinary));
  }

  card.show(() => {
    const all = [...others, moved.at[0]];
    ruler(2.45, given.unit, amounts, all);
    const z = ruler(1.45, "z-score", scores, zScores(all));
    const scaled = ruler(0.45, "min-max", quarters, minMax(all));
    return [
      ["its value", shown(moved.at[0]), "two"],
      ["its z-score", shown(zScores(all).at(-1) ?? 0, 3), "two"],
      ["the others' range, z-score", z, "one"],
      ["the others' range, min-max", scaled, "one"],
    ];
  });
};

type Split = Record<"x" | "y" | "hidden_x" | "hidden_y", Numbers>;

export const overfitting: Figure<Split> = (host, given) => {
  const label = "A polynomial, the points that it is fitted to, and hidden points";
  const across = around([...given.x, ...given.hidden_x], 0.12);
  const up = around([...given.y, ...given.hidden_y], 0.5);
  const card = new Card(host, given, { label, x: across, y: up, height: 320 });
  const { plane } = card;
  const fitted = paired(given.x, given.y).map((point, i) =>
    card.handle(point, { label: `Fitted point ${i + 1}`, colour: "one", step: [0, stepIn(up)] }),
  );
  const hidden = paired(given.hidden_x, given.hidden_y);
  const degree = card.slider("degree", range(fitted.length), 1, shown);
  card.show(() => {
    const points = fitted.map(({ at }) => at);
    const f = bestPolynomial(points, degree());
    const places = range(241).map((i) => across[0] + (i / 240) * (across[1] - across[0]));
    plane.path(paired(places, places.map(f)), "three");
    for (const point of hidden) {
      plane.path([point, [point[0], f(point[0])]], "two thin");
      plane.dot(point, "two solid", 3.5);
    }
    const error = (on: Point[]) => shown(Math.sqrt(meanSquaredError(on, f)));
    return [
      ["error on the fitted points", error(points), "one"],
      ["error on the hidden points", error(hidden), "two"],
    ];
  });
};
