import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator, Page } from "playwright-core";
import {
  CHAPTER,
  editorShows,
  figuresMounted,
  inView,
  PHONE,
  python,
  ready,
  runCell,
  tapAtTheEdge,
  useSite,
  write,
} from "./harness";

const site = useSite();
const SECOND = '.cell[aria-label="Cell 2"]';

function cellOf(page: Page, number: number): Locator {
  return page.locator(`.cell[aria-label="Cell ${number}"]`);
}

function click(cell: Locator, name: string): Promise<void> {
  return cell.getByRole("button", { name, exact: true }).click();
}

test("cells are edited, share their variables, and are reset", async () => {
  const page = await site.open(CHAPTER);
  const cell = page.locator(SECOND);
  const before = await cell.locator(".output").innerHTML();
  await runCell(page, 2, "v = Vector(3, 4)");
  assert.equal(await runCell(page, 3, "v.norm()"), "5.0\n");

  await write(page, "v = Vector(5, 12)", SECOND);
  assert.equal(await runCell(page, 3), "13.0\n", "an edited cell above runs first");

  const failure = await runCell(page, 3, "x = 1\nx / 0");
  assert.match(failure, /"cell 3", line 2.*x \/ 0.*ZeroDivisionError/s);
  assert.doesNotMatch(failure, /site-packages/);

  await cell.getByRole("button", { name: "Reset" }).click();
  await cell.getByText("Your code is kept below.").waitFor();
  assert.match(before, /<img/);
  assert.equal(await cell.locator(".output").innerHTML(), before);
  await page.reload();
  await cell.getByText("Earlier versions").click();
  await cell.getByRole("button", { name: "Restore this version" }).click();
  await editorShows(page, "Vector(5, 12)");
  await page.reload();
  await editorShows(page, "Vector(5, 12)");
});

test("a cell sees neither a later cell, nor its own last run, nor code that was reset", async () => {
  const page = await site.open(CHAPTER);
  const first = "import dataclasses, time\n@dataclasses.dataclass\nclass Flat:\n    area: int";
  const ranAt = await runCell(page, 2, `${first}\nflat = Flat(3)\ntime.time()`);
  await runCell(page, 3, "flat.area *= 2\nflat.area");
  await runCell(page, 4, "flat = 'later'");
  for (let i = 0; i < 2; i++) assert.equal(await runCell(page, 3), "6\n");
  assert.equal(await cellOf(page, 2).locator(".output").textContent(), ranAt, "it ran only once");
  await click(cellOf(page, 2), "Reset");
  assert.match(await runCell(page, 3), /NameError/);
});

test("an output is marked as old for just as long as the code differs", async () => {
  const page = await site.open(CHAPTER);
  const [second, third] = [cellOf(page, 2), cellOf(page, 3)];
  const state = (cell: Locator) => cell.locator(".tools .status, .old, .output").allTextContents();
  await figuresMounted(page);
  const built = [await state(second), await state(third)];
  await runCell(page, 2, "x = 1\nx");
  await runCell(page, 3, "x + 1");
  assert.deepEqual(await state(third), ["Done.", "", "2\n"]);

  await write(page, "x = 5\nx", SECOND);
  assert.match((await state(second)).join("|"), /^\|Old output: this cell has changed.*\|1\n$/);
  assert.match((await state(third)).join("|"), /^\|Old output: a cell above has changed.*\|2\n$/);
  await runCell(page, 3);
  assert.deepEqual(await state(second), ["", "", "5\n"]);

  await click(second, "Reset");
  await third.getByText("Old output: a cell above").waitFor();
  await click(third, "Reset");
  await third.getByText("Your code is kept below.").waitFor();
  assert.deepEqual((await state(second)).slice(1), built[0]?.slice(1));
  assert.deepEqual((await state(third)).slice(1), built[1]?.slice(1));
  assert.equal(await page.locator(".old:visible").count(), 0);
});

test("runs wait their turn, and Reset ends the run of the code that it removes", async () => {
  const page = await site.open(CHAPTER);
  const [second, third] = [cellOf(page, 2), cellOf(page, 3)];
  await third.locator("summary").first().click();
  const built = await second.locator(".output").innerHTML();
  const endless = runCell(page, 2, "print('lap')\nwhile True: pass");
  await second.locator(".output").getByText("lap").waitFor();
  await click(third, "Run");
  await third.getByText("Waiting for another cell").waitFor();
  await click(third, "Stop");
  await third.getByText("Stopped.").waitFor();
  await second.getByText("Running…").waitFor();
  await click(second, "Reset");
  await endless;
  await second.getByText("Your code is kept below.").waitFor();
  assert.equal(await second.locator(".output").innerHTML(), built);
  await click(second, "Run");
  await click(third, "Run");
  for (const cell of [second, third]) await cell.getByText("Done.").waitFor();
});

test("on a phone, an error in a cell above leads to that cell, and Reset answers in view", async () => {
  const page = await site.open(CHAPTER, PHONE);
  await runCell(page, 2, "1 / 0");
  await runCell(page, 4);
  const status = cellOf(page, 4).locator(".tools .status");
  await inView(status);
  assert.equal(await status.textContent(), "Error in cell 2.");
  await status.getByRole("button").tap();
  await inView(cellOf(page, 2).getByText("ZeroDivisionError"));
  await inView(cellOf(page, 2).getByText("Cell 2", { exact: true }));
  await tapAtTheEdge(cellOf(page, 2).getByRole("button", { name: "Reset" }));
  await cellOf(page, 2).locator(".code > pre").waitFor();
  await inView(page.getByText("Your code is kept below."));
});

test("the outputs that need NumPy stay when their chapter is run", async () => {
  const page = await site.open("chapters/17_numpy.html");
  await figuresMounted(page);
  const outputs = () => page.locator(".output").allTextContents();
  const built = await outputs();
  await python(["-c", "import numpy, sklearn"], site.scratch); // The build needs them too.
  await runCell(page, built.length);
  await page.getByText("Done, but without NumPy").waitFor();
  assert.deepEqual(await outputs(), built);
  await runCell(page, built.length, "6 * 7");
  assert.deepEqual(await outputs(), [...built.slice(0, -1), "42\n"]);
});

test("a cell that was only clicked gets its links back", async () => {
  const page = await site.open(CHAPTER);
  const cell = page.locator(".cell:has(.code a:visible)").first();
  const label = await cell.getAttribute("aria-label");
  const code = page.locator(`.cell[aria-label="${label}"] .code`);
  await code.click({ position: { x: 3, y: 3 } });
  await code.locator(".cm-focused").waitFor();
  await page.locator("h1").click();
  await code.locator("a").first().click();
  await page.waitForURL(/source/);
});

test("what code prints stays text, and what it draws is an image", async () => {
  const page = await site.open(CHAPTER);
  const markup = "<img src=x><b>bold</b></pre>";
  assert.equal(await runCell(page, 2, `print("${markup}")`), `${markup}\n`);
  assert.match(await runCell(page, 2, `raise ValueError("${markup}")`), /<b>bold<\/b>/);
  await runCell(page, 2, `draw("${markup}", arrows((1, 2)))`);
  assert.equal(await page.locator(`${SECOND} .output :is(b, svg)`).count(), 0);
  const image = page.locator(`${SECOND} .output img:visible`);
  assert.ok((await image.getAttribute("alt"))?.includes(markup));
  await image.evaluate((each: HTMLImageElement) => each.decode());
});

test("runaway code is stopped with a message, and the next cell still runs", async () => {
  const page = await site.open(CHAPTER);
  const cases: [string, RegExp][] = [
    ["while True: print('again')", /Stopped after printing/],
    ["def f(n): return sum(f(n + 1) for _ in [0])\nf(0)", /only 300 deep.*for ever/],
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
  assert.equal(await runCell(page, 2, "2 * Vector(1)"), "Vector(2)\n");
});

test("an endless loop is stopped by the button or by the clock, and nothing is lost", async () => {
  const context = await site.visitor();
  await context.clock.install();
  const page = await site.open(CHAPTER, context);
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
  const page = await site.open(CHAPTER);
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
  await page.locator(`${SECOND} .tools .status`, { hasText: "Done." }).waitFor();
});

test("so does a failed download of the editor", async () => {
  const page = await site.open(CHAPTER);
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
  const page = await site.open(CHAPTER);
  await page.locator(SECOND).getByRole("button", { name: "Edit" }).click();
  await write(page, "mine = 1");
  site.host.tamper = (path, body) =>
    path === CHAPTER ? Buffer.from(String(body).replaceAll('data-cell="', 'data-cell="0')) : body;
  await page.reload();
  await page.getByText("This chapter has changed").click();
  assert.equal(await page.locator("#orphans pre").innerText(), "mine = 1");
  await page.getByRole("button", { name: "Put it away" }).click();
  await site.go(page, "work.html");
  assert.equal(await page.locator("#versions pre").textContent(), "mine = 1");
});
