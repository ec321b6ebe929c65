import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import type { Task } from "../src/python/protocol";
import { inView, PHONE, useSite } from "./harness";
import { BOXES, give, keysOf } from "./practising";
import { plant, workOf } from "./work";

const site = useSite();
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

test("an exam is set for the chapters so far, and is the same after a reload", async () => {
  const page = await site.open("exam.html");
  await page
    .locator("#scope")
    .selectOption({ label: "Linear algebra, up to 4. Span and independence" });
  await press(page, "Start a new exam");
  await page.locator(".exam-question").first().waitFor();
  const questions = await page.locator(".question").allInnerTexts();
  await page.reload();
  await press(page, "Hand in");
  assert.deepEqual(await page.locator(".question").allInnerTexts(), questions);
  await press(page, "Yes, hand in");
  await page.locator("#score h2", { hasText: /^0 of \d+ points/ }).waitFor();
  const reread = await page.locator("#score a").allInnerTexts();
  assert.ok(
    reread.length > 1 &&
      reread.every((title) => /^(Vectors|Matrices|Linear systems|Span and)/.test(title)),
    `${reread}`,
  );
  await page.getByRole("link", { name: "All exams" }).click();
  await page.locator("#earlier li", { hasText: /up to 4\. Span.*, finished/ }).waitFor();
});

test("an exam gives no feedback until the end, and then points, steps and chapters", async () => {
  const statements = Array.from({ length: 20 }, (_, seed): Task => ["true_false", seed, null]);
  const keys = await keysOf(site, statements);
  const seed = keys.findIndex(({ reason }) => reason);
  const tasks = [statements[seed], ["solve", 0, null], ["det", 1, null], ["rank", 1, 2]];
  const chapters = (await (await site.open("exam.html")).locator("#scope").inputValue()).split(" ");
  const all = [...chapters, ...site.pagesIn("chapters").map((path) => path.slice(9, -5))];
  const exam = { title: "Four", started: "2027-01-31", chapters: [...new Set(all)], tasks };
  const planted = await plant(site, 1, { "exam/5": JSON.stringify(exam) });
  const page = await site.open("exam.html#5", planted.context());
  await page.setViewportSize(PHONE.viewport);
  const form = (i: number) => page.locator(".answer").nth(i);
  await give(form(0), keys[seed]?.answer ?? []);
  await give(form(1), [[["3", "1/"]]]);
  await give(form(2), [[["12345"]]]);
  await press(page, "Hand in");
  await inView(
    page.locator(".verdict", { hasText: /Question 2: In this box.*Question 4: no answer/ }),
  );
  assert.doesNotMatch(
    await page.locator("#sheet").innerText(),
    /Question [13]:|Worked steps|shows that/,
  );
  await press(page, "Question 2");
  await page.locator(`${BOXES}:focus`).fill("1");
  assert.equal(await page.locator(".verdict").count(), 0);

  const other = await site.open("exam.html#5", page.context());
  await other.locator(BOXES).first().waitFor({ state: "attached" });
  await page.reload();
  await press(page, "Hand in");
  await press(page, "Yes, hand in");
  await other.getByText("Now give your reasons").waitFor();
  assert.equal(await other.locator(BOXES).count(), 0);
  await give(form(0), keys[seed]?.reason ?? []);
  await press(page, "Finish, and see the result");
  await inView(page.locator("#score h2", { hasText: "14 of 32 points" }));
  await page.reload();
  await page.locator(".exam-question", { hasText: "Question 3 0 of 9 points" }).waitFor();
  assert.equal(
    await page.locator(".exam-question .verdict").last().innerText(),
    "You gave no answer.",
  );
  assert.deepEqual(await page.locator("#score li").allInnerTexts(), [
    "Solution sets and subspaces: 9 points lost",
    "Determinants: 9 points lost",
  ]);
  assert.equal(await page.locator(".answer input:enabled").count(), 0);
  await page.getByText("Worked steps").last().click();
  await page.locator(".steps h3").waitFor();
  const work = await workOf(site, page);
  const outcomes = ["solve", "det", "rank"].map((topic) => work[`practice/${topic}`]);
  assert.deepEqual(outcomes, ["right", "again", undefined]);
});
