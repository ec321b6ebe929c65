/** The eigenvalues and eigenvectors of a 2×2 matrix. */

import { apply, cross, degreesOf, length, net, type Point, plus, type Rows, times } from "./maths";

export interface Eigen {
  /** The eigenvalues are middle ± √square. */
  middle: number;
  square: number;
  /** The different real eigenvalues, the greater first. */
  values: number[];
}

export function eigen(A: Rows): Eigen {
  const [[a, b], [c, d]] = A;
  const [middle, square] = [net(a, d) / 2, net(net(a, -d) ** 2 / 4, b * c)];
  const signs = square > 0 ? [1, -1] : square === 0 ? [0] : [];
  return { middle, square, values: signs.map((sign) => net(middle, sign * Math.sqrt(square))) };
}

/** (A − λI) x */
export const shifted = (A: Rows, value: number, x: Point): Point =>
  plus(apply(A, x), times(-value, x));

/** An eigenvector for this eigenvalue. It is zero if A is a multiple of I, which keeps every line. */
export function eigenvector([[a, b], [c, d]]: Rows, value: number): Point {
  const [u, v]: Rows = [
    [b, net(value, -a)],
    [net(value, -d), c],
  ];
  return length(u) > length(v) ? u : v;
}

export const isEigenvector = (A: Rows, x: Point): boolean =>
  length(x) > 0 && cross(x, apply(A, x)) === 0;

/** x as a sum of eigenvectors. A must have two real eigenvalues, or be a multiple of I. */
export function split(A: Rows, x: Point): { value: number; part: Point }[] {
  const [first = 0, second] = eigen(A).values;
  const along = (value: number, other: number) => ({
    value,
    part: times(1 / (value - other), shifted(A, other, x)),
  });
  const parts =
    second === undefined
      ? [{ value: first, part: x }]
      : [along(first, second), along(second, first)];
  return parts.filter(({ part }) => length(part) > 0);
}

/** For a symmetric matrix: its eigenvalues, and the angle of the greater one's eigenvector. */
export function axesOf(S: Rows): { most: number; least: number; degrees: number } {
  const [most = 0, least = most] = eigen(S).values;
  return { most, least, degrees: degreesOf(eigenvector(S, most)) };
}

/** How many degrees lie between the lines at these two angles. */
export function apart(one: number, other: number): number {
  const gap = Math.abs(one - other) % 180;
  return Number(Math.min(gap, 180 - gap).toFixed(9));
}
