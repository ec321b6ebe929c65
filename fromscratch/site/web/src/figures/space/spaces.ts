/** The inputs of a matrix beside its outputs. */

import { element } from "../../dom";
import { Card, type Figure } from "../card";
import { dot } from "../maths";
import { Plane } from "../plane";
import { denominator, INDEX, listed, SHAPES, slider } from "./numbers";
import { frame, grown, Scene } from "./scene";
import {
  basisOf,
  type Cube,
  complement,
  distance,
  norm,
  normalsOf,
  plus,
  projected,
  scaled,
  TINY,
  type Triple,
  three,
  transposed,
  ZERO,
} from "./triples";
import { bestView } from "./view";

export const spaces: Figure<{ A: Cube }> = (host, given) => {
  const { A } = given;
  const [rows, nulls, columns] = [basisOf(A), complement(A), basisOf(transposed(A))];
  const times = (x: Triple) => three((i) => dot(A[i], x));
  const card = new Card(host, given, frame("x, with the null space and the row space", 330));
  const second = new Plane(frame("Ax, with the column space", 330));
  const both = element("div", { class: "two-spaces" });
  card.plane.element.replaceWith(both);
  both.append(card.plane.element, second.element);

  const start: Triple = norm(times([1, 1, 1])) < TINY ? [1, 0, 0] : [1, 1, 1];
  const lines = [rows, nulls].filter((basis) => basis.length === 1).flat();
  const inputs = new Scene(card.plane, bestView(lines, [start, ...lines]));
  const outputs = new Scene(second, bestView(normalsOf(columns), [times(start)]));
  const reach = lines.flatMap(whole).flatMap((entry) => [entry, -entry]);
  const sliders = three((i) => slider(card, `x${INDEX[i]}`, start[i], reach));
  const radius = 1.4 * Math.max(norm(times(start)), ...transposed(A).map(norm)) || 3;
  card.show(() => {
    const x = three((i) => sliders[i]());
    const [image, part] = [times(x), projected(x, rows)];
    const rest = plus(x, part, -1);
    inputs.show(grown({ centre: ZERO, radius: 3 }, [x]), () => {
      inputs.floor(["x₁", "x₂", "x₃"]);
      inputs.subspace(rows, "one", "row space");
      inputs.subspace(nulls, "two", "null space");
      if (norm(part) > TINY && norm(rest) > TINY) {
        inputs.path([part, x], "two dashed");
        inputs.path([rest, x], "one dashed");
        inputs.dot(part, "one solid", 3);
        inputs.dot(rest, "two solid", 3);
        inputs.corner(ZERO, part, rest);
      }
      inputs.arrow(x, "four heavy", "x");
      card.plane.text([-190, 150], "Inputs", "ink words start");
    });
    outputs.show(grown({ centre: ZERO, radius }, [image]), () => {
      outputs.floor(["y₁", "y₂", "y₃"]);
      outputs.subspace(columns, "three", "column space");
      outputs.arrow(image, "four heavy", "Ax");
      second.text([-190, 150], "Outputs", "ink words start");
    });
    let verdict = "Ax depends only on the part of x that is in the row space.";
    if (distance(x, part) < TINY) verdict = "This x is in the row space.";
    if (norm(part) < TINY) verdict = "This x is in the null space: Ax = 0.";
    return [
      ["x", listed(x), "four"],
      ["Ax", listed(image), "four"],
      ["null space", SHAPES[nulls.length] ?? "", "two"],
      ["row space", SHAPES[rows.length] ?? "", "one"],
      ["column space", SHAPES[columns.length] ?? "", "three"],
      `The rank is ${rows.length}. ${verdict}`,
    ];
  });
};

/** The entries of the shortest whole vector in this direction, if a slider can hold them. */
function whole(direction: Triple): number[] {
  const v = scaled(1 / Math.max(...direction.map(Math.abs)), direction);
  const factor = denominator(v) ?? Infinity;
  return factor <= 50 ? v.map((entry) => Math.round(factor * entry)) : [];
}
