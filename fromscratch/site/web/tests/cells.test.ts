import assert from "node:assert/strict";
import { test } from "node:test";
import { editorShows, ready, runCell, useSite, write } from "./harness";

const site = useSite();
const PAGE = "chapters/01_vectors.html";
const SECOND = '.cell[aria-label="Cell 2"]';

test("cells are edited, share their variables, and are reset", async () => {
  const page = await site.open(PAGE);
  const cell = page.locator(SECOND);
  const before = await cell.innerText();
  await runCell(page, 2, "v = Vector(3, 4)");
  assert.equal(await runCell(page, 3, "v.norm()"), "5.0\n");

  await write(page, "v = Vector(5, 12)", SECOND);
  assert.equal(await runCell(page, 3), "13.0\n", "an edited cell above runs first");

  const failure = await runCell(page, 3, "x = 1\nx / 0");
  assert.match(failure, /"cell 3", line 2.*x \/ 0.*ZeroDivisionError/s);
  assert.doesNotMatch(failure, /site-packages/);

  await cell.getByRole("button", { name: "Reset" }).click();
  const output = await cell.locator(".output").innerText();
  assert.ok(output && before.includes(output));
  await cell.getByRole("button", { name: "Undo reset" }).click();
  await editorShows(page, "Vector(5, 12)");
  await page.reload();
  await editorShows(page, "Vector(5, 12)");
});

test("what code prints stays text, and what it draws is an image", async () => {
  const page = await site.open(PAGE);
  const markup = "<img src=x><b>bold</b></pre>";
  assert.equal(await runCell(page, 2, `print("${markup}")`), `${markup}\n`);
  assert.match(await runCell(page, 2, `raise ValueError("${markup}")`), /<b>bold<\/b>/);
  await runCell(page, 2, `for (ax,) in figure("f"): ax.plot([0, 1]); ax.set_title("${markup}")`);
  assert.equal(await page.locator(`${SECOND} .output :is(b, svg)`).count(), 0);
  const image = page.locator(`${SECOND} .output img:visible`);
  assert.ok((await image.getAttribute("alt"))?.includes(markup));
  await image.evaluate((each: HTMLImageElement) => each.decode());
});

test("runaway code is stopped with a message, and the next cell still runs", async () => {
  const page = await site.open(PAGE);
  const cases: [string, RegExp][] = [
    ["while True: print('again')", /Stopped after printing/],
    ["def f(n): return sum(f(n + 1) for _ in [0])\nf(0)", /call itself for ever/],
    [
      "import sys; sys.setrecursionlimit(10**6)\ndef f(n): return sum(map(f, [n]))\nf(0)",
      /call itself for ever/,
    ],
    ["kept = []\nwhile True: kept.append(bytearray(10**6))", /ran out of memory/],
    ["[0] * 10**9", /ran out of memory/],
    ["input()", /no keyboard/],
    ["raise SystemExit", /SystemExit/],
  ];
  for (const [code, message] of cases) assert.match(await runCell(page, 2, code), message);
  assert.equal(await runCell(page, 2, "Vector(1) + 1"), "Vector(2)\n");
});

test("an endless loop is stopped by the button or by the clock, and nothing is lost", async () => {
  const context = await site.visitor();
  await context.clock.install();
  const page = await site.open(PAGE, context);
  await runCell(page, 2, "kept = 42");
  const output = page.locator('.cell[aria-label="Cell 3"] .output');
  const stops = [() => page.locator("button.stop").click(), () => page.clock.fastForward(61_000)];
  for (const [i, stop] of stops.entries()) {
    const running = runCell(page, 3, `print("lap", ${i})\nwhile True: pass`);
    await output.getByText(`lap ${i}`).waitFor();
    await stop();
    assert.match(await running, i ? /Stopped after 60 seconds/ : /Stopped\./);
  }
  await editorShows(page, "while True: pass");
  assert.equal(await runCell(page, 3, "kept"), "42\n");
});

test("a failed download gets a message and a retry", async () => {
  const page = await site.open(PAGE);
  const faults: (typeof site.host.tamper)[] = [
    (path, body) => (path.includes("worker") ? undefined : body),
    (path, body) => (path.includes("/python") ? undefined : body),
    (path, body) => (path.includes("/python") ? body.subarray(0, 100_000) : body),
    (path, body) => (path.includes("/python") ? Buffer.from("<h1>Log in first</h1>") : body),
  ];
  for (const fault of faults) {
    site.host.tamper = fault;
    await runCell(page, 2);
    assert.match(await page.locator(".failure").innerText(), /could not be downloaded/);
  }
  site.host.tamper = undefined;
  await page.getByRole("button", { name: "Try again" }).click();
  await page.locator(`${SECOND} .status`, { hasText: "Done." }).waitFor();
});

test("so does a failed download of the editor", async () => {
  const page = await site.open(PAGE);
  site.host.tamper = (path, body) => (path.includes("editor") ? undefined : body);
  await page.locator(SECOND).getByRole("button", { name: "Edit" }).click();
  await page.locator(".failure").waitFor();
  site.host.tamper = undefined;
  await Promise.all([page.waitForEvent("load"), page.getByText("Try again").click()]);
  await ready(page);
  await page.locator(SECOND).getByRole("button", { name: "Edit" }).click();
  await page.locator(".cm-content").waitFor();
});

test("an edit is kept when a rebuilt site has changed its cell", async () => {
  const page = await site.open(PAGE);
  await page.locator(SECOND).getByRole("button", { name: "Edit" }).click();
  await write(page, "mine = 1");
  site.host.tamper = (path, body) =>
    path === PAGE ? Buffer.from(String(body).replaceAll('data-cell="', 'data-cell="0')) : body;
  await page.reload();
  await page.getByText("This chapter has changed").click();
  assert.equal(await page.locator("#orphans pre").innerText(), "mine = 1");
});
