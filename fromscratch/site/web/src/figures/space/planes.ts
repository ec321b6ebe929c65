/** Three equations in three unknowns, as three planes. */

import { Card, COLOURS, type Figure } from "../card";
import { dot, terms } from "../maths";
import { exact, INDEX, listed, slider } from "./numbers";
import { frame, grown, Scene } from "./scene";
import {
  basisOf,
  type Cube,
  combination,
  complement,
  cross,
  EACH,
  type Equation,
  norm,
  pairsOf,
  plus,
  solve,
  type Triple,
  three,
  unit,
  ZERO,
} from "./triples";
import { bestView } from "./view";

const rankOf = (equations: readonly Equation[]) => basisOf(equations.map(({ row }) => row)).length;

export const planes: Figure<{ A: Cube; b: Triple }> = (host, given) => {
  const { A, b } = given;
  const card = new Card(host, given, frame("Three planes, and what they share"));
  const creases = pairsOf(A).map(([first, second]) => cross(first, second));
  const free = complement(A);
  /** Planes with a common direction are drawn as strips along it. */
  const common = free.length === 1 ? free[0] : undefined;
  // If the creases are parallel, or nearly so, the planes look apart only from nearly along them.
  const [p, q, r] = three((i) => unit(A[i]));
  const crease = unit(
    [cross(p, q), cross(p, r), cross(q, r)].reduce((v, w) => (norm(v) < norm(w) ? w : v)),
  );
  const isNarrow = free.length < 2 && Math.abs(dot(p, cross(q, r))) < 0.25;
  const along = (eye: Triple) => -25 * Math.abs(Math.abs(dot(eye, crease)) - 0.87);
  const scene = new Scene(
    card.plane,
    isNarrow ? bestView([...A], [], along) : bestView([...A], creases),
  );
  const start = three((i) => ({ row: A[i], total: b[i] }));
  const sliders = three((i) => slider(card, `b${INDEX[i]}`, b[i], agreeing(start[i], start)));
  const marks = landmarks(start, ZERO);
  const centre = combination(
    marks.map(() => 1 / marks.length),
    marks,
  );
  const home = { centre, radius: Math.max(4, 1.5 * norm(centre)) };
  card.show(() => {
    const equations = three((i) => ({ row: A[i], total: sliders[i]() }));
    const shared = solve(equations, centre);
    const held = grown({ centre, radius: home.radius / 2 }, landmarks(equations, centre));
    const ball = { centre, radius: 2 * held.radius };
    const inner = { centre, radius: 0.85 * ball.radius };
    const ends = (at: Triple, way: Triple, share: number) =>
      [-share, share].map((c) => plus(at, way, c * ball.radius));
    scene.show(ball, () => {
      scene.floor(undefined, "unseen");
      for (const i of EACH) {
        const through = solve([equations[i]], centre) ?? centre;
        const rim = common
          ? ends(through, unit(cross(A[i], common)), 0.8).flatMap((at, k) =>
              ends(at, common, k ? -0.4 : 0.4),
            )
          : scene.disc(through, complement([A[i]]), inner);
        scene.sheet(rim, COLOURS[i] ?? "");
        scene.label(
          rim.filter((_, k) => common || k % 4 === 0),
          `plane ${i + 1}`,
          `${COLOURS[i]} words`,
        );
      }
      for (const pair of pairsOf(equations).filter((each) => rankOf(each) === 2)) {
        const through = solve(pair, centre) ?? centre;
        if (common) scene.path(ends(through, common, 0.4), "ink crease");
        else scene.line(through, cross(pair[0].row, pair[1].row), "ink crease", 2, inner);
      }
      if (shared && common) scene.line(shared, common, "four heavy", 4, inner);
      if (shared && free.length === 0) {
        scene.drop(shared, "four");
        scene.dot(shared, "four point", 6);
      }
    });
    const equation = (i: 0 | 1 | 2) => {
      const [x, y, z] = A[i];
      return `${terms([x, "x"], [y, "y"], [z, "z"])} = ${exact(equations[i].total)}`;
    };
    return [
      ...three((i) => [`plane ${i + 1}`, equation(i), COLOURS[i]] as const),
      verdict(equations),
    ];
  });
};

function verdict(equations: readonly Equation[]): string {
  const [solution, rank] = [solve(equations), rankOf(equations)];
  if (solution && rank === 3)
    return `One solution: the planes share the point ${listed(solution)}.`;
  if (solution && rank === 2) return "Infinitely many solutions: the planes share a line.";
  if (solution) return "Infinitely many solutions: the three planes are the same plane.";
  const apart = pairsOf(equations).find((pair) => !solve(pair));
  if (!apart)
    return "No solution: each pair of planes meets in a line, but the lines are parallel.";
  const numbers = apart.map((each) => equations.indexOf(each) + 1).join(" and ");
  return `No solution: planes ${numbers} are parallel and do not meet.`;
}

/** Points to keep in view: a solution, or else a point of each plane and of each shared line. */
function landmarks(equations: readonly Equation[], near: Triple): Triple[] {
  const solution = solve(equations, near);
  if (solution) return [solution];
  const groups = [...pairsOf(equations), ...equations.map((each) => [each])];
  const nearestTo = (point: Triple) =>
    groups.map((group) => solve(group, point)).filter((x) => !!x);
  return nearestTo(nearestTo(near)[0] ?? near);
}

/** The right sides with which an equation follows from one or both of the others. */
function agreeing(equation: Equation, all: readonly Equation[]): number[] {
  const others = all.filter((each) => each !== equation);
  return [others, ...others.map((each) => [each])].flatMap((group) => {
    const solution = rankOf(group) === rankOf([...group, equation]) && solve(group);
    return solution ? [dot(equation.row, solution)] : [];
  });
}
