/** What a chapter has besides its cells: boxes, questions, terms, and the switch for its code. */

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator } from "playwright-core";
import type { Chapter } from "../builder/job";
import { entryFor } from "../builder/pages/glossary";
import { CHAPTER, inView, PHONE, ready, tapAtTheEdge, useSite } from "./harness";
import { workOf } from "./work";

const site = useSite();
const button = (within: Locator, name: string) => within.getByRole("button", { name, exact: true });
const wasSent = (part: string) => site.host.sent.some(({ path }) => path.includes(part));

test("an answer is checked by Python, and is kept with its tick", async () => {
  const page = await site.open(CHAPTER, PHONE);
  const question = page.locator("#question-3");
  const [first, second] = [question.getByLabel("x₁").last(), question.getByLabel("x₂").last()];
  const verdict = async () => {
    await button(question, "Check").tap();
    return question.locator(".verdict").innerText();
  };
  await first.fill("1");
  await second.fill("3/");
  assert.equal(wasSent("archives/"), false);
  await tapAtTheEdge(button(question, "Check"));
  await inView(question.locator(".result").getByText("Python"));
  await question.locator('.verdict[data-status="todo"]').waitFor();
  assert.equal(await second.getAttribute("aria-invalid"), "true");
  await second.fill("-3");
  assert.match(await verdict(), /^Not yet.*sign/s);
  assert.equal(await page.locator(".done:visible").count(), 0);
  await second.fill("6/2");
  assert.equal(await verdict(), "Right");
  await page.locator("#question-11").getByLabel("I have done this").check();

  await page.reload();
  await ready(page);
  assert.deepEqual([await first.inputValue(), await second.inputValue()], ["1", "6/2"]);
  const ticked = page.locator(".question:has(.done:visible)");
  assert.deepEqual(await ticked.evaluateAll((all) => all.map(({ id }) => id)), [
    "question-3",
    "question-11",
  ]);
  const kinds = Object.keys(await workOf(site, page)).map((key) => key.replace(/\/\w{12}$/, ""));
  assert.deepEqual(kinds.sort(), ["done/18_span", "done/18_span", "place", "question/18_span"]);
});

test("a hint and a solution come only when asked for, and a failed download can be retried", async () => {
  const page = await site.open(CHAPTER);
  const question = page.locator("#question-1");
  assert.equal(wasSent("solutions"), false);
  site.host.tamper = (path, body) => (path.includes("solutions") ? undefined : body);
  await button(question, "Hint").click();
  await question.getByText("could not be downloaded").waitFor();
  site.host.tamper = undefined;
  await button(question, "Try again").click();
  await question.getByText("a multiple of the other?").waitFor();
  assert.doesNotMatch(await question.innerText(), /through the origin/);
  await button(question, "Solution").click();
  await inView(question.getByText("a line through the origin"));
  await button(question, "Solution").click();
  assert.doesNotMatch(await question.innerText(), /through the origin/);
  assert.equal(wasSent("archives/"), false);
});

test("every formula has its MathML, which stays in view if the drawings cannot be fetched", async () => {
  const page = await site.open(CHAPTER);
  const drawn = await page
    .locator("article .katex:has(> .katex-mathml > math):has(> .katex-html)")
    .count();
  const last = page.locator("#question-13 .katex").last();
  assert.deepEqual(await last.locator("> *").allTextContents(), ["v−w", "v−w"]);
  site.host.tamper = (path, body) => (path.includes("formulas") ? undefined : body);
  await site.go(page, CHAPTER);
  assert.equal(await page.locator("article math:not(.katex *):visible").count(), drawn);
});

test("a link to a box arrives at it, although the page grows as it loads", async () => {
  const page = await site.open(`${CHAPTER}#example-finding-a-relation`, PHONE);
  await inView(page.locator(":target > .label"));
  const ids = await page.locator("[id]").evaluateAll((all) => all.map(({ id }) => id));
  assert.deepEqual(ids, [...new Set(ids)]);
});

test("one switch folds the code away in every chapter, and leaves the outputs", async () => {
  const page = await site.open(CHAPTER);
  const count = (selector: string) => page.locator(`${selector}:visible`).count();
  const [code, outputs] = [await count(".code"), await count(".output :is(img, .entries)")];
  assert.ok(code && outputs);
  await page.getByRole("switch").check();
  assert.deepEqual([await count(".code"), await count(".output :is(img, .entries)")], [0, outputs]);
  await page.getByText("The code", { exact: true }).first().click();
  assert.equal(await count(".code"), 1);
  await site.go(page, "chapters/01_vectors.html");
  assert.equal(await count(".code"), 0);
  await site.go(page, CHAPTER);
  await page.getByRole("switch").uncheck();
  assert.equal(await count(".code"), code);
});

test("a term shows its meaning on a tap or a key", async () => {
  const page = await site.open(CHAPTER, PHONE);
  const [term, card] = [
    page.getByRole("button", { name: "span", exact: true }),
    page.locator(".meaning"),
  ];
  await tapAtTheEdge(term);
  await inView(card);
  assert.match(await card.innerText(), /^span: .+Italiano\s+\S.+Suomi\s+\S/s);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
  await page.locator("h1").tap();
  assert.equal(await card.innerText(), "");
  await term.press("Enter");
  await inView(card);
  await term.press("Escape");
  assert.equal(await card.innerText(), "");
});

test("of two meanings, a chapter shows its own", () => {
  const entries = ["first", "second"].map((chapter) => {
    return { english: "Rank", meaning: "", italian: "", finnish: "", chapter };
  });
  const found = (words: string, name: string) =>
    entryFor(entries, words, { name } as Chapter)?.chapter;
  assert.deepEqual(
    [found("rank", "second"), found("RANK", "third"), found("ranks", "first")],
    ["second", "first", undefined],
  );
});

test("the glossary is in alphabetical order, and leads to where each term is defined", async () => {
  const page = await site.open("glossary.html");
  const terms = await page.locator("dt").allTextContents();
  assert.deepEqual(terms, terms.toSorted(new Intl.Collator("en").compare));
  await page.locator('.glossary > div:has(dt:text-is("span")) a').click();
  await ready(page);
  await inView(page.locator(".definition #term-span:target"));
});

test("every entry of the glossary is in bold in its chapter", async () => {
  const page = await site.open("glossary.html");
  assert.deepEqual(
    await page.locator('.glossary > div:not(:has(a[href*="#"])) dt').allTextContents(),
    [],
  );
});
