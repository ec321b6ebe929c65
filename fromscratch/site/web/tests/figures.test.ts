/** The figures in the built site. The files figures-*.test.ts check what each kind says. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { page as empty, place, reads } from "./figuring";
import { runCell, useSite } from "./harness";

const site = useSite();

test("every figure in every chapter mounts, and shows no broken number", async () => {
  const tags = site
    .pagesIn("chapters")
    .flatMap(
      (path) =>
        readFileSync(join(site.folder, path), "utf8").match(/<div [^>]*data-figure=[^>]*>/g) ?? [],
    );
  const placed = await empty.evaluate((markup) => {
    const hosts = new DOMParser().parseFromString(markup, "text/html").querySelectorAll("div");
    return [...hosts].map(({ dataset }) => ({ ...dataset }));
  }, tags.join(""));
  assert.notEqual(placed.length, 0);
  for (const { figure = "", given = "" } of placed) {
    await place(figure, JSON.parse(given));
    await reads();
  }
});

test("a cell places a figure with its own numbers and words", async () => {
  const page = await site.open("chapters/06_linear_systems.html");
  const code = 'explore("lines", A=[[0.3, 0.7], [9, -1]], b=[11, 40], question="<b>Where?</b>")';
  await runCell(page, 2, code);
  const figure = page.locator(".explorable", { hasText: "<b>Where?</b>" });
  const readout = (await figure.locator(".readout").textContent()) ?? "";
  assert.match(readout, /3x \+ 7y = 110.* 9x − y = 40.*\(5.91, 13.18\)/);
  assert.equal(await figure.locator("details").count(), 0);
  assert.match(await runCell(page, 2, code.replace("lines", "line")), /no figure 'line'/);
});

test("the front page counts the lesson's steps", async () => {
  const figure = (await site.open("index.html")).locator(".explorable");
  await figure.locator(".count.three").nth(1).waitFor();
  assert.deepEqual(await figure.locator(".count").allTextContents(), ["294,203 steps", "31 steps"]);
});
