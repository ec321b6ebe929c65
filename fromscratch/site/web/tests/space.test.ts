/** The figures in space, mounted with their own numbers. These tests need no built site. */

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import type { Locator } from "playwright-core";
import { figure, page, place, rows } from "./figuring";

const knob = figure.locator(".turn").first();

/** Moves the sliders to the stops with these texts, and returns the readout. */
async function readout(...stops: string[]): Promise<string> {
  const { reached, text, markup } = await figure.evaluate((host, stops) => {
    const inputs = [...host.querySelectorAll("input")].slice(0, stops.length);
    for (const [i, input] of inputs.entries()) {
      for (let at = 0; at <= Number(input.max) && input.ariaValueText !== stops[i]; at++) {
        input.valueAsNumber = at;
        input.dispatchEvent(new Event("input"));
      }
    }
    const text = [...host.querySelectorAll(".readout p")].map((line) => line.textContent);
    return { reached: inputs.map((input) => input.ariaValueText), text, markup: host.innerHTML };
  }, stops);
  assert.deepEqual(reached, stops);
  assert.doesNotMatch(markup, /NaN|undefined|Infinity/);
  return text.join(" | ");
}

test("a span has its dimension, and b is reached only if it is in the span", async () => {
  await place("span_in_space", { vectors: rows("1 2 1; 1 1 3; 3 5 5"), b: [5, 8, 9] });
  assert.match(await readout(), /\(2, 3, 4\) .* from b 7.68 \| The span is a plane.$/);
  assert.match(await readout("3", "2", "0"), /from b 0 \| .* You have reached b/);
  assert.match(await readout("1", "1", "1"), /You have reached b/);
  await place("span_in_space", { vectors: rows("1 0 0; 0 3 0; 0 0 1"), b: [12, 1, -5] });
  assert.match(await readout("12", "1/3", "−5"), /all of space. You have reached b/);
  await place("span_in_space", { vectors: rows("0 0 0; 0.1 0.2 0; 0.3 0.6 0"), b: [1, 2, 2] });
  assert.match(await readout("1", "4", "2"), /from b 2 \| .* a line. No combination is nearer/);
  await place("span_in_space", { vectors: rows("0 0 0"), b: [0, 0, 0] });
  assert.match(await readout(), /just the origin. You have reached b/);
});

test("the error is orthogonal to the plane only at the projection", async () => {
  await place("plane_projection", { v: [1, 1, 1], w: [0, 1, 2], b: [6, 0, 0] });
  assert.match(await readout(), /to b 6.16 \| v · \(b − p\) 0 \| w · \(b − p\) −8 \| Another/);
  assert.match(await readout("5", "−3"), /\(5, 2, −1\) .* 2.45 .* 0 .* 0 \| p is the projection/);
  await place("plane_projection", { v: [1, 0, 1], w: [0, 1, 1], b: [1, 1, 0] });
  assert.match(await readout("1/3", "1/3"), /\(2\/3, 2\/3, −2\/3\) .* p is the projection/);
  await place("plane_projection", { v: [1, 0, 1], w: [0, 1, 1], b: [2, 1, 3] });
  assert.match(await readout("2", "1"), /to b 0 .* its own projection/);
});

test("three planes share a point, a line, a plane or nothing", async () => {
  await place("planes", { A: rows("1 1 1; 2 -1 1; 1 2 -1"), b: [6, 3, 2] });
  assert.match(await readout(), /2x − y \+ z = 3 .* the point \(1, 2, 3\)/);
  assert.match(await readout("1", "0", "0"), /the point \(−1\/7, 3\/7, 5\/7\)/);
  await place("planes", { A: rows("1 1 1; 1 -1 2; 2 0 3"), b: [13, 12, 0.3] });
  assert.match(await readout(), /3z = 0.3 \| No solution: each pair of planes meets in a line/);
  assert.match(await readout("13", "12", "25"), /share a line/);
  await place("planes", { A: rows("1 1 1; 1 -1 0; -2 -2 -2"), b: [1, 0, 4] });
  assert.match(await readout(), /planes 1 and 3 are parallel/);
  assert.match(await readout("−2"), /share a line/);
  await place("planes", { A: rows("0 0 0.1; 0 0 0.2; 0 0 0.3"), b: [1, 2, 3] });
  assert.match(await readout(), /the same plane/);
  assert.match(await readout("1", "2", "0"), /planes 1 and 3 are parallel/);
});

test("the three spaces have the right shapes at every rank", async () => {
  const cases = [
    ["0 0 0; 0 0 0; 0 0 0", 0, "all of space", "just the origin", "(0, 0, 0)"],
    ["1 2 3; 2 4 6; 0 0 0", 1, "a plane", "a line", "(6, 12, 0)"],
    ["1 0 2; 0 1 0; 0 0 3", 3, "just the origin", "all of space", "(3, 1, 3)"],
    ["1 0 -7; 0 2 3; 1 2 -4", 2, "a line", "a plane", "(−6, 5, −1)"],
  ] as const;
  for (const [A, rank, nulls, others, image] of cases) {
    await place("spaces", { A: rows(A) });
    const shapes = `null space ${nulls} | row space ${others} | column space ${others}`;
    const text = await readout();
    assert.ok(text.includes(`Ax ${image} | ${shapes} | The rank is ${rank}.`), text);
  }
  assert.match(await readout("14", "−3", "2"), /Ax \(0, 0, 0\) .* x is in the null space/);
  assert.match(await readout("0", "2", "3"), /Ax \(−21, 13, −8\) .* x is in the row space/);
});

test("the box has the determinant of its columns", async () => {
  await place("box", { A: rows("2 0 1; 1 3 0; 0 1 2") });
  assert.match(await readout(), /a₃ \(1, 0, 2\) \| determinant 13 \| The volume is 13.* right/);
  assert.match(await readout("1", "0", "−2"), /determinant −11 \| The volume is 11.* left/);
  assert.match(await readout("2", "4", "1"), /determinant 0 .* in one plane/);
  await place("box", { A: rows("1 2 3; 1 2 3; 0 0 0") });
  assert.match(await readout(), /determinant 0 .* on one line/);
  await place("box", { A: rows("0 0 0; 0 0 0; 0 0 0") });
  assert.match(await readout(), /determinant 0 .* are zero/);
});

test("a quadratic form has its eigenvalues, its axes and its kind", async () => {
  await place("quadratic_form", { A: rows("5 2; 2 2") });
  assert.match(await readout(), /5x₁² \+ 4x₁x₂ \+ 2x₂² .* 6 .*\(0.89, 0.45\) .* 1 .* Positive def/);
  assert.match(await readout("5", "2", "0.8"), /λ₁ 5.8 .* λ₂ 0 .* Positive semidefinite/);
  assert.match(await readout("1", "2", "−2"), /λ₁ 2 .* λ₂ −3 .* Indefinite/);
  assert.match(await readout("−1", "2", "−4"), /λ₁ 0 .* λ₂ −5 .* Negative semidefinite/);
  assert.match(await readout("−2", "0", "−2"), /any direction \| Negative definite/);
  assert.match(await readout("0", "0", "0"), /0 for every x/);
  await place("quadratic_form", { A: rows("1 0; 0 0.001") });
  assert.match(await readout(), /λ₂ 0.001 .* Positive definite/);
});

test("the nearer of two planes is painted last, from either side", async () => {
  await place("planes", { A: rows("0 0 1; 0 0 1; 0 0 1"), b: [1, 3, 2] });
  const order = () =>
    figure.locator(".sheet").evaluateAll((all) => all.map((sheet) => sheet.classList[0]));
  assert.deepEqual(await order(), ["one", "three", "two"]);
  for (let i = 0; i < 4; i++) await knob.press("Shift+ArrowUp");
  assert.deepEqual(await order(), ["two", "three", "one"]);
});

const picture = (): Locator => figure.locator("svg").first();
const angles = async () =>
  ((await knob.getAttribute("aria-valuetext")) ?? "")
    .replace("−", "-")
    .match(/-?\d+/g)
    ?.map(Number) ?? [];

test("keys and the mouse turn the picture, and Home brings it back", async () => {
  await place("box", { A: rows("2 0 1; 1 3 0; 0 1 2") });
  const [first, [around = 0, above = 0]] = [await picture().innerHTML(), await angles()];
  await knob.press("ArrowLeft");
  await knob.press("ArrowDown");
  assert.deepEqual(await angles(), [(around + 5) % 360, above + 5]);
  assert.notEqual(await picture().innerHTML(), first);
  await knob.press("Home");
  assert.equal(await picture().innerHTML(), first);
  await page.mouse.move(200, 150);
  await page.mouse.down();
  await page.mouse.move(150, 180);
  await page.mouse.up();
  const turned = await angles();
  assert.ok(turned[0] !== around && Number(turned[1]) > above);
  await page.mouse.move(250, 200);
  assert.deepEqual(await angles(), turned);
});

test("a finger turns the picture sideways, and scrolls the page upwards", async () => {
  await place("planes", { A: rows("1 1 1; 2 -1 1; 1 2 -1"), b: [6, 3, 2] });
  const session = await page.context().newCDPSession(page);
  const swipe = async (x: number, y: number, right: number, down: number) => {
    for (const k of [0, 1, 2, 3]) {
      const touchPoints = [{ x: x + k * right, y: y + k * down }];
      const type = k ? "touchMove" : "touchStart";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  const [around, above] = await angles();
  await swipe(100, 200, 30, 0);
  assert.notEqual((await angles())[0], around);
  const { x, y } = (await knob.boundingBox()) ?? assert.fail("The knob is not shown.");
  await swipe(x + 20, y + 20, 0, -30);
  const turned = await angles();
  assert.ok(Number(turned[1]) < Number(above));
  assert.equal(await page.evaluate(() => scrollY), 0);
  await swipe(200, 300, 0, -40);
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(await angles(), turned);
});

test("axe finds no fault in either theme", async () => {
  await page.addScriptTag({ content: axe.source });
  await place("spaces", { A: rows("1 0 1; 0 1 1; 1 1 2") });
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate('axe.run(".explorable").then((all) => all.violations)');
    assert.deepEqual(found, []);
  }
});
