import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGE, RIGHT } from "./answers";
import { CHAPTER, press, runCell, useSite, write } from "./harness";

const site = useSite();

test("after one visit to the front page, the whole course works offline", async () => {
  site.host.tamper = (path, body) => (path.includes("checker") ? undefined : body);
  const page = await site.open("", { serviceWorkers: "allow" });
  await page.getByText("The offline copy could not be made.").waitFor();
  site.host.tamper = undefined;
  await page.locator("#offline button").click();
  await page.getByText("Works offline.").waitFor();

  site.host.tamper = () => undefined;
  await site.go(page, CHAPTER);
  await page.locator(".panels img").first().scrollIntoViewIfNeeded();
  await page
    .locator(".panels img")
    .first()
    .evaluate((image: HTMLImageElement) => image.decode());
  assert.equal(await page.locator("math:not(.katex *)").count(), 0, "the formulas are drawn");
  await page.locator("#question-1").getByRole("button", { name: "Solution" }).click();
  await page.locator("#question-1 .solution .katex").first().waitFor();
  assert.equal(await runCell(page, 2, "6 * 7"), "42\n");
  await site.go(page, PAGE);
  await write(page, RIGHT);
  assert.match(await press(page, "#check"), /^Passed/);
  await site.go(page, "work.html");
  await Promise.all([page.waitForEvent("download"), page.locator("#download").click()]);
  await site.go(page, "");
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("searchbox").fill("autovalore");
  await page.keyboard.press("Enter");
  await page.locator("#term-eigenvalue:target").waitFor();
});

test("Python is fetched once, though the page and the offline copy both want it", async () => {
  const page = await site.open(PAGE, { serviceWorkers: "allow" });
  await press(page, "#check");
  await page.getByText("Works offline.").waitFor();
  const archives = site.host.sent.map(({ path }) => path).filter((path) => path.endsWith(".bin"));
  assert.deepEqual(archives, [...new Set(archives)]);
});
