/** The little arithmetic that a figure needs on every move, long before Python has loaded. */

export type Point = readonly [number, number];
export type Numbers = readonly number[];
/** A 2×2 matrix, row by row. */
export type Rows = readonly [Point, Point];

export const ORIGIN: Point = [0, 0];

export const add = (v: Point, w: Point): Point => [v[0] + w[0], v[1] + w[1]];
export const times = (c: number, v: Point): Point => [c * v[0], c * v[1]];
export const minus = (v: Point, w: Point): Point => add(v, times(-1, w));
export const length = (v: Point): number => Math.hypot(...v);
export const combine = ([a, b]: Point, u: Point, v: Point): Point => add(times(a, u), times(b, v));

/** The sum, which is exactly 0 if the parts cancel apart from rounding. */
export function net(...parts: Numbers): number {
  const total = sum(parts);
  return Math.abs(total) <= 1e-13 * sum(parts.map(Math.abs)) ? 0 : total;
}

export const inner = (v: Point, w: Point): number => net(v[0] * w[0], v[1] * w[1]);
export const quarterTurn = ([x, y]: Point): Point => [-y, x];
export const cross = (v: Point, w: Point): number => inner(quarterTurn(v), w);
export const plus = (v: Point, w: Point): Point => [net(v[0], w[0]), net(v[1], w[1])];
export const apply = (A: Rows, v: Point): Point => [inner(A[0], v), inner(A[1], v)];
export const degreesOf = ([x, y]: Point): number => (180 * Math.atan2(y, x)) / Math.PI;
/** The angle from v to w, between −180° and 180°. */
export const turnFrom = (v: Point, w: Point): number => degreesOf([inner(v, w), cross(v, w)]);

/** The unit vector at this angle. */
export function heading(degrees: number): Point {
  const part = (of: (x: number) => number) => Number(of((degrees * Math.PI) / 180).toFixed(14));
  return [part(Math.cos), part(Math.sin)];
}

/** The ends of so many equal parts of an interval. */
export const evenly = ([low, high]: Point, parts: number): number[] =>
  range(parts + 1).map((i) => low + (i * (high - low)) / parts);

/** The ellipse with this middle and these two half axes. */
export const oval = (middle: Point, u: Point, v: Point): Point[] =>
  range(180).map((i) => add(middle, combine(heading(2 * i), u, v)));

export const columnsOf = ([[a, b], [c, d]]: Rows): [Point, Point] => [
  [a, c],
  [b, d],
];
export const paired = (x: Numbers, y: Numbers): Point[] => x.map((at, i) => [at, y[i] ?? 0]);

/** The least of …, 0.5, 1, 2, 5, 10, … that is not below the value. */
export function roundUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(value));
  return unit * ([1, 2, 5].find((factor) => factor * unit >= value) ?? 10);
}

/** From the least value to the greatest, with this share of that distance added at each end. */
export function around(values: Numbers, margin: number): Point {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const extra = margin * (high - low) || 1;
  return [low - extra, high + extra];
}

/** Handles move in small decimal steps, so this is exactly 0 when it should be. */
export const det = (u: Point, v: Point): number => Number((u[0] * v[1] - u[1] * v[0]).toFixed(9));

export const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);
export const sum = (x: Numbers): number => x.reduce((total, value) => total + value, 0);
export const mean = (x: Numbers): number => sum(x) / x.length;
export const std = (x: Numbers): number => Math.sqrt(mean(centre(x).map((d) => d * d)));
export const centre = (x: Numbers): number[] => x.map((value) => value - mean(x));
export const zScores = (x: Numbers): number[] => centre(x).map((d) => d / std(x));

export function minMax(x: Numbers): number[] {
  const [low, high] = [Math.min(...x), Math.max(...x)];
  return x.map((value) => (value - low) / (high - low));
}

export function dot(v: Numbers, w: Numbers): number {
  let total = 0;
  for (let i = 0; i < v.length; i++) total += (v[i] ?? 0) * (w[i] ?? 0);
  return total;
}

/** v + c w */
export function plusMultiple(v: Numbers, c: number, w: Numbers): number[] {
  return v.map((value, i) => value + c * (w[i] ?? 0));
}

/** The best weights for the columns: the last is fitted on what the others cannot explain. */
export function leastSquares(columns: readonly Numbers[], y: Numbers): number[] {
  const [first, ...others] = columns;
  if (!first) return [];
  const share = (v: Numbers) => dot(first, v) / dot(first, first);
  const rest = (v: Numbers) => plusMultiple(v, -share(v), first);
  const weights = leastSquares(others.map(rest), rest(y));
  return [share(y) - dot(weights, others.map(share)), ...weights];
}

/** With a true minus sign, and no zeros at the end. */
export function shown(value: number, decimals = 2): string {
  const rounded = Number(value.toFixed(decimals)) + 0;
  return rounded.toLocaleString("en", { maximumFractionDigits: decimals }).replace("-", "−");
}

export const pair = (v: Point): string => `(${shown(v[0])}, ${shown(v[1])})`;

/** "2x − y", from [[2, "x"], [-1, "y"]]. */
export function terms(...parts: [number, string][]): string {
  const written = parts
    .filter(([weight]) => shown(weight) !== "0")
    .map(([weight, name]) => {
      const size = shown(Math.abs(weight));
      return `${weight < 0 ? "−" : "+"} ${size === "1" && name ? "" : size}${name}`;
    });
  return written.join(" ").replace(/^\+ /, "").replace(/^− /, "−") || "0";
}
