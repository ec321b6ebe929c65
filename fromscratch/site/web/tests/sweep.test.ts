/** The whole course, in the browser. ONLY=REGEX picks chapters and exercises by name. */

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import type { Verdict } from "../src/python/protocol";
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
const terminal = python([resolve("tests/terminal.py")], site.scratch); // While the chapters run.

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
    // Outputs are drawn anew only below a cell that has changed.
    const imports = await page.locator(".cell .code").first().textContent();
    await runCell(page, 1, `${imports}\n# changed`);
    await runCell(page, await page.locator(".cell").count());
    const status = await page.locator(".cell .tools .status").last().innerText();
    const drawn = await page.locator('.panels img[src^="data:"]').count();
    if (status.startsWith("Done") && (drawn === figures || lacksPackages)) return [];
    const errors = await page.locator("pre.error").allTextContents();
    return [`${path}: ${status} ${drawn} of ${figures} panels. ${errors}`];
  });
  assert.deepEqual(faults, []);
});

/** Nearly all of a verdict's time is mypy's, so the page's grader gets the mistakes in one batch. */
async function gradeAll(page: Page, name: string, cases: Case[]): Promise<Verdict[]> {
  const sources = JSON.stringify(JSON.stringify(cases.map(({ source }) => source)));
  const program = [
    "import json",
    "from fromscratch.site.browser.requests import _checker",
    `results = _checker().check("${name}", *json.loads(${sources}))`,
    "print(json.dumps([result.as_json() for result in results]))",
  ];
  await write(page, program.join("\n"));
  const printed = await press(page, "#run");
  return printed.startsWith("[") ? JSON.parse(printed) : assert.fail(`${name}: ${printed}`);
}

test("solutions pass, stubs do not, and known mistakes get the terminal's diagnosis", async (t) => {
  const cases: Case[] = JSON.parse(await terminal);
  const causeIn = (feedback = "") => /^Likely cause:.*/m.exec(feedback)?.[0];
  let [compared, identical] = [0, 0];
  const solutions = cases.filter(({ kind }) => kind === "solution");
  const faults = await inTwoTabs(solutions, "exercises/mean.html", async (solution, page) => {
    const { name } = solution;
    await page.evaluate((href) => {
      document.querySelector(".cm-editor")?.remove();
      document.body.appendChild(Object.assign(document.createElement("a"), { href })).click();
    }, `${name}.html`);
    await write(page, solution.source);
    const shown = await press(page, "#check");
    const found = shown.startsWith("Passed") ? [] : [`${name}, solution: ${shown}`];

    const wrong = cases.filter((each) => each.name === name && each !== solution);
    const verdicts = await gradeAll(page, name, wrong);
    for (const [i, { kind, status, feedback }] of wrong.entries()) {
      const here = verdicts[i];
      // Other versions of Python and Hypothesis may word an error, or pick an input, otherwise.
      const agrees = here?.status === status && causeIn(here.feedback) === causeIn(feedback);
      if (!agrees || status === "passed") {
        found.push(`${name}, ${kind}: ${here?.feedback}\nIn the terminal: ${feedback}`);
      }
      compared++;
      if (here?.feedback === feedback) identical++;
    }
    return found;
  });
  t.diagnostic(`${identical} of ${compared} stubs and mistakes get the terminal's very words.`);
  assert.deepEqual(faults, []);
});
