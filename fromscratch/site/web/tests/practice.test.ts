import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { inView, PHONE, python, useSite } from "./harness";
import { BOXES, entries, give, type Key, keysOf } from "./practising";
import { plant, workOf } from "./work";

const site = useSite();

async function pose(page: Page, name: string): Promise<void> {
  await page.evaluate((hash) => {
    document.querySelector("#sheet")?.replaceChildren();
    location.hash = hash;
  }, name);
  await page.locator(".question").waitFor();
}

async function enter(page: Page, texts: string[]): Promise<void> {
  for (const [i, text] of texts.entries()) await page.locator(BOXES).nth(i).fill(text);
  await page.keyboard.press("Enter");
}

async function check(page: Page, answer: string[][][]): Promise<string> {
  await give(page.locator(".answer").last(), answer);
  await page.getByRole("button", { name: "Check" }).last().click();
  await page.locator(".result > .status").waitFor({ state: "detached" });
  return page.locator(".verdict").last().innerText();
}

/** The first statement that is true, or false. */
async function statement(isTrue: boolean): Promise<Key> {
  const keys = await keysOf(
    site,
    Array.from({ length: 20 }, (_, seed) => ["true_false", seed, null]),
  );
  return keys.find(({ reason }) => Boolean(reason) === isTrue) ?? assert.fail();
}

function another(page: Page): Promise<unknown> {
  const before = page.url();
  return Promise.all([
    page.waitForURL((url) => url.href !== before && /-\d/.test(url.hash)),
    page.getByRole("button", { name: "Another problem" }).last().click(),
  ]);
}

test("every topic is typeset, and its right answer can be entered", async () => {
  const page = await site.open("practice.html");
  const topics = await page
    .locator("[data-topic]")
    .evaluateAll((rows) => rows.map((row) => row.dataset.topic ?? ""));
  const listed = await python(
    ["-c", "from fromscratch.practice import TOPICS; print(*TOPICS)"],
    site.scratch,
  );
  assert.deepEqual([...topics].sort(), listed.trim().split(" ").sort());
  for (const { name, answer, reason } of await keysOf(
    site,
    topics.map((topic) => [topic, 1, 1]),
  )) {
    await pose(page, name);
    assert.equal(await page.locator(".katex-error").count(), 0, name);
    assert.match(await check(page, answer), /^Right/, name);
    if (reason) assert.match(await check(page, reason), /^Right\n/, name);
  }
});

test("a false statement needs a counterexample, which a reload keeps", async () => {
  const { name, answer } = await statement(false);
  const page = await site.open(`practice.html#${name}`, PHONE);
  assert.match(await check(page, []), /Not checked.*Choose True or False/s);
  await page.getByRole("radio", { name: "False" }).tap();
  assert.match(await check(page, []), /Not checked.*give a counterexample/s);
  assert.match(await check(page, answer), /^Right\n/);
  await inView(page.locator(".verdict"));
  await page.reload();
  assert.deepEqual(await entries(page), answer.slice(0, -1).flat(2));
  assert.match(await check(page, []), /^Right\n/);
});

test("a true statement leads to its reason and its proof, and both answers count", async () => {
  const { name, answer, reason } = await statement(true);
  const page = await site.open(`practice.html#${name}`, PHONE);
  assert.match(await check(page, answer), /^Right so far/);
  await inView(page.locator(".result").first());
  const wrong = reason?.flat(2)[0] === "a" ? "b" : "a";
  assert.match(await check(page, [[[wrong]]]), /^Not yet/);
  assert.match(await check(page, reason ?? []), /^Right.*only a first try/s);
  await page.getByText("Why it is true").waitFor();
  await page.getByRole("radio", { name: "False" }).tap();
  assert.equal(await page.locator(".verdict, .proof").count(), 0);
});

test("the first problems can be read and typed into without Python", async () => {
  site.host.tamper = (path, body) => (path.startsWith("archives/") ? undefined : body);
  const page = await site.open("chapters/21_determinants.html");
  await page.getByRole("link", { name: "Questions on this chapter's ideas" }).click();
  await page.locator("#about", { hasText: "Chapter: Determinants" }).waitFor();
  await pose(page, "/plan");
  await pose(page, "det");
  await page.getByRole("link", { name: "Level 3", exact: true }).click();
  await page.waitForURL(/#det:3-1$/);
  await another(page);
  assert.match(page.url(), /#det:3-2$/);
  await enter(page, ["7"]);
  await page.locator(".failure").waitFor();
  await page.reload();
  assert.deepEqual(await entries(page), ["7"]);
  const question = await page.locator(".question").innerText();

  site.host.tamper = (path, body) => (path.startsWith("problems/") ? undefined : body);
  await page.reload();
  assert.equal(await page.locator(".question").innerText(), question);
});

test("a chapter's ideas go on past the first problems, and stay in the chapter", async () => {
  const page = await site.open("practice.html#/21_determinants");
  const questions = new Set<string>();
  for (let i = 0; i < 4; i++) {
    questions.add(await page.locator(".question").innerText());
    assert.match(await page.locator("#about").innerText(), /Chapter: Determinants/);
    await another(page);
  }
  assert.equal(questions.size, 4);
});

test("the plan starts with what went wrong on an older site, and keeps that work", async () => {
  const page = await plant(site, 1, { "practice/rank": "again", "draft/rref": "7\n1\t2" });
  await site.go(page, "practice.html#rref-7");
  assert.deepEqual((await entries(page)).slice(0, 2), ["1", "2"]);
  await site.go(page, "practice.html");
  await page.getByRole("link", { name: "Practise what I need" }).click();
  await page.waitForURL(/#rank:1-\d+\/plan$/);
  await site.go(page, "");
  assert.match((await page.locator("#continue").getAttribute("href")) ?? "", /#rank:1-\d+\/plan$/);
  assert.equal((await workOf(site, page))["draft/rref/7"], "1\t2");
});

test("a wrong answer marks its topic, and a gap or nonsense does not", async () => {
  const page = await site.open("practice.html#det-1");
  const note = page.locator('[data-topic="det"] .outcome');
  const attempts = { "": "Fill in every box", "<b>": "In this box", "- 98,5": "Not yet" };
  for (const [text, heading] of Object.entries(attempts)) {
    assert.equal(await note.textContent(), "");
    await enter(page, [text]);
    await page.locator(".verdict", { hasText: heading }).waitFor();
  }
  assert.equal(await note.textContent(), "needs another go");
  await page.getByText("Worked steps").click();
  await page.locator(".steps .katex").first().waitFor();
});

test("on a phone, the keys that a number pad lacks act on the last box used", async () => {
  const page = await site.open("practice.html#solve-0", PHONE);
  const tap = (name: string) => page.getByRole("button", { name }).tap();
  await tap("Change the sign");
  await page.keyboard.type("5");
  await page.locator(BOXES).nth(1).tap();
  await page.keyboard.type("3");
  await tap("Fraction bar");
  await page.keyboard.type("4");
  await tap("Check");
  await inView(page.locator(".verdict"));
  await tap("Change the sign");
  assert.deepEqual(await entries(page), ["-5", "-3/4"]);

  await page.reload();
  await tap("Change the sign");
  assert.deepEqual(await entries(page), ["-5", "-3/4"]);

  await page.locator(BOXES).first().fill("");
  await tap("Square root");
  await page.keyboard.type("2");
  await tap("Closing bracket");
  await tap("Minus");
  await tap("The number i");
  await tap("Check");
  await inView(page.locator(".verdict", { hasText: /Not yet.*no i in it/ }));
  assert.deepEqual(await entries(page), ["√(2)−i", "-3/4"]);
});

test("on a phone, a box with no number is named, and every response is in view", async () => {
  const page = await site.open("practice.html#inverse-29", PHONE);
  await enter(page, ["1", "2", "3/", "4"]);
  await inView(page.locator(".verdict", { hasText: "this box: Row 2, entry 1" }));
  assert.equal(await page.locator('[aria-invalid="true"]:focus').inputValue(), "3/");
  await page.getByLabel("No inverse").tap();
  await page.getByRole("button", { name: "Check" }).tap();
  await inView(page.locator(".verdict", { hasText: "Not yet" }));
  await page.getByText("Worked steps").tap();
  await page.locator(".steps h3").waitFor();
  await inView(page.locator(".steps"));
});

test("an edit ends the verdict, in every tab", async () => {
  const page = await site.open("practice.html#solve-0");
  await enter(page, ["3", "1"]);
  await page.locator(".verdict", { hasText: "Right" }).waitFor();
  const other = await site.open("practice.html#solve-0", page.context());
  assert.deepEqual(await entries(other), ["3", "1"]);
  await other.locator(BOXES).first().fill("4");
  await page.locator(".verdict").waitFor({ state: "detached" });
  assert.deepEqual(await entries(page), ["4", "1"]);
  await enter(page, ["3", "1"]);
  await page.locator(".verdict", { hasText: "Right" }).waitFor();
  await page.locator(BOXES).first().press("0");
  assert.equal(await page.locator(".verdict").count(), 0);
});

test("a reload gives no second first try", async () => {
  const page = await site.open("practice.html#solve-0");
  const note = page.locator('[data-topic="solve"] .outcome');
  await page.getByText("Worked steps").click();
  await note.filter({ hasText: "needs another go" }).waitFor({ state: "attached" });
  await page.reload();
  await enter(page, ["3", "1"]);
  await page.locator(".verdict", { hasText: /Right.*only a first try/ }).waitFor();
  assert.equal(await note.textContent(), "needs another go");
  await pose(page, "solve-4");
  await enter(page, ["2", "-1", "-2"]);
  await note.filter({ hasText: "right last time" }).waitFor({ state: "attached" });
});

test("each problem keeps its draft, and a removed row comes back", async () => {
  const page = await site.open("practice.html#solution_set-7");
  const press = (name: string) => page.getByRole("button", { name }).click();
  await press("Add a direction");
  await enter(page, [..."123456"]);
  await press("Remove the last");
  assert.deepEqual(await entries(page), [..."123"]);
  await press("Add a direction");
  await pose(page, "solution_set-11");
  await page.locator(BOXES).first().fill("9");
  await pose(page, "solution_set-7");
  assert.deepEqual(await entries(page), [..."123456"]);
});
