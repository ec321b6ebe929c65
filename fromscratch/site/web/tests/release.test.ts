/** What the second release stored, in a browser and in a zip. It was made with that release. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { PAGE } from "./answers";
import { editorShows, useSite } from "./harness";
import { load, plant, workOf } from "./work";

const site = useSite();
const released = (name: string) => readFileSync(`../../../tests/release/${name}`);
const { format, work } = JSON.parse(String(released("site_store_2.json")));

async function assertWhole(page: Page): Promise<void> {
  assert.deepEqual(await workOf(site, page), work);
  await site.go(page, "");
  await page.getByRole("link", { name: "Continue: Vectors" }).click();
  // It is in its cell, or at the top if that cell has changed since.
  await page.getByText("mine = Vector(5, 12)").waitFor({ state: "attached" });

  await site.go(page, PAGE);
  await editorShows(page, "på svenska");
  await page.locator('[data-exercise="dot_product"][data-status="passed"]').waitFor();
  await page.locator('[data-exercise="vector_length"][data-status="failed"]').waitFor();
  assert.equal(await page.locator("#hints li:visible").count(), 1);
  assert.deepEqual(await page.locator("#backups pre").allTextContents(), [
    work["backup/dot_product/1"],
  ]);
  await site.go(page, "exercises/mean.html");
  await editorShows(page, "half done");

  await site.go(page, "practice.html");
  await page.locator('[data-topic="det"]', { hasText: "right last time" }).waitFor();
  await page.locator('[data-topic="inverse"]', { hasText: "needs another go" }).waitFor();
  await site.go(page, "practice.html#inverse-29");
  const boxes = page.locator(".entry-grid input");
  await boxes.first().waitFor();
  const entries = await Promise.all((await boxes.all()).map((box) => box.inputValue()));
  assert.deepEqual(entries, ["1/2", "-3", "0", "7"]);
  await site.go(page, "desk.html");
  const last = page.locator("#steps li:nth-child(3) td");
  await last.first().waitFor();
  assert.deepEqual(await last.allInnerTexts(), ["2", "0", "22", "0", "1", "−4"]);
}

test("the released store opens whole", async () => {
  await assertWhole(await plant(site, format, work));
});

test("the released zip loads whole", async () => {
  const page = await site.open("");
  const outcome = await load(site, page, released("site_work_2.zip"));
  assert.equal(outcome, "Loaded 3 answers, and your other work on the site.");
  await assertWhole(page);
});
