/**
 * A browser on the built site in $SITE. $PYTHON is an interpreter that has fromscratch and its
 * course extra. Every test also fails on a script's error, a missing file or another host.
 */

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before } from "node:test";
import { promisify } from "node:util";
import type {
  Browser,
  BrowserContext,
  BrowserContextOptions,
  Locator,
  Page,
} from "playwright-core";
import { launch } from "./chromium";
import { Host } from "./host";

/** Tests wait for what they expect, and never for a time. This only ends one that has failed. */
export const PATIENCE = 240_000;

/** A small phone, with little room left by its browser's bars. */
export const PHONE = { viewport: { width: 360, height: 560 }, isMobile: true, hasTouch: true };

/** The chapter that the tests rely on. The others are only swept, so they may be reworded. */
export const CHAPTER = "chapters/18_span.html";

export class Site {
  readonly folder = process.env.SITE ?? assert.fail("Set SITE to the folder of a built site.");
  readonly host = new Host(this.folder);
  readonly scratch = mkdtempSync(join(tmpdir(), "fromscratch-site-"));
  readonly faults: string[] = [];
  browser: Browser | undefined;

  /** A learner who has never been here. They get no offline copy unless the options allow it. */
  async visitor(options: BrowserContextOptions = {}): Promise<BrowserContext> {
    this.browser ??= await launch();
    return this.watch(await this.browser.newContext({ serviceWorkers: "block", ...options }));
  }

  watch(context: BrowserContext): BrowserContext {
    const { origin } = new URL(this.host.url());
    context.setDefaultTimeout(PATIENCE);
    context.on("weberror", (error) => this.faults.push(String(error.error())));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
    context.on("request", (request) => {
      const url = request.url();
      if (/^http/.test(url) && !url.startsWith(origin)) this.faults.push(`A request to ${url}`);
    });
    return context;
  }

  /** A new tab, of the given visitor or of a new one. */
  async open(path: string, who: BrowserContext | BrowserContextOptions = {}): Promise<Page> {
    const page = await ("newPage" in who ? who : await this.visitor(who)).newPage();
    await this.go(page, path);
    return page;
  }

  async go(page: Page, path: string): Promise<void> {
    await page.goto(this.host.url(path));
    await ready(page);
  }

  pagesIn(folder: string): string[] {
    const names = readdirSync(join(this.folder, folder)).filter((name) => name.endsWith(".html"));
    return names.map((name) => (folder ? `${folder}/${name}` : name));
  }
}

export function useSite(): Site {
  const site = new Site();
  before(() => site.host.start());
  afterEach(async () => {
    for (const context of site.browser?.contexts() ?? []) await context.close();
    Object.assign(site.host, { tamper: undefined, folder: site.folder, sent: [] });
    assert.deepEqual([...site.faults.splice(0), ...site.host.missing.splice(0)], []);
  });
  after(async () => {
    await site.browser?.close();
    site.host.stop();
    rmSync(site.scratch, { recursive: true });
  });
  return site;
}

export async function ready(page: Page): Promise<void> {
  await page.locator("body[data-ready]").waitFor();
}

/** What Python prints. It must succeed. */
export async function python(parameters: string[], cwd: string): Promise<string> {
  const interpreter = process.env.PYTHON ?? assert.fail("Set PYTHON to a Python with fromscratch.");
  return (await promisify(execFile)(interpreter, parameters, { cwd, maxBuffer: 1e8 })).stdout;
}

/** Wait for a response. It must be on the screen: whole, or from its top if it is too tall. */
export async function inView(response: Locator): Promise<void> {
  await response.waitFor();
  const { top, bottom, screen } = await response.evaluate((shown) => {
    const { top, bottom } = shown.getBoundingClientRect();
    return { top, bottom, screen: innerHeight };
  });
  const fits = top >= -1 && (bottom <= screen + 1 || top < screen / 4);
  assert.ok(fits, `${response} lies from ${top} to ${bottom} on a screen of ${screen}`);
}

/** Tap a button that lies at the bottom of the screen, where there is no room under it. */
export async function tapAtTheEdge(button: Locator): Promise<void> {
  await button.evaluate((each) => each.scrollIntoView({ block: "end" }));
  await button.tap();
}

/** Replace the text of the page's first editor, as by pasting. */
export async function write(page: Page, text: string, within = "main"): Promise<void> {
  await page.locator(`${within} .cm-content`).first().focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export async function figuresMounted(page: Page): Promise<void> {
  await page.waitForFunction(() => !document.querySelector(".explorable:empty"));
}

export async function saved(page: Page): Promise<void> {
  await page.locator('#saved[aria-busy="false"]', { hasText: "Saved in" }).waitFor();
}

export async function editorShows(page: Page, text: string): Promise<void> {
  await page.locator(".cm-content", { hasText: text }).first().waitFor();
}

/** Press an exercise's button, and return what comes of it. */
export async function press(page: Page, button: "#check" | "#run"): Promise<string> {
  await page.locator(button).click();
  return page.locator('#result[aria-busy="false"]').innerText();
}

/** Run a chapter's cell, counted from 1, with other code if that is given. Returns its output. */
export async function runCell(page: Page, number: number, code?: string): Promise<string> {
  const selector = `.cell[aria-label="Cell ${number}"]`;
  const cell = page.locator(selector);
  const folds = `.folded:not([open]):is(${selector} *, :has(${selector})) > summary`;
  for (const fold of await page.locator(folds).all()) await fold.click();
  if (code !== undefined) {
    await cell.getByRole("button", { name: "Edit" }).click();
    await write(page, code, selector);
  }
  await cell.locator("button.run").click();
  await cell.locator("button.run").waitFor();
  return (await cell.locator(".output").textContent()) ?? "";
}
