/** The figures move by mouse, finger and keys, and what their answers claim is true. */

import assert from "node:assert/strict";
import { test } from "node:test";
import type { BrowserContextOptions, Locator } from "playwright-core";
import placement from "../src/figures/placement.json";
import { useSite } from "./harness";

const site = useSite();

async function open(name: string, options: BrowserContextOptions = {}): Promise<Locator> {
  const chapter = placement.find((each) => each.name === name)?.chapter;
  const page = await site.open(chapter ? `chapters/${chapter}.html` : "index.html", options);
  return page.locator(`[data-figure="${name}"]`);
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

for (const { name, after } of placement) {
  test(`${name} stands under its heading, and follows the mouse`, async () => {
    const figure = await open(name);
    const before = await figure.locator(".handle").first().getAttribute("aria-valuetext");
    assert.equal(await figure.locator("xpath=preceding::h2[1]").innerText(), after);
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
    ["min-max", "0.1", /after 278 steps/],
    ["z-scores", "0.5", /after 2 steps/],
    ["z-scores", "0.95", /after 524 steps/],
    ["z-scores", "1", /diverges/],
  ] as const;
  for (const [scaling, rate, verdict] of cases) {
    await figure.locator("select").selectOption(scaling);
    await slide(figure, 0, rate);
    assert.match(await readout(figure), verdict);
  }
});

test("the span reaches the ring, until it is a line", async () => {
  const figure = await open("span");
  await slide(figure, 0, "2");
  await slide(figure, 1, "−1");
  assert.match(await readout(figure), /whole plane. You are on the ring/);
  await nudge(figure, 1, 0, 3);
  assert.match(await readout(figure), /The span is a line\.$/);
});

test("sliding a column keeps the determinant, and crossing the other changes its sign", async () => {
  const figure = await open("determinant");
  await nudge(figure, 1, 3, 0);
  assert.match(await readout(figure), /determinant 3 /);
  await nudge(figure, 1, 0, -6);
  assert.match(await readout(figure), /determinant 0 .*no inverse/);
  await nudge(figure, 1, 0, -2);
  assert.match(await readout(figure), /determinant −1 .*mirrored/);
});

test("eigenvectors are found where the answer says", async () => {
  const figure = await open("eigenvectors");
  await nudge(figure, 0, -2, 4);
  await nudge(figure, 0, 0, -8);
  assert.match(await readout(figure), /eigenvalues found 3, 1 /);
  await figure.locator("select").selectOption("1 1; 2 0");
  await nudge(figure, 0, 0, -4);
  await nudge(figure, 0, 0, 12);
  assert.match(await readout(figure), /eigenvalues found −1, 2 /);
});

test("two lines meet once, never or everywhere", async () => {
  const figure = await open("lines");
  assert.match(await readout(figure), /x − 2y = −1 .* x \+ y = 2 .*\(1, 1\)/);
  await nudge(figure, 2, 0, -6);
  assert.match(await readout(figure), /No solution/);
  await nudge(figure, 2, 0, 3);
  await nudge(figure, 3, 0, 3);
  assert.match(await readout(figure), /Every point/);
});

test("a projection ignores a move at a right angle", async () => {
  const figure = await open("projection");
  await nudge(figure, 1, 1, -2);
  assert.match(await readout(figure), /p \(2, 1\) \| v − p \(−0.5, 1\) \| u · \(v − p\) 0/);
});

test("the best line can be reached", async () => {
  const figure = await open("residuals");
  await nudge(figure, 0, 0, -53);
  await nudge(figure, 1, 0, 56);
  assert.match(await readout(figure), /least possible 0.606 \| You are within 1%/);
});

test("an outlier's z-score stays below 3", async () => {
  const figure = await open("outlier");
  for (let i = 0; i < 20; i++) await figure.locator(".handle").press("Shift+ArrowRight");
  assert.match(await readout(figure), /its z-score 2\.99\d .* min-max 0\.07/);
});

test("validation chooses degree 3, while the training error falls to 0", async () => {
  const figure = await open("overfitting");
  const [training, validation]: [number[], number[]] = [[], []];
  await slide(figure, 0, "0");
  for (let degree = 0; degree <= 8; degree++) {
    const errors = await figure.locator(".readout .value").allTextContents();
    training.push(Number(errors[0]));
    validation.push(Number(errors[1]));
    await figure.locator("input").press("ArrowRight");
  }
  assert.deepEqual(
    training,
    training.toSorted((a, b) => b - a),
  );
  assert.deepEqual([training[8], validation.indexOf(Math.min(...validation))], [0, 3]);
});
