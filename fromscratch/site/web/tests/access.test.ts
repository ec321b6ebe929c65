import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { PAGE, WRONG } from "./answers";
import { CHAPTER, press, runCell, useSite, write } from "./harness";

const site = useSite();
const idle = async () => {};

/** Each kind of page, and what brings it to its fullest. */
const PAGES: Record<string, (page: Page) => Promise<unknown>> = {
  "index.html": (page) => page.locator(".explorable > *").first().waitFor(),
  "chapters.html": idle,
  "index.html#tracks": async (page) => {
    await page.getByRole("button", { name: "Search" }).click();
    await page.getByRole("searchbox").fill("null space");
    await page.getByRole("button", { name: "Show more" }).waitFor();
  },
  "exercises.html": idle,
  "library.html": idle,
  "glossary.html": idle,
  "work.html": idle,
  "source/fromscratch.stats.html": idle,
  [CHAPTER]: async (page) => {
    await runCell(page, 2, "1 / 0");
    for (const name of ["Check", "Hint", "Solution"]) {
      await page.locator("#question-2").getByRole("button", { name }).click();
    }
    await page.locator("#question-2 .verdict").waitFor();
    await page.locator("#term-span").click();
  },
  [PAGE]: async (page) => {
    await write(page, WRONG);
    await press(page, "#check");
    await page.locator("#hint").click();
    await page.locator("#solution summary").click();
  },
  "practice.html": idle,
  "practice.html#null_space-1": async (page) => {
    await page.getByText("Worked steps").click();
    await page.locator(".steps h3").waitFor();
  },
  "practice.html#true_false": (page) => page.getByRole("radio", { name: "False" }).click(),
  "exam.html": async (page) => {
    await page.getByRole("button", { name: "Start a new exam" }).click();
    await page.getByRole("button", { name: "Hand in" }).click();
    await page.getByText("Hand in now?").waitFor();
  },
  "desk.html": async (page) => {
    await page.getByRole("button", { name: "Apply" }).click();
    await page.locator("#steps li + li").waitFor();
    await page.getByRole("button", { name: "What next?" }).click();
  },
};

async function findings(page: Page): Promise<string[]> {
  const { violations } = await page.evaluate<axe.AxeResults>(`${axe.source}; axe.run()`);
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 120)}`),
    );
}

for (const [path, fill] of Object.entries(PAGES)) {
  test(`${path} has no serious finding, wide and light or narrow and dark`, async () => {
    const page = await site.open(path, { viewport: { width: 1280, height: 800 } });
    await fill(page);
    assert.deepEqual(await findings(page), []);
    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme: "dark" });
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    assert.deepEqual(await findings(page), []);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
  });
}
