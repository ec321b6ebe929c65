/** The browser's side of benchmarks/site.py. It prints its measurements as JSON. */

import { rmSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Site, write } from "./harness";

const [name, ...answers] = JSON.parse(process.env.ANSWERS ?? "[]") as string[];
const site = new Site();
await site.host.start();

/** The bytes sent since the last call, by a host that does not compress and by one that does. */
function traffic(): { plain: number; compressed: number } {
  const bodies = site.host.sent.splice(0).map(({ body }) => body);
  const total = (size: (body: Buffer) => number) =>
    bodies.reduce((sum, body) => sum + size(body), 0);
  return {
    plain: total((body) => body.length),
    compressed: total((body) => Math.min(body.length, gzipSync(body).length)),
  };
}

const chapters: Record<string, object> = {};
for (const path of site.pagesIn("chapters")) {
  const page = await site.open(path);
  await page.waitForLoadState("networkidle");
  chapters[path] = traffic();
  await page.context().close();
}

// The worker is held back, so all that is counted was needed to show the problem.
const problems: Record<string, object> = {};
const list = await site.open("practice.html");
const topics = await list
  .locator("[data-topic]")
  .evaluateAll((rows) => rows.map((row) => row.dataset.topic));
await list.context().close();
for (const topic of topics) {
  traffic();
  const visitor = await site.visitor();
  await visitor.route(/\/worker-/, () => {});
  const page = await site.open(`practice.html#${topic}:2`, visitor);
  await page.locator(".answer").waitFor();
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await document.fonts.ready;
  });
  problems[String(topic)] = traffic();
  await visitor.close();
}

/** Timed inside the page, since the driver's own polling would add up to a few tenths. */
function secondsToVerdict(): Promise<number> {
  const [start, result] = [performance.now(), document.querySelector("#result") as HTMLElement];
  return new Promise((resolve) => {
    const look = () => result.ariaBusy === "false" && resolve((performance.now() - start) / 1000);
    new MutationObserver(look).observe(result, { attributes: true });
    document.querySelector<HTMLElement>("#check")?.click();
  });
}

const opened = performance.now();
const page = await site.open(`exercises/${name}.html`);
const seconds: number[] = [];
let firstVerdict: object | undefined;
for (const answer of answers) {
  await write(page, answer);
  const taken = await page.evaluate(secondsToVerdict);
  seconds.push(firstVerdict ? taken : (performance.now() - opened) / 1000);
  const verdict = await page.locator("#result").innerText();
  if (!verdict.startsWith("Passed")) throw new Error(verdict);
  firstVerdict ??= traffic();
}

console.log(JSON.stringify({ chapters, problems, firstVerdict, seconds }));
await site.browser?.close();
site.host.stop();
rmSync(site.scratch, { recursive: true });
