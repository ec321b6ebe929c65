import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { inView, PHONE, useSite } from "./harness";

const site = useSite();
const SYSTEM = `desk.html#${encodeURIComponent("2 4 | 6; 3 7 | 5")}`;

/** The last matrix, once there are so many steps. */
async function after(page: Page, steps: number): Promise<string> {
  await page.locator(`#steps li:nth-child(${steps + 1}):last-child`).waitFor();
  return (await page.locator("#steps li:last-child td").allInnerTexts()).join(" ");
}

async function opened(path: string, who: Parameters<typeof site.open>[1] = {}): Promise<Page> {
  const page = await site.open(path, who);
  await page.locator("#steps td", { hasText: /^6$/ }).first().waitFor();
  return page;
}

function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name }).first().click();
}

async function apply(page: Page, kind: string, factor?: string): Promise<void> {
  await page.getByRole("radio", { name: kind }).check();
  if (factor) await page.getByLabel("Factor").fill(factor);
  await press(page, "Apply");
}

test("the desk applies, refuses, undoes and suggests, all within a phone's view", async () => {
  const page = await opened(SYSTEM, PHONE);
  const refusal = (hasText: string) => page.locator(".failure", { hasText });
  assert.equal(await after(page, 0), "2 4 6 3 7 5");
  await apply(page, "Add a multiple", "-3/-2");
  assert.equal(await after(page, 1), "2 4 6 0 1 −4");
  await inView(page.locator("#steps li:last-child"));

  await apply(page, "Scale", "0");
  await inView(refusal("by 0"));
  await page.getByLabel("Swap").check();
  await page.getByLabel("Other row").selectOption("R2");
  await press(page, "Apply");
  await inView(refusal("Both rows are R2"));
  await page.getByLabel("Other row").selectOption("R1");
  await press(page, "Apply");
  assert.equal(await after(page, 2), "0 1 −4 2 4 6");
  await press(page, "Undo");
  assert.equal(await after(page, 1), "2 4 6 0 1 −4");

  await page.reload();
  for (const steps of [1, 2]) {
    await after(page, steps);
    await press(page, "What next?");
    await inView(page.locator("#response .note"));
    await press(page, "Do it");
  }
  assert.equal(await after(page, 3), "1 0 11 0 1 −4");
  assert.equal(await page.locator("#status").innerText(), "It is in reduced row echelon form.");

  await page.getByLabel("Another matrix").fill("1 2\n3");
  await press(page, "Start with this");
  await inView(refusal("row 2"));
  assert.equal(await after(page, 3), "1 0 11 0 1 −4");
  await press(page, "An inverse");
  assert.equal(await after(page, 0), "2 1 1 0 5 3 0 1");
  await inView(page.locator("#steps"));
  assert.equal(await page.getByLabel("Another matrix").inputValue(), "1 2\n3");
});

test("a double click is one click, whether Python is quicker than the hand or slower", async () => {
  const page = await opened(SYSTEM);
  await press(page, "What next?");
  await page.getByRole("button", { name: "Do it" }).dblclick();
  await after(page, 1);
  await page.getByRole("button", { name: "Apply" }).dblclick();
  await after(page, 2);
  await press(page, "Undo");
  await after(page, 1);
  const box = await page.getByRole("button", { name: "Apply" }).boundingBox();
  await page.mouse.move((box?.x ?? 0) + 9, (box?.y ?? 0) + 9);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await apply(page, "Scale", "0"); // Its refusal comes after all that went before.
  await page.locator(".failure").waitFor();
  assert.equal(await page.locator("#steps li").count(), 2);
});

test("no link, example, undo or second tab discards a reduction", async () => {
  const page = await opened(SYSTEM);
  const earlier = page.locator(".versions pre");
  await apply(page, "Add a multiple", "3/2");
  await after(page, 1);
  const other = await opened(SYSTEM, page.context());
  await apply(other, "Scale", "2");
  assert.equal(await after(page, 2), "2 4 6 0 2 −8");

  await press(other, "No solution");
  await other.getByText("What was on the desk is kept").waitFor();
  await after(page, 0);
  await press(page, "An inverse");
  await other.locator("#steps tr:nth-child(2):last-child").waitFor();
  const whole = "2 4 | 6; 3 7 | 5\nR2 <- R2 - 3/2 R1\nR2 <- 2 R2";
  assert.deepEqual(await earlier.allTextContents(), [whole]);
  await page.locator(".versions summary").click();
  await press(page, "Restore");
  assert.equal(await after(page, 2), "2 4 6 0 2 −8");

  await apply(page, "Swap");
  for (const steps of [3, 2, 1]) {
    await after(page, steps);
    await press(page, "Undo");
  }
  await after(page, 0);
  const kept = (await earlier.allTextContents()).filter((text) => text.startsWith("2 4"));
  assert.deepEqual(kept, [whole, `${whole}\nR2 <-> R1`]);
});

test("a problem's link brings its matrix, and the desk sees that it has no inverse", async () => {
  const page = await site.open("practice.html#inverse-27");
  await page.getByRole("link", { name: "Take the matrix to the desk" }).click();
  await page.locator("#steps tr:first-child .bar + td", { hasText: /^0$/ }).waitFor();
  for (let steps = 0; !/ no /.test(await page.locator("#status").innerText()); ) {
    await press(page, "What next?");
    await press(page, "Do it");
    await after(page, ++steps);
  }
  assert.match(await page.locator("#status").innerText(), /has no inverse\.$/);
});
