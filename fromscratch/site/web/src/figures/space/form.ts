/** A quadratic form, as a surface. It is cut off at one height, so a bowl has a level rim. */

import { Card, type Figure } from "../card";
import { dot, pair, type Rows, range, terms } from "../maths";
import { rounded, slider } from "./numbers";
import { frame, Scene } from "./scene";
import { combination, cross, plus, TINY, type Triple, UNITS, ZERO } from "./triples";

/** The lines of the mesh along each axis, as shares of the way to the rim. */
const MESH = range(15).map((i) => i / 7 - 1);
const STEPS = MESH.slice(1).map((to, i) => [MESH[i] ?? to, to] as const);
/** How high the cut is drawn. The floor that is used reaches 1 along each axis, or less. */
const TALL = 0.9;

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
  const card = new Card(host, given, frame("The surface of the form, and its axes"));
  const first = principal(a, b, d);
  // Look nearly along the second axis, but not along an axis of the floor.
  const seenFrom = (offset: number) =>
    (first.tilt * 180) / Math.PI - offset * (first.tilt > 0 ? 1 : -1);
  const around = [65, 50].map(seenFrom).find((angle) => Math.abs((Math.abs(angle) % 90) - 45) < 37);
  const scene = new Scene(card.plane, [Math.round(around ?? 30), 25]);
  const root = Math.round(Math.sqrt(Math.max(0, a * d)));
  const sliders = [
    slider(card, "a₁₁", a, d ? [(b * b) / d] : []),
    slider(card, "a₁₂ and a₂₁", b, [root, -root]),
    slider(card, "a₂₂", d, a ? [(b * b) / a] : []),
  ] as const;
  card.show(() => {
    const [a, b, d] = [sliders[0](), sliders[1](), sliders[2]()];
    const { high, low, tilt } = principal(a, b, d);
    const sizes = [Math.abs(high), Math.abs(low)] as const;
    const isBowl = high * low > 0;
    const cut = Math.max(Math.min(...sizes), Math.max(...sizes) / (isBowl ? 40 : 4)) || 1;
    const direction = (angle: number): Triple => [
      Math.cos(tilt + angle),
      Math.sin(tilt + angle),
      0,
    ];
    const directions = [direction(0), direction(Math.PI / 2), UNITS[2]] as const;
    /** A bowl stands over an ellipse. A saddle or a trough is clearer over a rectangle. */
    const at = (u: number, v: number): Triple => {
      const round = (other: number) => (isBowl ? Math.sqrt(1 - other ** 2 / 2) : 0.85);
      const y1 = (u * round(v)) / Math.sqrt(Math.max(1, sizes[0] / cut));
      const y2 = (v * round(u)) / Math.sqrt(Math.max(1, sizes[1] / cut));
      return combination([y1, y2, (TALL * (high * y1 ** 2 + low * y2 ** 2)) / cut], directions);
    };
    const [top, bottom] = [Math.max(0, at(1, 0)[2]), Math.min(0, at(0, 1)[2])];
    const axes = [
      { along: directions[0], on: (t: number) => at(t, 0), value: high, colour: "one", name: "λ₁" },
      { along: directions[1], on: (t: number) => at(0, t), value: low, colour: "two", name: "λ₂" },
    ];
    scene.show({ centre: [0, 0, (top + bottom) / 2.5], radius: 1.3 }, () => {
      scene.floor(["x₁", "x₂", "xᵀAx"]);
      card.plane.text([-192, 172], "Heights are scaled", "caption start");
      // Over a floor, what stands farther back is behind. So the parts are sorted by their feet.
      const parts: [depth: number, draw: () => void][] = [];
      const depth = ([x, y]: Triple) => dot([x, y], scene.eye);
      parts.push([0, () => scene.path([ZERO, [0, 0, top]], "axis", 0)]);
      for (const [u, U] of STEPS) {
        for (const [v, V] of STEPS) {
          const [p, q, r, s] = [at(u, v), at(U, v), at(U, V), at(u, V)];
          const side = dot(cross(plus(r, p, -1), plus(s, q, -1)), scene.eye) < 0 ? "under" : "";
          const style = (part: Triple[]) =>
            `${part.some((corner) => corner[2] < -TINY) ? "four" : "three"} patch ${side}`;
          parts.push([depth(plus(p, r)) / 2, () => scene.face([p, q, r, s], style, false)]);
        }
      }
      for (const { along, on, value, colour, name } of axes) {
        scene.line(ZERO, along, `${colour} dashed`);
        for (const ends of STEPS.map((step) => step.map(on))) {
          parts.push([
            Math.max(...ends.map(depth)) + 0.1,
            () => scene.path(ends, `${colour} curve`),
          ]);
        }
        const tips = [on(1), on(-1)];
        for (const tip of tips) parts.push([depth(tip) + 0.1, () => scene.drop(tip, colour)]);
        scene.label(tips, `${name} = ${rounded(value)}`, `${colour} words`);
      }
      for (const [, draw] of parts.sort(([x], [y]) => x - y)) draw();
    });
    return [
      ["xᵀAx", terms([a, "x₁²"], [2 * b, "x₁x₂"], [d, "x₂²"])],
      ...axes.flatMap(({ along: [x, y], value, colour, name }) => [
        [`eigenvalue ${name}`, rounded(value), colour] as const,
        [`axis of ${name}`, high === low ? "any direction" : pair([x, y]), colour] as const,
      ]),
      kind(high, low),
    ];
  });
};
