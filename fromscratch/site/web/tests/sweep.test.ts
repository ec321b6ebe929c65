/** The whole course, in the browser. ONLY=REGEX picks chapters and exercises by name. */

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { press, python, runCell, useSite, write } from "./harness";

interface Case {
  name: string;
  kind: string;
  source: string;
  status: string;
  feedback: string;
}

const site = useSite();
const ONLY = new RegExp(process.env.ONLY ?? "");

/** Share the items between two tabs, one for each core, and gather the faults that they find. */
async function inTwoTabs<Item>(
  items: Item[],
  firstPage: string,
  faultsOf: (item: Item, page: Page) => Promise<string[]>,
): Promise<string[]> {
  assert.ok(items.length, "nothing matches ONLY");
  const [waiting, faults] = [[...items], [] as string[]];
  const tabs = [await site.open(firstPage), await site.open(firstPage)];
  await Promise.all(
    tabs.map(async (page) => {
      for (let item = waiting.shift(); item; item = waiting.shift()) {
        faults.push(...(await faultsOf(item, page)));
      }
    }),
  );
  return faults;
}

test("every chapter runs, and draws what its page showed", async () => {
  const chapters = site.pagesIn("chapters").filter((path) => ONLY.test(path));
  const faults = await inTwoTabs(chapters, "", async (path, page) => {
    await site.go(page, path);
    const figures = await page.locator(".panels img").count();
    const lacksPackages = await page.locator("article > .note").count();
    await runCell(page, await page.locator(".cell").count());
    const status = await page.locator(".cell .status").last().innerText();
    const drawn = await page.locator('.panels img[src^="data:"]').count();
    if (status === "Done." && (drawn === figures || lacksPackages)) return [];
    const errors = await page.locator("pre.error").allTextContents();
    return [`${path}: ${status} ${drawn} of ${figures} panels. ${errors}`];
  });
  assert.deepEqual(faults, []);
});

test("solutions pass, stubs do not, and known mistakes get the terminal's diagnosis", async (t) => {
  const terminal = python([resolve("tests/terminal.py")], site.scratch);
  assert.equal(terminal.status, 0, terminal.out);
  const cases: Case[] = JSON.parse(terminal.out);
  const bare = (text: string) => text.replace(/[\s`]/g, "");
  let identical = 0;
  const names = [...new Set(cases.map(({ name }) => name))];
  const faults = await inTwoTabs(names, "exercises/mean.html", async (name, page) => {
    await page.evaluate((href) => {
      document.querySelector(".cm-editor")?.remove();
      document.body.appendChild(Object.assign(document.createElement("a"), { href })).click();
    }, `${name}.html`);
    const found: string[] = [];
    for (const { kind, source, status, feedback } of cases.filter((each) => each.name === name)) {
      await write(page, source);
      const shown = await press(page, "#check");
      const verdict = page.locator(`.verdict[data-status="${status}"] .feedback`);
      const words = bare((await verdict.allTextContents()).join());
      // Other versions of Python and Hypothesis may word an error, or pick an input, otherwise.
      const cause = bare(/^Likely cause:.*/m.exec(feedback)?.[0] ?? "");
      const isRight = (status === "passed") === (kind === "solution") && words.includes(cause);
      if (!isRight || !(await verdict.count()))
        found.push(`${name}, ${kind}: ${shown}\n${feedback}`);
      if (words === bare(feedback)) identical++;
      else t.diagnostic(`Worded otherwise: ${name}, ${kind}`);
    }
    return found;
  });
  t.diagnostic(`${identical} of ${cases.length} verdicts are the terminal's word for word.`);
  assert.deepEqual(faults, []);
});
