/** Handles follow a mouse, a finger and the keys, and a screen reader can name every control. */

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { figure, handle, nudge, page, place, reads, rows } from "./figuring";

const placeOf = (index: number) => handle(index).getAttribute("aria-valuetext");

async function middleOf(index: number): Promise<{ x: number; y: number }> {
  const box = (await handle(index).boundingBox()) ?? assert.fail("The handle is not shown.");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test("a finger turns a handle on its circle, and does not scroll the page", async () => {
  await place("ellipse", { A: rows("2 0; 0 1") });
  const start = await middleOf(0);
  const circle = await figure.locator(".tinted").first().boundingBox();
  const x = circle ? circle.x + circle.width / 2 : assert.fail("The circle is not shown.");
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  for (const rise of [30, 60, 130]) {
    const touchPoints = [{ x, y: start.y - rise }];
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await reads("v, at 90° (0, 1)", "length of Av 1");
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("of two near handles, the mouse grabs the nearer one, which stays in the picture", async () => {
  await place("dot", { v: [1, 1], w: [1.75, 1] });
  const { x, y } = await middleOf(0);
  const onTop = await page.evaluate(({ x, y }) => document.elementFromPoint(x + 2, y)?.ariaLabel, {
    x,
    y,
  });
  assert.match(onTop ?? "", /tip of w/);
  await page.mouse.move(x + 2, y);
  await page.mouse.down();
  await page.mouse.move(x, 0);
  await page.mouse.up();
  assert.deepEqual([await placeOf(0), await placeOf(1)], ["(1, 5)", "(1.75, 1)"]);
});

test("a key moves one coordinate, and the given numbers can be had again", async () => {
  await place("dot", { v: [0.3, 0.125], w: [1, 1] });
  await nudge(0, 1);
  assert.equal(await placeOf(0), "(0.5, 0.125)");
  await figure.getByRole("button", { name: "Start again" }).press("Enter");
  assert.equal(await placeOf(0), "(0.3, 0.125)");
  assert.equal(await figure.locator(":focus").textContent(), "Start again");
});

test("names stay text, and axe finds no fault in either theme", async () => {
  await page.evaluate(axe.source);
  const samples = {
    compose: { A: rows("0 -1; 1 0"), B: rows("1 1; 0 1") },
    ellipse: { A: rows("1 2; 2 1") },
    boundary: {
      X: rows("0 0; 0 2; 2 0; 2 2"),
      labels: ["<i>a", "b", "b", "b"],
      axes: ["<i>x", "y"],
    },
  };
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    for (const [name, numbers] of Object.entries(samples)) {
      await place(name, numbers);
      const { violations } = await page.evaluate<axe.AxeResults>('axe.run(".explorable")');
      assert.deepEqual(
        violations.map(({ id }) => `${name}: ${id}`),
        [],
      );
      assert.equal(await figure.locator("i").count(), 0);
    }
  }
});
