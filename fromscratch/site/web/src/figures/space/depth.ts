/** The order in which to paint, so that what is nearer covers what is behind it. */

import { dot } from "../maths";
import { plus, type Triple } from "./triples";

/** A point, a segment or a convex polygon. */
export interface Piece {
  corners: Triple[];
  paint: (corners: Triple[]) => void;
  /** With a unit normal, its plane cuts the other pieces. */
  normal?: Triple;
}

/** Cut the pieces by each plane in turn. Those that no plane separates keep their order. */
export function farToNear(pieces: Piece[], eye: Triple, tolerance: number): Piece[] {
  const wall = pieces.find((piece) => piece.normal);
  const [normal, onWall] = [wall?.normal, wall?.corners[0]];
  if (!normal || !onWall) return pieces;
  const side = dot(normal, eye) < 0 ? -1 : 1;
  const height = (point: Triple) => {
    const above = side * dot(normal, plus(point, onWall, -1));
    return Math.abs(above) < tolerance ? 0 : above;
  };
  const isWithin = (piece: Piece) => piece === wall || !piece.corners.some(height);
  const others = pieces.filter((piece) => !isWithin(piece));
  const half = (sign: number) => {
    const parts = others.flatMap((piece) => partAbove(piece, (point) => sign * height(point)));
    return farToNear(parts, eye, tolerance);
  };
  return [...half(-1), ...pieces.filter(isWithin), ...half(1)];
}

function partAbove(piece: Piece, height: (point: Triple) => number): Piece[] {
  if (!piece.corners.some((point) => height(point) > 0)) return [];
  const corners = piece.corners.flatMap((point, i, all) => {
    const next = all[i + 1] ?? (all.length > 2 ? all[0] : point) ?? point;
    const [here, there] = [height(point), height(next)];
    const kept = here >= 0 ? [point] : [];
    if (here * there < 0) kept.push(plus(point, plus(next, point, -1), here / (here - there)));
    return kept;
  });
  return [{ ...piece, corners }];
}
