/** What `show` and `draw` give, in the built page and after a run. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CHAPTER, runCell, useSite } from "./harness";

const site = useSite();

test("values and the prose's matrices are typeset with no script", async () => {
  const page = await (await site.visitor({ javaScriptEnabled: false })).newPage();
  await page.goto(site.host.url(CHAPTER));
  const entries = page.locator(".shown .entries").first().locator("> *");
  assert.equal((await entries.allTextContents()).join(""), "113521581359");
  const rows = page.locator("article > p mtable:visible").first().locator("mtr");
  assert.deepEqual(await rows.allTextContents(), ["130", "001"]);
  assert.match(
    (await page.locator(".panels img").first().getAttribute("alt")) ?? "",
    /v: \(2, 1\)/,
  );
});

test("a run shows what the page showed, and only then fetches KaTeX", async () => {
  const page = await site.open(CHAPTER);
  const hasKatex = () => site.host.sent.some(({ body }) => body.includes("KaTeX parse error"));
  const shown = page.locator('.cell[aria-label="Cell 4"] .shown');
  const built = await shown.allTextContents();
  assert.equal(hasKatex(), false);
  await runCell(page, 4);
  await shown.locator(".entries").first().waitFor();
  assert.deepEqual([await shown.allTextContents(), hasKatex()], [built, true]);
});

test("shown values keep their place among printed text, and words stay words", async () => {
  const page = await site.open(CHAPTER);
  const words = "<img src=x onerror=alert(1)> $x^2$";
  const code = `print(1)\nw = "${words}"\nshow(w, {w: w}, [{w: w}], v=Vector(1, 2).exact() / 2)\nprint(2)`;
  await runCell(page, 2, code);
  const output = page.locator('.cell[aria-label="Cell 2"] .output');
  await output.locator(".entries .katex").waitFor();
  const kinds = await output.locator("> *").evaluateAll((all) => all.map((each) => each.className));
  assert.deepEqual(kinds, ["text", "shown", "text"]);
  assert.equal((await output.innerText()).split(words).length - 1, 5);
  assert.equal(await output.locator("img").count(), 0);
});

test("no chapter gives commands for a terminal, except folded away", () => {
  for (const path of site.pagesIn("chapters")) {
    const read = readFileSync(join(site.folder, path), "utf8")
      .replace(/<details class="folded.*?<\/details>/gs, "")
      .replace(/<[^>]*>/g, "");
    const command = /python (-m|chapters)|fromscratch (explain|verify|practice)|--plot/.exec(read);
    assert.equal(command?.[0], undefined, path);
  }
});
