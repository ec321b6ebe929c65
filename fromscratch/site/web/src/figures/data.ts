/** Figures with data: squared residuals, an outlier, and overfitting. */

import { Card, type Figure } from "./card";
import {
  dot,
  leastSquares,
  mean,
  minMax,
  type Numbers,
  type Point,
  range,
  shown,
  terms,
  zScores,
} from "./maths";

type Curve = (x: number) => number;

const meanSquaredError = (points: Point[], f: Curve) =>
  mean(points.map(([x, y]) => (y - f(x)) ** 2));

function bestPolynomial(points: Point[], degree: number): Curve {
  const powers = range(degree + 1);
  const columns = powers.map((k) => points.map(([x]) => x ** k));
  const weights = leastSquares(
    columns,
    points.map(([, y]) => y),
  );
  return (x) =>
    dot(
      weights,
      powers.map((k) => x ** k),
    );
}

export const residuals: Figure = (host) => {
  const words = {
    question:
      "Each square has a residual for its side. Move the ends of the line to make the squares as " +
      "small as you can. Does the best line go through any of the points?",
    answer:
      "It goes through none of them, but through their mean, the small cross. One large square " +
      "costs more than several small ones, so the line gives every point a little.",
  };
  const frame = {
    label: "Points, a line and the squared residuals",
    x: [-0.8, 10.5],
    y: [-0.8, 8.6],
  } as const;
  const card = new Card(host, words, frame);
  const { plane } = card;
  const points = [2.5, 2, 4.5, 4, 6.5, 5.5].map((y, i): Point => [1.5 + 1.3 * i, y]);
  const end = (at: Point, side: string) =>
    card.handle(at, { label: `The line's ${side} end`, colour: "one", step: [0, 0.05] });
  const [left, right] = [end([0, 4], "left"), end([10, 4.5], "right")];
  const least = meanSquaredError(points, bestPolynomial(points, 1));
  card.show(() => {
    const slope = (right.at[1] - left.at[1]) / right.at[0];
    const f: Curve = (x) => left.at[1] + slope * x;
    for (const [x, y] of points) {
      const far = x + f(x) - y;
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
    plane.text([mean(points.map(([x]) => x)), mean(points.map(([, y]) => y))], "+", "ink name");
    const cost = meanSquaredError(points, f);
    return [
      ["line", `y = ${terms([left.at[1], ""], [slope, "x"])}`, "one"],
      ["mean area of a square", shown(cost, 3), "two"],
      ["least possible", shown(least, 3)],
      cost <= 1.01 * least ? "You are within 1% of the least cost." : "",
    ];
  });
};

export const outlier: Figure = (host, flats) => {
  const words = {
    question:
      "These are the areas of the ten flats. Drag the largest to the right, as if it were a " +
      "typing error. What happens to the other nine? Can its own z-score pass 3?",
    answer:
      "Both scalings squeeze the nine together. Min-max pins the outlier at 1, and presses the " +
      "rest against 0. Its z-score never passes 3, the square root of N − 1, because it inflates " +
      "the standard deviation that it is divided by.",
  };
  const label = "Ten areas in square metres, as z-scores, and scaled by min-max";
  const card = new Card(host, words, { label, x: [-50, 1050], y: [0, 3], height: 270, axes: null });
  const { plane } = card;
  const areas = flats.X.map(([area = 0]) => area).sort((a, b) => a - b);
  const moved = card.handle([areas.pop() ?? 0, 2.45], {
    label: "The largest area",
    colour: "two",
    step: [10, 0],
    describe: ([area]) => `${area} square metres`,
  });

  /** Draws the values on a ruler with these marks, and gives the width of the ordinary ones. */
  function ruler(y: number, name: string, marks: Numbers, values: number[]): string {
    const [low, high] = [Math.min(...marks), Math.max(...marks)];
    const at = (value: number): Point => [(1000 * (value - low)) / (high - low), y];
    plane.path([at(low), at(high)], "axis");
    plane.text(at(low), name, "caption start", [-4, -26]);
    for (const mark of marks) plane.text(at(mark), shown(mark), "tick", [0, 22]);
    const ordinary = values.slice(0, -1);
    for (const value of ordinary) plane.dot(at(value), "one tinted");
    plane.dot(at(values.at(-1) ?? 0), "two solid", 5);
    return shown(Math.max(...ordinary) - Math.min(...ordinary));
  }

  card.show(() => {
    const all = [...areas, moved.at[0]];
    ruler(2.45, "square metres", [0, 250, 500, 750, 1000], all);
    const z = ruler(1.45, "z-score", [-3, -2, -1, 0, 1, 2, 3], zScores(all));
    const scaled = ruler(0.45, "min-max", [0, 0.25, 0.5, 0.75, 1], minMax(all));
    return [
      ["its area", `${shown(moved.at[0])} m²`, "two"],
      ["its z-score", shown(zScores(all).at(-1) ?? 0, 3), "two"],
      ["the nine's range, z-score", z, "one"],
      ["the nine's range, min-max", scaled, "one"],
    ];
  });
};

export const overfitting: Figure = (host) => {
  const words = {
    question:
      "The curve is fitted to the large points only. Raise the degree: which is best for the small " +
      "ones? Then drag one large point a little, at degree 3 and at degree 8.",
    answer:
      "The training error only ever falls, and is 0 at degree 8, with nine weights for nine " +
      "points. The validation error is least at degree 3. At degree 8 the curve follows the " +
      "noise, and one small move swings all of it.",
  };
  const label = "A polynomial fitted to training points, and validation points";
  const card = new Card(host, words, { label, x: [-1.25, 1.15], y: [-2.3, 2.3], height: 320 });
  const { plane } = card;
  const noisy = (x: number, noise: number): Point => [x, 4 * x ** 3 - 3 * x + noise];
  const training = [0.1, -0.25, 0.3, -0.2, 0.3, -0.3, 0.2, 0.15, -0.1].map((noise, i) =>
    card.handle(noisy(i / 4 - 1, noise), {
      label: `Training point ${i + 1}`,
      colour: "one",
      step: [0, 0.05],
    }),
  );
  const validation = [0.1, -0.1, 0.15, -0.1, 0.1, -0.15, -0.1, 0.1].map((noise, i) =>
    noisy(i / 4 - 0.875, noise),
  );
  const degree = card.slider("degree", range(training.length), 1, shown);
  card.show(() => {
    const points = training.map(({ at }) => at);
    const f = bestPolynomial(points, degree());
    const across = range(241).map((i) => i / 100 - 1.25);
    plane.path(
      across.map((x) => [x, f(x)]),
      "three",
    );
    for (const point of validation) {
      plane.path([point, [point[0], f(point[0])]], "two thin");
      plane.dot(point, "two solid", 3.5);
    }
    return [
      ["training error", shown(meanSquaredError(points, f), 3), "one"],
      ["validation error", shown(meanSquaredError(validation, f), 3), "two"],
    ];
  });
};
