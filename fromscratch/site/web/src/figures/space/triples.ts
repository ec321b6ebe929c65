/** Arithmetic in space. Every answer also holds for vectors that are dependent or zero. */

import { dot, type Numbers } from "../maths";

export type Triple = readonly [number, number, number];
/** A 3×3 matrix, row by row. */
export type Cube = readonly [Triple, Triple, Triple];

/** Anything smaller is a rounding error. */
export const TINY = 1e-9;
export const ZERO: Triple = [0, 0, 0];
export const EACH = [0, 1, 2] as const;

export const three = <Item>(make: (i: 0 | 1 | 2) => Item) => [make(0), make(1), make(2)] as const;
export const UNITS: Cube = three((i) => three((j) => Number(i === j)));

/** v + c w */
export const plus = (v: Triple, w: Triple, c = 1): Triple => three((i) => v[i] + c * w[i]);
export const scaled = (c: number, v: Triple): Triple => plus(ZERO, v, c);
export const norm = (v: Triple): number => Math.hypot(...v);
export const distance = (v: Triple, w: Triple): number => norm(plus(v, w, -1));
export const unit = (v: Triple): Triple => scaled(1 / (norm(v) || 1), v);
export const transposed = (A: Cube): Cube => three((j) => three((i) => A[i][j]));

export const cross = ([a, b, c]: Triple, [x, y, z]: Triple): Triple => [
  b * z - c * y,
  c * x - a * z,
  a * y - b * x,
];

export const combination = (weights: Numbers, vectors: readonly Triple[]): Triple =>
  vectors.reduce((total, v, i) => plus(total, v, weights[i] ?? 0), ZERO);

export const pairsOf = <Item>(items: readonly Item[]): [Item, Item][] =>
  items.flatMap((first, i) => items.slice(i + 1).map((second): [Item, Item] => [first, second]));

/** The projection of v on the span of an orthonormal basis. */
export const projected = (v: Triple, basis: readonly Triple[]): Triple =>
  basis.reduce((total, q) => plus(total, q, dot(q, v)), ZERO);

/** An orthonormal basis of the span, by Gram–Schmidt. A second pass removes rounding errors. */
export function basisOf(vectors: readonly Triple[]): Triple[] {
  const basis: Triple[] = [];
  for (const v of vectors) {
    const rest = [...basis, ...basis].reduce((left, q) => plus(left, q, -dot(q, left)), v);
    if (basis.length < 3 && norm(rest) > TINY * norm(v)) basis.push(unit(rest));
  }
  return basis;
}

/** An orthonormal basis of all that is at a right angle to the vectors. */
export const complement = (vectors: readonly Triple[]): Triple[] =>
  basisOf([...vectors, ...UNITS]).slice(basisOf(vectors).length);

/** The normal of the span, if that is a plane. */
export const normalsOf = (vectors: readonly Triple[]): Triple[] =>
  basisOf(vectors).length === 2 ? complement(vectors) : [];

/** Weights that come nearest to b. A vector in the span of the earlier ones gets 0. */
export function bestWeights(vectors: readonly Triple[], b: Triple): number[] {
  const [last, earlier] = [vectors.at(-1), vectors.slice(0, -1)];
  if (!last) return [];
  const q = basisOf(vectors)[basisOf(earlier).length];
  const weight = q ? dot(q, b) / dot(q, last) : 0;
  return [...bestWeights(earlier, plus(b, last, -weight)), weight];
}

export interface Equation {
  row: Triple;
  total: number;
}

/** The solution that is nearest to a point, if there is any solution. */
export function solve(equations: readonly Equation[], near = ZERO): Triple | undefined {
  const rows = equations.map(({ row }) => row);
  const x = equations.reduce((at, { row, total }, i) => {
    const q = basisOf(rows.slice(0, i + 1))[basisOf(rows.slice(0, i)).length];
    return q ? plus(at, q, (total - dot(row, at)) / dot(row, q)) : at;
  }, near);
  const holds = ({ row, total }: Equation) =>
    Math.abs(dot(row, x) - total) <= TINY * (1 + norm(row) * norm(x));
  return equations.every(holds) ? x : undefined;
}
