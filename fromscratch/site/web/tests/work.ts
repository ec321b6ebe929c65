/** A learner's saved work: putting it into a browser, and taking it out. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import type { Page } from "playwright-core";
import type { Site } from "./harness";

export type Work = Record<string, string>;

/** Write a database as docs/site.md describes it, with none of the site's code. */
export async function plant(site: Site, format: number, work: Work): Promise<Page> {
  const page = await (await site.visitor()).newPage();
  const blank = site.host.url("blank.html");
  await page.route(blank, (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto(blank);
  await page.evaluate(
    ([format, work]) =>
      new Promise((resolve) => {
        const request = indexedDB.open(
          `fromscratch ${new URL(".", location.href).pathname}`,
          format,
        );
        request.onupgradeneeded = () => {
          const table = request.result.createObjectStore("work");
          for (const [key, text] of Object.entries(work)) table.put(text, key);
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    [format, work] as const,
  );
  return page;
}

export async function download(site: Site, page: Page): Promise<Buffer> {
  await site.go(page, "work.html");
  const arrival = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download my work" }).click();
  return readFileSync(await (await arrival).path());
}

/** Returns what the page says of it. */
export async function load(site: Site, page: Page, zip: Uint8Array): Promise<string> {
  await site.go(page, "work.html");
  const file = { name: "work.zip", mimeType: "application/zip", buffer: Buffer.from(zip) };
  await page.locator("#zip").setInputFiles(file);
  return page.locator("#loaded p").innerText();
}

/** All that the browser has stored. */
export async function workOf(site: Site, page: Page): Promise<Work> {
  const notes = unzipSync(await download(site, page))["fromscratch-course/.fromscratch/site.json"];
  return JSON.parse(strFromU8(notes ?? assert.fail())).work;
}
