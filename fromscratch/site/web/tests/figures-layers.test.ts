/** The layers of a network, with numbers that were worked by hand. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, figure, place, reads, rows, slide } from "./figuring";

const [YES, NO] = ["The dashed line separates the classes.", "No line separates the classes."];
const LAMP = {
  X: rows("0 0; 1 0; 0 1; 1 1"),
  labels: ["off", "on", "on", "off"],
  weights: [rows("3 -1; -2 2")],
  biases: [[-1, -1]],
  activation: "ReLU",
};

test("a layer multiplies a row by W, adds b and bends, and only the bend separates", async () => {
  await place("layers", LAMP);
  await reads("layer 1 not begun", "■ on: (1, 0) is now at (1, 0)", NO);
  await slide(0, 4);
  await reads("layer 1 multiply by W", "■ on: (1, 0) is now at (3, −1)", NO);
  await slide(0, 4);
  await reads("layer 1 add b", "■ on: (1, 0) is now at (2, −2)", NO);
  await slide(0, 4);
  await reads("layer 1 bend with ReLU", "■ on: (1, 0) is now at (2, 0)", YES);
  await choose("none");
  await reads("layer 1 no bend", "■ on: (1, 0) is now at (2, −2)", "thick curve none", NO);
});

test("two arches need both layers, and their boundary ends straight", async () => {
  await place("layers", {
    X: rows("-.5 -.5; -.25 0; 0 .25; .25 0; .5 -.5; -1 -.25; -.75 .5; 0 1; .75 .5; 1 -.25"),
    labels: [..."aaaaabbbbb"],
    weights: [rows("1 -1; 0.5 0.5"), rows("3 0; 0 2")],
    biases: rows("0 -0.5; -1.5 0"),
    activation: "tanh",
  });
  /** How far the boundary is from the line through its leftmost and rightmost points, in pixels. */
  const bentBy = () =>
    figure.locator(".heavy").evaluateAll((pieces: SVGPolylineElement[]) => {
      const all = pieces.flatMap(({ points }) => Array.from(points)).sort((p, q) => p.x - q.x);
      const [p, q] = [all[0], all.at(-1)] as [DOMPoint, DOMPoint];
      const off = ({ x, y }: DOMPoint) => (x - p.x) * (q.y - p.y) - (y - p.y) * (q.x - p.x);
      return Math.max(...all.map(off).map(Math.abs)) / Math.hypot(q.x - p.x, q.y - p.y);
    });
  assert.ok((await bentBy()) > 20);
  await slide(0, 12);
  await reads("layer 1 bend with tanh", NO);
  await slide(0, "End");
  await reads("layer 2 bend with tanh", "b (−1.5, 0)", YES);
  assert.ok((await bentBy()) < 1);
});

test("a layer that sends everything to one point keeps the picture's size", async () => {
  await place("layers", { ...LAMP, weights: [rows("0 0; 0 0")] });
  await reads(NO);
  const size = () => figure.locator("svg").getAttribute("viewBox");
  const before = await size();
  await slide(0, "End");
  await reads("■ on: (1, 0) is now at (0, 0)", NO);
  assert.equal(await size(), before);
});
