/** Right answers to practice problems, and putting an answer into the form as a learner would. */

import { resolve } from "node:path";
import type { Locator, Page } from "playwright-core";
import type { Answer, Task } from "../src/python/protocol";
import { python, type Site } from "./harness";

export const BOXES = ".entry-grid input";

export interface Key {
  name: string;
  answer: Answer;
  reason: Answer | null;
}

export async function keysOf(site: Site, tasks: Task[]): Promise<Key[]> {
  return JSON.parse(await python([resolve("tests/keys.py"), JSON.stringify(tasks)], site.scratch));
}

export async function entries(page: Page): Promise<string[]> {
  await page.locator(".question").first().waitFor();
  return Promise.all((await page.locator(BOXES).all()).map((box) => box.inputValue()));
}

export async function give(form: Locator, answer: Answer): Promise<void> {
  await form.waitFor();
  const parts = await form.locator(":scope > div > .part").all();
  const [claim] = answer.slice(parts.length).flat(2);
  if (claim) await form.locator(`:scope > .choices [value="${claim}"]`).check();
  if (claim && claim !== "false") return;
  for (const [p, rows] of answer.slice(0, parts.length).entries()) {
    const part = parts[p] as Locator;
    const boxes = part.locator(BOXES);
    if (!(await boxes.count())) {
      await part.locator(`[value="${rows[0]?.[0]}"]`).check();
      continue;
    }
    const width = rows[0]?.length ?? 0;
    const grid = part.locator(".entry-grid");
    const columns = () => grid.evaluate((each) => Number(each.style.getPropertyValue("--columns")));
    await step(part, "column|entry", width - (await columns()));
    await step(part, "row|vector|direction", rows.length - (await boxes.count()) / width);
    for (const [i, text] of rows.flat().entries()) await boxes.nth(i).fill(text);
  }
}

async function step(part: Locator, nouns: string, change: number): Promise<void> {
  const name = new RegExp(`^${change > 0 ? "Add an?" : "Remove the last"} (${nouns})`);
  for (let i = 0; i < Math.abs(change); i++) await part.getByRole("button", { name }).click();
}
