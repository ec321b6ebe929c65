import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { chromium, type Page } from "playwright-core";
import { PAGE, RIGHT, WRONG } from "./answers";
import { launchOptions } from "./chromium";
import version1 from "./fixtures/work-1.json";
import { editorShows, saved, useSite, write } from "./harness";
import { plant } from "./work";

const site = useSite();

async function rescued(page: Page): Promise<string> {
  const download = page.waitForEvent("download");
  await page.locator("#storage-warning button").click();
  const files = unzipSync(readFileSync(await (await download).path()));
  return strFromU8(
    files["fromscratch-course/exercises/01_vectors/dot_product.py"] ?? assert.fail(),
  );
}

test("work survives a crash of the whole browser", async () => {
  const profile = join(site.scratch, "profile");
  const start = async () =>
    site.watch(await chromium.launchPersistentContext(profile, launchOptions()));
  const first = await start();
  const page = await site.open(PAGE, first);
  await write(page, RIGHT);
  await saved(page);
  const gone = first.waitForEvent("close");
  (await first.newCDPSession(page)).send("Browser.crash").catch(() => {});
  await gone;
  const second = await start();
  try {
    await editorShows(await site.open(PAGE, second), "på svenska");
  } finally {
    await second.close();
  }
});

test("the last key before a reload is kept", async () => {
  const page = await site.open(PAGE);
  await write(page, "x = ");
  await page.keyboard.type("123");
  await page.reload();
  await editorShows(page, "x = 123");
});

test("two tabs show one answer, and neither undoes the other's work", async () => {
  const context = await site.visitor();
  const [a, b] = [await site.open(PAGE, context), await site.open(PAGE, context)];
  const other = await site.open("exercises/mean.html", context);
  await write(a, WRONG);
  await editorShows(b, "a + b");
  await write(other, "elsewhere = 1");
  await write(b, RIGHT);
  await editorShows(a, "på svenska");
  await Promise.all([saved(b), saved(other)]);
  await Promise.all([a.reload(), other.reload()]);
  await editorShows(a, "på svenska");
  await editorShows(other, "elsewhere = 1");
});

test("a tab that has missed another's edit keeps it as an earlier version", async () => {
  const context = await site.visitor();
  const [awake, asleep] = [await site.open(PAGE, context), await context.newPage()];
  await asleep.addInitScript(() => {
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} });
  });
  await site.go(asleep, PAGE);
  await write(awake, RIGHT);
  await saved(awake);
  await write(asleep, "x = ");
  await asleep.keyboard.type("123");
  await editorShows(awake, "x = 123");
  await awake.getByText("Earlier versions").waitFor();
  assert.deepEqual(await awake.locator("#backups pre").allTextContents(), [RIGHT]);
});

test("version 1 of the stored format opens whole", async () => {
  const page = await plant(site, version1.format, version1.work);
  await site.go(page, "");
  await page.getByRole("link", { name: "Continue: Vectors" }).click();
  await page.locator("#orphans pre", { hasText: "edited = 'cell'" }).waitFor({ state: "attached" });
  await site.go(page, PAGE);
  await editorShows(page, "from version 1");
  await page.locator('[data-exercise="dot_product"][data-status="passed"]').waitFor();
  await page.locator('[data-exercise="scale_vector"][data-status="failed"]').waitFor();
  assert.equal(await page.locator("#hints li:visible").count(), 1);
  assert.match((await page.locator("#backups").textContent()) ?? "", /earlier = 'attempt'/);
  await site.go(page, "practice.html");
  await page.locator('[data-topic="det"]', { hasText: "needs another go" }).waitFor();
  await site.go(page, "practice.html#det-7");
  assert.equal(await page.locator(".entry-grid input").inputValue(), "-12");
  await site.go(page, "desk.html");
  await page.getByText("It is in reduced row echelon form.").waitFor();
});

test("work from a newer site is not touched", async () => {
  const page = await plant(site, 2, version1.work);
  await site.go(page, PAGE);
  await write(page, RIGHT);
  assert.match(await page.locator("#storage-warning").innerText(), /not being saved.*newer/s);
  assert.equal(await page.evaluate(async () => (await indexedDB.databases())[0]?.version), 2);
});

test("blocked storage is reported, and the work can still be downloaded", async () => {
  const context = await site.visitor();
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("The user denied permission.", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get });
  });
  const page = await site.open(PAGE, context);
  await write(page, RIGHT);
  assert.match(await page.locator("#storage-warning").innerText(), /not being saved.*not let/s);
  assert.equal(await rescued(page), RIGHT);
});

test("full storage is reported, and saving goes on once there is room", async () => {
  const context = await site.visitor();
  const page = await context.newPage();
  const { origin } = new URL(site.host.url());
  const browser = await context.newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 50_000 });
  await site.go(page, PAGE);
  const long = `${RIGHT}# ${randomBytes(150_000).toString("base64")}\n`;
  await write(page, long);
  await page.getByText("storage is full").waitFor();
  assert.equal(await rescued(page), long);
  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await write(page, WRONG);
  await saved(page);
  assert.equal(await page.locator("#storage-warning").innerText(), "");
});
