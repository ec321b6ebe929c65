import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { inView, PHONE, python, useSite } from "./harness";

const site = useSite();
const BOXES = ".entry-grid input";

const ANSWERS = `
import json
from fromscratch.practice import TOPICS, problem

def typed(p):
    if isinstance(p.values, bool):
        return "yes" if p.values else "no"
    return [[str(x) for x in row] for row in p.values] or p.form.none

print(json.dumps({f"{t}-{seed}": typed(problem(t, seed)) for t in TOPICS[:25] for seed in (1, 2, 3)}))
`;

async function pose(page: Page, name: string): Promise<void> {
  await page.evaluate((hash) => {
    document.querySelector(".question")?.remove();
    location.hash = hash;
  }, name);
  await page.locator(".question").waitFor();
}

async function enter(page: Page, texts: string[]): Promise<void> {
  for (const [i, text] of texts.entries()) await page.locator(BOXES).nth(i).fill(text);
  await page.keyboard.press("Enter");
}

async function entries(page: Page): Promise<string[]> {
  await page.locator(".question").waitFor();
  return Promise.all((await page.locator(BOXES).all()).map((box) => box.inputValue()));
}

test("every topic is typeset, and its right answer can be entered", async () => {
  const answers: Record<string, string | string[][]> = JSON.parse(
    await python(["-c", ANSWERS], site.scratch),
  );
  const page = await site.open("practice.html");
  for (const [name, answer] of Object.entries(answers)) {
    await pose(page, name);
    assert.equal(await page.locator(".katex-error").count(), 0, name);
    if (typeof answer === "string")
      await page.locator("#sheet button", { hasText: new RegExp(`^${answer}$`, "i") }).click();
    else {
      const boxes = page.locator(BOXES);
      while ((await boxes.count()) < answer.flat().length) await page.getByText("Add a").click();
      await enter(page, answer.flat());
    }
    assert.equal(await page.locator(".verdict h2").innerText(), "Right", name);
  }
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
  assert.ok(await page.locator(".steps .katex").count());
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
});

test("on a phone, a box with no number is named, and every response is in view", async () => {
  const page = await site.open("practice.html#inverse-29", PHONE);
  await enter(page, ["1", "2", "3/", "4"]);
  await inView(page.locator(".verdict", { hasText: "Row 2, entry 1 needs a number" }));
  assert.equal(await page.locator('[aria-invalid="true"]:focus').inputValue(), "3/");
  await page.getByRole("button", { name: "No inverse" }).tap();
  await inView(page.locator(".verdict", { hasText: /Not yet.*You answered “no inverse”/ }));
  await page.getByText("Worked steps").tap();
  await page.locator(".steps[open]").evaluate(() => new Promise(requestAnimationFrame));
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
