import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { useSite } from "./harness";

const site = useSite();

test("the lists count each track's chapters from 1, and mark what is optional", async () => {
  const page = await site.open("");
  for (const [path, tracks] of Object.entries({ "": ".track", "chapters.html": "section" })) {
    await site.go(page, path);
    assert.equal(await page.locator(tracks).count(), 2);
    for (const track of await page.locator(tracks).all()) {
      const numbers = await track.locator(".number").allInnerTexts();
      assert.deepEqual(
        numbers.map(Number),
        [...numbers.keys()].map((i) => i + 1),
      );
    }
    assert.match(await page.locator("li", { hasText: "Floating point" }).innerText(), /optional/);
  }
  await site.go(page, "exercises.html");
  await page.getByRole("heading", { name: /^4\. Span and independence$/ }).waitFor();
  const row = page.locator("#linear-algebra li", { hasText: "my_vector" });
  assert.match(await row.innerText(), /optional/);
});

test("a chapter in two tracks has a number and neighbours in each", async () => {
  const page = await site.open("chapters/06_linear_systems.html");
  const words = async (selector: string) =>
    (await page.locator(selector).allTextContents()).map((text) =>
      text.replace(/\s+/g, " ").trim(),
    );
  assert.equal(await page.title(), "Linear systems · fromscratch");
  assert.deepEqual(await words(".places a"), [
    "Linear algebra, chapter 3",
    "Towards machine learning, chapter 6",
  ]);
  assert.deepEqual(await words(".onward a"), [
    "Previous in Linear algebra 2. Matrices",
    "Next in Linear algebra 4. Span and independence",
    "Previous in Towards machine learning 5. Distance and nearest neighbours",
    "Next in Towards machine learning 7. Least squares",
  ]);
});

test("no text names a chapter by a number alone", () => {
  const found = ["", "chapters", "exercises", "source"]
    .flatMap((folder) => site.pagesIn(folder))
    .flatMap((path) => {
      const text = readFileSync(join(site.folder, path), "utf8").replace(
        "Start with chapter 1",
        "",
      );
      return [...text.matchAll(/\bchapters?\s\d+/gi)].map(([words]) => `${path}: ${words}`);
    });
  assert.deepEqual(found, []);
});
