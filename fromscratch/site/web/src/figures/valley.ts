/** Gradient descent on two features, seen from above: the intercept across, the first slope up. */

import { dot, leastSquares, mean, type Numbers, type Point, plusMultiple, range } from "./maths";
import type { Frame, Plane } from "./plane";

export const MOST_STEPS = 500_000;

export interface Data {
  X: Numbers[];
  y: Numbers;
  /** The name of the first column. */
  feature: string;
}

export type Scaling = (column: Numbers) => Numbers;

export interface Run {
  end: "arrived" | "diverged" | "gave up";
  steps: number;
  /** The first steps one by one, and then ever fewer of them. */
  trail: { step: number; at: Point; cost: number }[];
}

export class Valley {
  readonly best: Numbers;
  readonly leastCost: number;
  /** XᵀX / N. The cost at θ is the least cost plus d · (gram d), where d = θ − best. */
  private readonly gram: Numbers[];
  /** It enlarges the upright axis, where a valley is too thin to see without. */
  private readonly stretch: number;

  constructor(
    private readonly data: Data,
    scaling: Scaling,
  ) {
    const features = [0, 1].map((j) => scaling(data.X.map((row) => row[j] ?? 0)));
    const columns = [data.y.map(() => 1), ...features];
    this.best = leastSquares(columns, data.y);
    this.gram = columns.map((u) => columns.map((v) => dot(u, v) / data.y.length));
    const size = Math.sqrt(this.gram[1]?.[1] ?? 1);
    this.stretch = size > 50 ? Math.round(size / 10) : 1;
    const predict = (i: number) =>
      dot(
        this.best,
        columns.map((column) => column[i] ?? 0),
      );
    this.leastCost = mean(data.y.map((target, i) => (target - predict(i)) ** 2));
  }

  /** Until the cost is within 1% of the least. The second slope starts from 0. */
  descend(start: Point, rate: number): Run {
    const trail: Run["trail"] = [];
    // Half a million steps must fit between two frames, so the three entries are written out.
    const [[a = 0, b = 0, p = 0] = [], [, c = 0, q = 0] = [], [, , r = 0] = []] = this.gram;
    const [x, y] = seen(this.best);
    let [u = 0, v = 0, w = 0] = plusMultiple([...start, 0], -1, this.best);
    let nextKept = 0;
    for (let step = 0; ; step++) {
      const du = a * u + b * v + p * w;
      const dv = b * u + c * v + q * w;
      const dw = p * u + q * v + r * w;
      const cost = this.leastCost + u * du + v * dv + w * dw;
      const end =
        (cost <= 1.01 * this.leastCost && "arrived") ||
        (cost > 1e4 * (trail[0]?.cost ?? cost) && "diverged") ||
        (step === MOST_STEPS && "gave up");
      if (end || step >= nextKept) {
        trail.push({ step, at: [x + u, y + v], cost });
        nextKept = 1.02 * step;
      }
      if (end) return { end, steps: step, trail };
      u -= 2 * rate * du;
      v -= 2 * rate * dv;
      w -= 2 * rate * dw;
    }
  }

  /** Room for the origin, the minimum, and some of the far side. */
  frame(label: string): Frame {
    const [x, y] = seen(this.best);
    const width = Math.max(1.9 * Math.abs(x), 2.2 * this.stretch * Math.abs(y)) || 1;
    const half = (0.375 * width) / this.stretch;
    const middle: Point = [0.6 * x, 0.65 * y];
    const note = this.stretch === 1 ? "" : `, stretched ${this.stretch} times`;
    return {
      label,
      x: [middle[0] - width / 2, middle[0] + width / 2],
      y: [middle[1] - half, middle[1] + half],
      height: 300,
      axes: ["intercept", `slope of ${this.data.feature}${note}`],
    };
  }

  draw(plane: Plane, trail: Run["trail"]): void {
    const [[a = 0, b = 0, p = 0] = [], [, c = 0, q = 0] = [], [, , r = 1] = []] = this.gram;
    // At each place, the second slope is at its best. Completing squares then gives the ellipses.
    const [A, B, C] = [a - (p * p) / r, b - (p * q) / r, c - (q * q) / r];
    const [x, y] = seen(this.best);
    const size = Math.sqrt(A * x * x + 2 * B * x * y + C * y * y);
    for (const level of range(9).map((k) => 2 * size * 0.55 ** k)) {
      const ring = range(120).map((i): Point => {
        const up = (level * Math.sin((i * Math.PI) / 60)) / Math.sqrt(C - (B * B) / A);
        return [x + (level * Math.cos((i * Math.PI) / 60)) / Math.sqrt(A) - (B / A) * up, y + up];
      });
      plane.area(ring, "one contour");
    }
    plane.path(
      trail.map(({ at }) => at),
      "two",
    );
    for (const { at } of trail.slice(0, 50)) plane.dot(at, "two solid", 2);
    plane.dot([x, y], "ink", 7);
    plane.dot(trail.at(-1)?.at ?? [x, y], "two solid", 4.5);
  }
}

const seen = ([intercept = 0, slope = 0]: Numbers): Point => [intercept, slope];
