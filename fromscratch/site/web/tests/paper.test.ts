import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { python, useSite } from "./harness";

const site = useSite();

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
      const boxes = page.locator(".entry-grid input");
      while ((await boxes.count()) < answer.flat().length) await page.getByText("Add a").click();
      for (const [i, entry] of answer.flat().entries()) await boxes.nth(i).fill(entry);
      await page.keyboard.press("Enter");
    }
    assert.equal(await page.locator(".verdict h2").innerText(), "Right", name);
  }
});

test("a wrong answer marks its topic, and a gap or nonsense does not", async () => {
  const page = await site.open("practice.html#det-1");
  const note = page.locator('[data-topic="det"] .outcome');
  const attempts = { "": "A box is empty", "<b>": "could not be read", "- 98,5": "Not yet" };
  for (const [text, heading] of Object.entries(attempts)) {
    assert.equal(await note.textContent(), "");
    await page.locator(".entry-grid input").fill(text);
    await page.keyboard.press("Enter");
    await page.locator(".verdict h2", { hasText: heading }).waitFor();
  }
  assert.equal(await note.textContent(), "needs another go");
  await page.getByText("Worked steps").click();
  assert.ok(await page.locator(".steps .katex").count());
});

test("on a phone, the keys that a number pad lacks are under the grid", async () => {
  const page = await site.open("practice.html#det-1", { hasTouch: true, isMobile: true });
  await page.locator(".entry-grid input").tap();
  await page.keyboard.type("3");
  await page.getByRole("button", { name: "Fraction bar" }).tap();
  await page.keyboard.type("4");
  await page.getByRole("button", { name: "Change the sign" }).tap();
  assert.equal(await page.locator(".entry-grid input:focus").inputValue(), "-3/4");
});

test("the desk applies, refuses, undoes and suggests operations", async () => {
  const page = await site.open(`desk.html#${encodeURIComponent("2 4 | 6; 3 7 | 5")}`);
  const after = async (steps: number) => {
    await page.locator(`#steps li:nth-child(${steps + 1}):last-child`).waitFor();
    return (await page.locator("#steps li:last-child td").allInnerTexts()).join(" ");
  };
  assert.equal(await after(0), "2 4 6 3 7 5");
  await page.getByLabel("Factor").fill("3/2");
  await page.keyboard.press("Enter");
  assert.equal(await after(1), "2 4 6 0 1 −4");

  await page.getByLabel("Scale").check();
  await page.getByLabel("Factor").fill("0");
  await page.keyboard.press("Enter");
  await page.locator("#refusal .failure").waitFor();
  await page.getByLabel("Swap").check();
  await page.getByRole("button", { name: "Apply" }).click();
  assert.equal(await after(2), "0 1 −4 2 4 6");
  await page.getByRole("button", { name: "Undo" }).click();
  assert.equal(await after(1), "2 4 6 0 1 −4");

  await page.reload();
  for (const steps of [1, 2]) {
    await after(steps);
    await page.getByRole("button", { name: "What next?" }).click();
    await page.getByRole("button", { name: "Do it" }).click();
  }
  assert.equal(await after(3), "1 0 11 0 1 −4");
  assert.equal(await page.locator("#status").innerText(), "It is in reduced row echelon form.");

  await page.getByLabel("Another matrix").fill("1 2\n3");
  await page.getByRole("button", { name: "Start with this" }).click();
  await page.locator("#refusal .failure").waitFor();
  assert.equal(await after(3), "1 0 11 0 1 −4");
});
