/** Two vectors with their sum, their lengths and the angle between them. */

import { Card, type Figure } from "./card";
import { cross, inner, length, ORIGIN, type Point, plus, turnFrom } from "./maths";
import { about } from "./numerals";
import { holding, stepOn, tip } from "./plane";

function verdict(v: Point, w: Point): string {
  const product = inner(v, w);
  if (length(v) * length(w) === 0) return "A zero vector has no direction, so there is no angle.";
  if (product === 0) return "The dot product is 0: v and w are at a right angle.";
  if (cross(v, w) === 0) return `v and w point ${product > 0 ? "the same way" : "opposite ways"}.`;
  return product > 0
    ? "The dot product is positive: the angle is less than 90°."
    : "The dot product is negative: the angle is more than 90°.";
}

export const dot: Figure<{ v: Point; w: Point }> = (host, given) => {
  const label = "Two vectors, their sum and the angle between them";
  const { frame } = holding(label, [given.v, given.w, plus(given.v, given.w)], 6.5, 1);
  const card = new Card(host, given, frame);
  const { plane } = card;
  const first = card.handle(given.v, tip("v", "one", stepOn(frame.x)));
  const second = card.handle(given.w, tip("w", "two", stepOn(frame.x)));
  card.show(() => {
    const [v, w] = [first.at, second.at];
    const total = plus(v, w);
    plane.path([v, total], "two thin dashed");
    plane.path([w, total], "one thin dashed");
    plane.angle(v, w, "ink");
    plane.arrow(ORIGIN, total, "three", "v + w");
    plane.arrow(ORIGIN, v, "one", "v");
    plane.arrow(ORIGIN, w, "two", "w");
    const sized = (u: Point) => `${about(u)}, length ${about(length(u))}`;
    return [
      ["v", sized(v), "one"],
      ["w", sized(w), "two"],
      ["v + w", sized(total), "three"],
      ["v · w", about(inner(v, w))],
      ["angle", length(v) * length(w) ? `${about(Math.abs(turnFrom(v, w)))}°` : "none"],
      verdict(v, w),
    ];
  });
};
