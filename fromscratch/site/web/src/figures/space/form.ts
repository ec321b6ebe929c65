/** A quadratic form, as a surface over the unit disc. */

import { Card, type Figure } from "../card";
import { dot, pair, type Rows, range, terms } from "../maths";
import { rounded, slider } from "./numbers";
import { circle, frame, Scene } from "./scene";
import { cross, plus, scaled, TINY, type Triple, UNITS, ZERO } from "./triples";

const RINGS = 5;

/** The eigenvalues of [a b; b d], the greater first, and the angle of its eigenvector. */
function principal(a: number, b: number, d: number) {
  const [middle, gap] = [(a + d) / 2, Math.hypot((a - d) / 2, b)];
  const tidy = (value: number) => (Math.abs(value) < TINY ? 0 : value);
  return { high: tidy(middle + gap), low: tidy(middle - gap), tilt: Math.atan2(2 * b, a - d) / 2 };
}

function kind(high: number, low: number): string {
  if (low > 0) return "Positive definite: the form is positive for every x but 0.";
  if (high < 0) return "Negative definite: the form is negative for every x but 0.";
  if (high && low) return "Indefinite: the form has both positive and negative values.";
  if (high) return "Positive semidefinite: the form is never negative, and it is 0 on a line.";
  if (low) return "Negative semidefinite: the form is never positive, and it is 0 on a line.";
  return "The form is 0 for every x. It is both positive and negative semidefinite.";
}

export const quadraticForm: Figure<{ A: Rows }> = (host, given) => {
  const [[a, b], [, d]] = given.A;
  const card = new Card(
    host,
    given,
    frame("The surface of the form over the unit disc, and its axes"),
  );
  const first = principal(a, b, d);
  const around = (first.tilt * 180) / Math.PI + (first.tilt > 0 ? -60 : 60);
  const scene = new Scene(card.plane, [5 * Math.round(around / 5), first.high > 0 ? 25 : 20]);
  const root = Math.round(Math.sqrt(Math.max(0, a * d)));
  const sliders = [
    slider(card, "a₁₁", a, d ? [(b * b) / d] : []),
    slider(card, "a₁₂ and a₂₁", b, [root, -root]),
    slider(card, "a₂₂", d, a ? [(b * b) / a] : []),
  ] as const;
  card.show(() => {
    const [a, b, d] = [sliders[0](), sliders[1](), sliders[2]()];
    const { high, low, tilt } = principal(a, b, d);
    const tallest = Math.max(first.high, -first.low, high, -low) || 1;
    /** The point of the surface at this distance, and at this angle from the first axis. */
    const at = (radius: number, angle: number): Triple => [
      radius * Math.cos(tilt + angle),
      radius * Math.sin(tilt + angle),
      (radius ** 2 * (high * Math.cos(angle) ** 2 + low * Math.sin(angle) ** 2)) / tallest,
    ];
    const level = high * low < 0 ? Math.atan(Math.sqrt(-high / low)) : 0;
    const angles = [
      ...range(25).map((i) => (i * Math.PI) / 12),
      ...[level, Math.PI - level, Math.PI + level, 2 * Math.PI - level],
    ].sort((x, y) => x - y);
    const axes = [
      { angle: 0, value: high, colour: "one", name: "λ₁" },
      { angle: Math.PI / 2, value: low, colour: "two", name: "λ₂" },
    ];
    scene.show({ centre: ZERO, radius: 1.45 }, () => {
      scene.floor(["x₁", "x₂", "xᵀAx"]);
      const rim = circle(ZERO, UNITS, 1);
      scene.path([...rim, UNITS[0]], "muted thin", 0);
      // Over a floor, what stands farther back is behind. So the parts are sorted by their feet.
      const parts: [depth: number, draw: () => void][] = [];
      const depth = ([x, y]: Triple) => dot([x, y], scene.eye);
      parts.push([0, () => scene.path([ZERO, [0, 0, 1.45]], "axis", 0)]);
      for (const k of range(RINGS)) {
        const [inner, outer] = [k / RINGS, (k + 1) / RINGS];
        angles.slice(1).forEach((to, i) => {
          const from = angles[i] ?? to;
          const [p, q, r, s] = [at(inner, from), at(outer, from), at(outer, to), at(inner, to)];
          const middle = at((inner + outer) / 2, (from + to) / 2);
          const side = dot(cross(plus(r, p, -1), plus(s, q, -1)), scene.eye) < 0 ? "under" : "";
          const style = `${middle[2] < 0 ? "four" : "three"} tile ${side}`;
          parts.push([depth(middle), () => scene.face([p, q, r, s], style, false)]);
        });
      }
      for (const { angle, value, colour, name } of axes) {
        const along: Triple = [Math.cos(tilt + angle), Math.sin(tilt + angle), 0];
        scene.line(ZERO, along, `${colour} dashed`);
        for (const k of range(4 * RINGS)) {
          const ends = [k, k + 1].map((step) => at(step / (2 * RINGS) - 1, angle));
          const draw = () => scene.path(ends, `${colour} curve`);
          parts.push([Math.max(...ends.map(depth)) + 0.2, draw]);
        }
        const tips = [at(1, angle), at(-1, angle)];
        tips.forEach((tip, i) => {
          const draw = () => {
            scene.path([scaled(1 - 2 * i, along), tip], `${colour} drop`);
            scene.dot(tip, `${colour} solid`);
          };
          parts.push([depth(tip) + 0.2, draw]);
        });
        scene.label(tips, `${name} = ${rounded(value)}`, `${colour} words`);
      }
      for (const [, draw] of parts.sort(([x], [y]) => x - y)) draw();
    });
    const axis = (angle: number) =>
      high === low ? "any direction" : pair([Math.cos(tilt + angle), Math.sin(tilt + angle)]);
    return [
      ["xᵀAx", terms([a, "x₁²"], [2 * b, "x₁x₂"], [d, "x₂²"])],
      ...axes.flatMap(({ angle, value, colour, name }) => [
        [`eigenvalue ${name}`, rounded(value), colour] as const,
        [`axis of ${name}`, axis(angle), colour] as const,
      ]),
      kind(high, low),
    ];
  });
};
