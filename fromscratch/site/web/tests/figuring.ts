/** One figure on an empty page, with a test's own numbers. It needs no built site. */

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { buildSync } from "esbuild";
import { launch } from "./chromium";

const { outputFiles } = buildSync({
  stdin: {
    contents: `import "./src/styles/base.css"; import { mount } from "./src/figures";
      document.addEventListener("place", ({ target }) => mount(target));`,
    resolveDir: ".",
  },
  bundle: true,
  outfile: "figures.js",
  write: false,
});
const built = (ending: string) => outputFiles.find(({ path }) => path.endsWith(ending))?.text;
const browser = await launch();
export const page = await browser.newPage({
  viewport: { width: 375, height: 700 },
  hasTouch: true,
});
const faults: Error[] = [];
page.on("pageerror", (error) => faults.push(error));
await page.setContent('<div class="explorable"></div><div style="height: 200vh"></div>');
await page.addStyleTag({ content: built(".css") });
await page.addScriptTag({ content: built(".js") });
afterEach(() => assert.deepEqual(faults.splice(0), []));
after(() => browser.close());

export const figure = page.locator(".explorable");
export const handle = (index: number) => figure.locator(".handle").nth(index);

/** "1 2; 3 4" as its rows. */
export const rows = (text: string) => text.split("; ").map((row) => row.split(" ").map(Number));

export async function place(name: string, numbers: object): Promise<void> {
  const given = JSON.stringify({ ...numbers, question: "What do you see?", answer: "This." });
  await figure.evaluate(
    (host, data) => {
      Object.assign(host.dataset, data);
      host.replaceChildren();
      host.dispatchEvent(new Event("place", { bubbles: true }));
    },
    { figure: name, given },
  );
}

/** Each of these must be a whole line of the readout. */
export async function reads(...wanted: string[]): Promise<void> {
  const { lines, markup } = await figure.evaluate((host) => ({
    lines: [...host.querySelectorAll(".readout p")].map((line) => line.textContent.trim()),
    markup: host.innerHTML,
  }));
  assert.notEqual(lines.length, 0, "There is no readout.");
  assert.doesNotMatch(markup, /NaN|undefined|Infinity|∞/);
  for (const line of wanted) assert.ok(lines.includes(line), `"${line}" in\n${lines.join("\n")}`);
}

/** Moves a handle by so many steps, with the arrow keys. */
export async function nudge(index: number, right: number, up = 0): Promise<void> {
  await handle(index).focus();
  for (const [steps, key] of [
    [right, right > 0 ? "ArrowRight" : "ArrowLeft"],
    [up, up > 0 ? "ArrowUp" : "ArrowDown"],
  ] as const) {
    for (let left = Math.abs(steps); left > 0; left -= left >= 5 ? 5 : 1) {
      await page.keyboard.press(left >= 5 ? `Shift+${key}` : key);
    }
  }
}

/** Moves a slider by so many notches, with the arrow keys. */
export async function slide(index: number, notches: number | "Home" | "End"): Promise<void> {
  await figure.locator("input").nth(index).focus();
  if (typeof notches === "string") return page.keyboard.press(notches);
  for (let i = 0; i < Math.abs(notches); i++) {
    await page.keyboard.press(notches > 0 ? "ArrowRight" : "ArrowLeft");
  }
}

export async function choose(option: string): Promise<void> {
  await figure.locator("select").selectOption(option);
}
