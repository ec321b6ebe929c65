/** What the figures of vectors and matrices say, against values that were worked out by hand. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, figure, nudge, place, reads, rows, slide } from "./figuring";

test("dot: a right angle, opposite ways, and a zero vector", async () => {
  await place("dot", { v: [3, 0], w: [1, 1] });
  await reads("v · w 3", "angle 45°", "v + w (4, 1), length ≈ 4.123");
  await nudge(1, -4);
  await reads("angle 90°", "The dot product is 0: v and w are at a right angle.");
  await nudge(1, 0, -4);
  await reads("angle none", "A zero vector has no direction, so there is no angle.");
  await nudge(1, -2);
  await reads("v · w −1.5", "angle 180°", "v and w point opposite ways.");
});

test("dot: rounding neither makes a right angle nor hides one", async () => {
  await place("dot", { v: [1, 0], w: [0.000001, 1] });
  await reads("v · w 1×10⁻⁶", "angle ≈ 90°");
  await place("dot", { v: [0.1, 0.3], w: [3, -1] });
  await reads("v · w 0", "angle 90°");
});

test("span: b is reached, until the span is a line", async () => {
  await place("span", { v: [2, 1], w: [-1, 1], b: [0, 3] });
  await slide(1, 2);
  await reads("The span is the whole plane. You have reached b.");
  await nudge(1, 0, -3);
  await reads("The span is a line.");
});

test("lines: they meet once, never or everywhere", async () => {
  await place("lines", { A: rows("2 1; 1 3"), b: [8, 9] });
  await reads("first 2x + y = 8", "second x + 3y = 9", "One solution: (x, y) = (3, 2).");
  // The first line is held at (2, 4) and (5, −2), and the second at (−3, 4) and (3, 2).
  await nudge(3, -5);
  await reads("No solution: the lines are parallel.");
  await nudge(2, 5);
  await nudge(3, 5);
  await reads("Every point of the line is a solution.");
});

test("map: a slide keeps the determinant, and crossing the other column changes its sign", async () => {
  await place("map", { A: rows("3 1; 0 2") });
  await nudge(1, 3);
  await reads("determinant 6");
  await nudge(1, 0, -8);
  await reads("The plane is flattened, so the map has no inverse.");
  await nudge(1, 0, -2);
  await reads("Areas are multiplied by 1.5, and mirrored.");
});

test("compose: a turn and a shear, in both orders", async () => {
  await place("compose", { A: rows("0 -1; 1 0"), B: rows("1 1; 0 1") });
  await reads("AB 0 −1 1 1", "BA 1 −1 1 0", "e₂ is now at (0, 1)");
  await slide(0, 8);
  await reads("e₂ is now at (1, 1)", "B has acted, and A is next. Here AB ≠ BA.");
  await slide(0, "End");
  await reads("e₁ is now at (0, 1)", "e₂ is now at (−1, 1)");
  const outline = (colour: string) => figure.locator(`.${colour}.dashed`).getAttribute("points");
  assert.equal(await figure.locator(".tinted").getAttribute("points"), await outline("three"));
  assert.notEqual(await outline("four"), await outline("three"));
  await choose("first A, then B");
  await reads("e₁ is now at (1, 1)", "First A and then B is the map BA. Here AB ≠ BA.");
  await place("compose", { A: rows("0.1 0.2; 0.3 0.4"), B: rows("0.7 1; 1.5 2.2") });
  await reads("No map has acted yet. Here AB = BA.");
});

test("eigenvectors: both are found, and a turn has none", async () => {
  await place("eigenvectors", { matrices: [rows("2 1; 1 2"), rows("0 -1; 1 0")] });
  await nudge(0, 0, 4);
  await nudge(0, 0, -12);
  await reads("eigenvalues found 3, 1");
  await choose("0 −1; 1 0");
  await reads("eigenvalues found none", "A turns v off its line.");
});

test("basis: coordinates, and columns that are not a basis", async () => {
  await place("basis", { P: rows("2 -1; 1 1"), x: [3, 3] });
  await reads("x in this basis (2, 1)");
  await nudge(2, 0, -8);
  await reads("x (3, 1)", "x ≈ 1.333 p₁ − 0.333 p₂");
  await nudge(1, 0, -6);
  await reads("x in this basis none", "p₁ and p₂ are not a basis. No combination gives x.");
  await nudge(2, -4);
  await reads("p₁ and p₂ are not a basis. Many combinations give x.");
});

test("orbit: Fibonacci numbers, and the golden ratio", async () => {
  await place("orbit", { A: rows("1 1; 1 0"), x: [1, 0] });
  await reads("A³x (3, 2)", "eigenvalues ≈ 1.618 and ≈ −0.618");
  await slide(0, "End");
  await reads("A³⁰x (1346269, 832040)", "last length ratio ≈ 1.618");
  await nudge(0, -4);
  await reads("A start at 0 stays at 0.");
});

test("orbit: complex and repeated eigenvalues, and a start on a shrinking line", async () => {
  await place("orbit", { A: rows("0.6 -0.8; 0.8 0.6"), x: [1, 0] });
  await reads("A³x (−0.936, 0.352)", "eigenvalues 0.6 ± 0.8i", "|λ| 1");
  await place("orbit", { A: rows("1 1; 0 1"), x: [0, 1] });
  await reads("A³x (3, 1)", "eigenvalue, twice 1");
  assert.equal(await figure.locator(".wide").count(), 1);
  await place("orbit", { A: rows("2 0; 0 2"), x: [0, 1] });
  await reads("eigenvalue of every line 2");
  await place("orbit", { A: rows("1.1 1; 1 1.1"), x: [1, -1] });
  await slide(0, "End");
  await reads("A³⁰x (1×10⁻³⁰, −1×10⁻³⁰)", "eigenvalues 2.1 and 0.1");
});

test("flow: cos and sin, cosh and sinh, t times an exponential, and overflow", async () => {
  await place("flow", { A: rows("0 -1; 1 0"), x: [1, 0] });
  await reads("x(1) ≈ (0.54, 0.841)", "Ax ≈ (−0.841, 0.54)", "eigenvalues ±i");
  await place("flow", { A: rows("0 1; 1 0"), x: [1, 0] });
  await reads("x(1) ≈ (1.543, 1.175)");
  await nudge(0, 0, -4);
  await slide(0, "End");
  await reads(
    "x(10) ≈ (4.5×10⁻⁵, −4.5×10⁻⁵)",
    "The start is an eigenvector, so the point stays on its line.",
  );
  await place("flow", { A: rows("-1 1; 0 -1"), x: [0, 2] });
  await reads("x(1) ≈ (0.736, 0.736)");
  await place("flow", { A: rows("50 50; 50 50"), x: [1, 0] });
  await slide(0, "End");
  await reads("x(10) too large to write");
});

test("projection: a move at a right angle changes nothing", async () => {
  await place("projection", { v: [1, 3], u: [4, 2] });
  await nudge(1, 1, -2);
  await reads("p (2, 1)", "v − p (−0.5, 1)", "u · (v − p) 0");
});

test("ellipse: the half axes are the singular values", async () => {
  await place("ellipse", { A: rows("1 2; 2 1") });
  await reads("length of Av ≈ 2.236", "their angle ≈ 36.87°");
  await nudge(0, 45);
  await reads(
    "length of Av 3",
    "their angle 90°",
    "Av and Aw are the half axes. The singular values are σ₁ = 3 and σ₂ = 1.",
  );
  await place("ellipse", { A: rows("1 2; 2 4") });
  await reads("A flattens the circle to a segment.");
  await nudge(0, -27);
  await reads("No whole degree is nearer to the axes. The singular values are σ₁ = 5 and σ₂ = 0.");
  await place("ellipse", { A: rows("3 -4; 4 3") });
  await reads("The image is a circle of radius 5.");
  await place("ellipse", { A: rows("0 0; 0 0") });
  await reads("A sends every vector to 0.", "their angle none");
});

test("chain: it nears the steady state from each start", async () => {
  const chain = { P: rows("0.9 0.2; 0.1 0.8"), states: ["dry", "wet"] };
  await place("chain", { ...chain, x: [0.5, 0.5] });
  await slide(0, -1);
  await reads("dry 0.5 → 0.585", "wet 0.5 → 0.415");
  await choose("all in wet");
  await slide(0, "End");
  await reads("dry 0 → ≈ 0.667", "The next step changes each chance by less than 0.001.");
  await place("chain", { ...chain, x: [2 / 3, 1 / 3] });
  await reads("This start is steady: a step does not change it.");
});

test("curves: the best weights, also among dependent curves", async () => {
  const x = [-1, 0, 1];
  await place("curves", { x, y: [0.3, 0, 0.3], curves: rows("1 1 1; 2 2 2"), names: ["1", "2"] });
  await reads("mean squared error 0.06", "least possible 0.02");
  await slide(0, 4);
  await reads("mean squared error 0.02", "No weights give a smaller error.");
  await place("curves", { x, y: [0.3, 0, -0.3], curves: [[0, 0, 0], x], names: ["0", "x"] });
  await slide(1, -6);
  await reads("mean squared error 0", "The sum equals y at every sample.");
});
