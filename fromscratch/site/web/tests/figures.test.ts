/** The figures move by mouse, finger and keys, and what their answers claim is true. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { BrowserContextOptions, Locator } from "playwright-core";
import { runCell, useSite } from "./harness";

const site = useSite();

/** Every figure that a page places. */
const PLACED = ["index.html", ...site.pagesIn("chapters")].flatMap((path) => {
  const page = readFileSync(join(site.folder, path), "utf8");
  const names = [...page.matchAll(/data-figure="(\w+)"/g)].map(([, name = ""]) => name);
  return names.map((name, index) => ({ path, name, index }));
});

/** The figure of this kind that comes first in the book, or else the one after `skip` others. */
async function open(name: string, options: BrowserContextOptions = {}, skip = 0): Promise<Locator> {
  const { path, index } = PLACED.filter((each) => each.name === name)[skip] ?? assert.fail(name);
  return (await site.open(path, options)).locator(".explorable").nth(index);
}

async function readout(figure: Locator): Promise<string> {
  return (await figure.locator(".readout p").allTextContents()).join(" | ");
}

/** Moves a handle by so many steps. */
async function nudge(figure: Locator, handle: number, right: number, up: number): Promise<void> {
  const knob = figure.locator(".handle").nth(handle);
  for (let i = 0; i < Math.abs(right); i++)
    await knob.press(right > 0 ? "ArrowRight" : "ArrowLeft");
  for (let i = 0; i < Math.abs(up); i++) await knob.press(up > 0 ? "ArrowUp" : "ArrowDown");
}

async function slide(figure: Locator, slider: number, to: string): Promise<void> {
  const input = figure.locator("input").nth(slider);
  await input.press("Home");
  const notches = Number(await input.getAttribute("max"));
  for (let i = 0; i < notches && (await input.getAttribute("aria-valuetext")) !== to; i++) {
    await input.press("ArrowRight");
  }
  assert.equal(await input.getAttribute("aria-valuetext"), to);
}

async function middleOf(knob: Locator): Promise<{ x: number; y: number }> {
  await knob.evaluate((element) =>
    element.scrollIntoView({ block: "center", behavior: "instant" }),
  );
  const box = (await knob.boundingBox()) ?? assert.fail("The handle is not shown.");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

for (const { path, name, index } of PLACED.filter((each) => each.name !== "lesson")) {
  test(`${name} in ${path} asks its question, and follows the mouse`, async () => {
    const figure = (await site.open(path)).locator(".explorable").nth(index);
    const before = await figure.locator(".handle").first().getAttribute("aria-valuetext");
    assert.match(await figure.locator("figcaption").innerText(), /^Try it\. \w.{30}/);
    const { x, y } = await middleOf(figure.locator(".handle").first());
    const { mouse } = figure.page();
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x + 60, y - 60);
    await mouse.up();
    assert.notEqual(await figure.locator(".handle").first().getAttribute("aria-valuetext"), before);
    assert.doesNotMatch(await figure.innerHTML(), /NaN|undefined/);
  });
}

test("of two near handles, the nearer one is grabbed", async () => {
  const figure = await open("overfitting", { viewport: { width: 375, height: 700 } });
  const [under, over] = [figure.locator(".handle").nth(2), figure.locator(".handle").nth(3)];
  const places = () =>
    Promise.all([under, over].map((knob) => knob.getAttribute("aria-valuetext")));
  const [before, { x, y }] = [await places(), await middleOf(under)];
  const page = figure.page();
  const onTop = await page.evaluate(
    ([x = 0, y = 0]) => document.elementFromPoint(x, y)?.ariaLabel,
    [x + 8, y],
  );
  assert.match(onTop ?? "", /point 4/);
  await page.mouse.move(x + 8, y);
  await page.mouse.down();
  await page.mouse.move(x + 8, y - 40);
  await page.mouse.up();
  const after = await places();
  assert.deepEqual([after[0] !== before[0], after[1]], [true, before[1]]);
});

test("a cell places a figure with its own numbers and words", async () => {
  const page = await site.open("chapters/06_linear_systems.html");
  const code = 'explore("lines", A=[[0.3, 0.7], [9, -1]], b=[11, 40], question="<b>Where?</b>")';
  await runCell(page, 2, code);
  const figure = page.locator(".explorable").first();
  await figure.getByText("<b>Where?</b>").waitFor();
  assert.match(await readout(figure), /3x \+ 7y = 110 .* 9x − y = 40 .*\(5.91, 13.18\)/);
  assert.equal(await figure.locator("details").count(), 0);
  assert.match(await runCell(page, 2, code.replace("lines", "line")), /no figure 'line'/);
});

test("a finger drags a handle, and not the page", async () => {
  const figure = await open("map", { hasTouch: true, viewport: { width: 375, height: 700 } });
  const page = figure.page();
  const { x, y } = await middleOf(figure.locator(".handle").first());
  const scrolled = await page.evaluate(() => scrollY);
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  for (const rise of [30, 60, 300]) {
    const touchPoints = [{ x, y: y - rise }];
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await figure.getByText("(2, 2.75)").waitFor();
  assert.equal(await page.evaluate(() => scrollY), scrolled);
});

test("the front page counts the lesson's steps", async () => {
  const figure = await open("lesson");
  await figure.locator(".count.three").nth(1).waitFor();
  assert.deepEqual(await figure.locator(".count").allTextContents(), ["294,203 steps", "31 steps"]);
});

test("descent agrees with the chapters at each scaling", async () => {
  const figure = await open("descent");
  const cases = [
    ["raw features", "0.00013", /after 2\d\d,\d{3} steps/],
    ["raw features", "0.00015", /diverges/],
    ["centred", "0.001", /after 3,390 steps/],
    ["centred", "0.0015", /after 2,259 steps/],
    ["centred", "0.002", /diverges/],
    ["min-max", "0.1", /after 278 steps/],
    ["min-max", "0.5", /after 54 steps/],
    ["min-max", "0.7", /diverges/],
    ["z-scores", "0.5", /after 2 steps/],
    ["z-scores", "0.95", /after 524 steps/],
    ["z-scores", "1", /diverges/],
  ] as const;
  for (const [scaling, rate, verdict] of cases) {
    await figure.locator("select").selectOption(scaling);
    await slide(figure, 0, rate);
    assert.match(await readout(figure), verdict);
  }
  assert.match(
    (await figure.locator("details p").textContent()) ?? "",
    /min-max wins: 54 steps at the rate 0.5. .* 524 steps at 0.95, .* 2,259 steps at 0.0015/,
  );
});

test("the span reaches b, until it is a line", async () => {
  const figure = await open("span");
  await slide(figure, 0, "1");
  await slide(figure, 1, "2");
  assert.match(await readout(figure), /whole plane. You have reached b/);
  await nudge(figure, 1, 0, -3);
  assert.match(await readout(figure), /The span is a line\.$/);
});

test("sliding a column keeps the determinant, and crossing the other changes its sign", async () => {
  const figure = await open("map", {}, 1);
  await nudge(figure, 1, 3, 0);
  assert.match(await readout(figure), /determinant 6 /);
  await nudge(figure, 1, 0, -8);
  assert.match(await readout(figure), /determinant 0 .*no inverse/);
  await nudge(figure, 1, 0, -2);
  assert.match(await readout(figure), /determinant −1.5 .*mirrored/);
});

test("eigenvectors are found where the answer says", async () => {
  const figure = await open("eigenvectors");
  await nudge(figure, 0, 0, 1);
  await nudge(figure, 0, 0, -9);
  assert.match(await readout(figure), /eigenvalues found 2, −1 /);
  await figure.locator("select").selectOption("2 1; 1 2");
  await nudge(figure, 0, 0, 12);
  assert.match(await readout(figure), /eigenvalues found 1, 3 /);
});

test("the same kind of figure serves the shear, the turn and the identity", async () => {
  const figure = await open("eigenvectors", {}, 1);
  const lines = [];
  for (const matrix of ["1 1; 0 1", "0 −1; 1 0", "1 0; 0 1"]) {
    await figure.locator("select").selectOption(matrix);
    await nudge(figure, 0, 0, -3);
    await nudge(figure, 0, 0, 3);
    lines.push(await figure.locator(".wide").count());
  }
  assert.deepEqual(lines, [1, 0, 4]);
});

test("two lines meet once, never or everywhere", async () => {
  const figure = await open("lines");
  assert.match(await readout(figure), /2x \+ y = 8 .* x \+ 3y = 9 .*\(3, 2\)/);
  // The first line is held at (2, 4) and (5, −2), and the second at (−3, 4) and (3, 2).
  await nudge(figure, 3, -5, 0);
  assert.match(await readout(figure), /No solution/);
  await nudge(figure, 2, 5, 0);
  await nudge(figure, 3, 5, 0);
  assert.match(await readout(figure), /Every point/);
});

test("a projection ignores a move at a right angle", async () => {
  const figure = await open("projection");
  await nudge(figure, 1, 1, -2);
  assert.match(await readout(figure), /p \(2, 1\) \| v − p \(−0.5, 1\) \| u · \(v − p\) 0/);
});

test("the best line can be reached", async () => {
  const figure = await open("residuals");
  await nudge(figure, 0, 0, -100);
  await nudge(figure, 1, 0, 100);
  assert.match(await readout(figure), /y = −1 \+ 2.5x .* least possible 0.5 \| You are within 1%/);
});

test("an outlier's z-score stays below 3", async () => {
  const figure = await open("outlier");
  for (let i = 0; i < 20; i++) await figure.locator(".handle").press("Shift+ArrowRight");
  assert.match(await readout(figure), /its z-score 2\.99\d .* min-max 0\.07/);
});

test("validation chooses degree 4, while the training error falls to 0", async () => {
  const figure = await open("overfitting");
  const [training, validation]: [number[], number[]] = [[], []];
  await slide(figure, 0, "0");
  for (let degree = 0; degree <= 11; degree++) {
    const errors = await figure.locator(".readout .value").allTextContents();
    training.push(Number(errors[0]));
    validation.push(Number(errors[1]));
    await figure.locator("input").press("ArrowRight");
  }
  assert.deepEqual(
    training,
    training.toSorted((a, b) => b - a),
  );
  assert.deepEqual([training[11], validation.indexOf(Math.min(...validation))], [0, 4]);
  assert.deepEqual([validation[4], validation[11]], [0.65, 4.26], "as in the chapter's table");
});
