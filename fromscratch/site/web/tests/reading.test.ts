import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { prose } from "../builder/markdown";
import { CHAPTER, figuresMounted, PHONE, useSite } from "./harness";

const site = useSite();
const text = (path: string) => readFileSync(join(site.folder, path), "utf8");

/** The formulas of which a part is hidden. A wide table may scroll, if it is marked for that. */
function cutOff(): string[] {
  const isOutside = (base: Element) => {
    const [own, room] = [base, base.closest(".display, main")].map((each) =>
      each?.getBoundingClientRect(),
    );
    return own?.width && room && (own.left < room.left - 1 || own.right > room.right + 1);
  };
  return [...document.querySelectorAll(".katex:not(.scrolls[tabindex] table *)")]
    .filter((formula) => [...formula.querySelectorAll(".katex-base")].some(isOutside))
    .map((formula) => formula.querySelector("math")?.textContent ?? "");
}

/** It ends when all are shown, and the page has had the time to fit them. */
async function openSolutions(): Promise<void> {
  const frame = () => new Promise(requestAnimationFrame);
  for (const opener of document.querySelectorAll<HTMLElement>(".question button[aria-expanded]")) {
    opener.click();
  }
  while (document.querySelector(".help .status")) await frame();
  await frame();
  await document.fonts.ready;
  for (let i = 0; i < 3; i++) await frame();
}

test("KaTeX can set every formula of the chapters, the hints and the solutions", () => {
  const failures = (markup: string) => markup.match(/katex-error.*?<\/code>/gs) ?? [];
  for (const latex of ["$x^$", "$\\nosuch x$", "$$a = b = \\frac{1$$"]) {
    assert.equal(failures(prose(latex).text).length, 1, latex);
  }
  const solutions = readdirSync(join(site.folder, "assets"))
    .filter((name) => name.startsWith("solutions-"))
    .map((name) => String(gunzipSync(readFileSync(join(site.folder, "assets", name)))));
  assert.ok(solutions.length);
  assert.deepEqual([...site.pagesIn("chapters").map(text), ...solutions].flatMap(failures), []);
});

test("every link leads to a page of the site, and to a place in it", () => {
  const pages = ["", "books", "chapters", "exercises", "source"].flatMap((folder) =>
    site.pagesIn(folder),
  );
  const texts = new Map(pages.map((path) => [path, text(path)]));
  /** A place on the practice page is a topic with or without a level, a chapter, or the plan. */
  const isPractice = (place: string) =>
    place === "/plan" ||
    texts.has(`chapters${place}.html`) ||
    texts.get("practice.html")?.includes(`data-topic="${place.replace(/:[123]$/, "")}"`);
  const broken = [...texts].flatMap(([path, page]) =>
    [...page.matchAll(/<a [^>]*?href="(?!https?:)([^"#]*\.html)?(?:#([^"]+))?"/g)]
      .filter(([, file, place]) => {
        const name = file ? posix.join(path, "..", decodeURI(file)) : path;
        if (name === "practice.html" && place && isPractice(place)) return false;
        const target = texts.get(name);
        return !target || (place && !target.includes(` id="${place}"`));
      })
      .map(([link]) => `${path}: ${link}`),
  );
  assert.deepEqual(broken, []);
});

test("every chapter is typeset, fits a phone, and is readable after 500 KB, without Python", async () => {
  const page = await (await site.visitor(PHONE)).newPage();
  const faults: string[] = [];
  let formulas = 0;
  for (const path of site.pagesIn("chapters")) {
    site.host.sent = [];
    await site.go(page, path);
    await figuresMounted(page);
    const bytes = site.host.sent.reduce((sum, { body }) => sum + body.length, 0);
    await page.evaluate(openSolutions);
    const prose = (await page.locator("article > :is(p, ul, ol, .box)").allInnerTexts()).join();
    const checks = {
      [`${bytes} bytes`]: bytes > 500_000,
      "an untypeset formula":
        prose.includes("$") || (await page.locator("math:not(.katex *)").count()),
      "no output": !(await page.locator(".output :is(pre.text, .shown)").count()),
      "no link to the source": !(await page.locator('article a[href^="../source/"]').count()),
      "too wide": await page.evaluate(() => document.documentElement.scrollWidth > 360),
    };
    for (const [fault, isSo] of Object.entries(checks)) if (isSo) faults.push(`${path}: ${fault}`);
    for (const latex of await page.evaluate(cutOff)) faults.push(`${path}: ${latex} is cut off`);
    formulas += await page.locator(".katex").count();
  }
  assert.deepEqual(faults, []);
  assert.ok(formulas > 100);
});

test("on a phone, a wide formula wraps or shrinks, and only one far too wide scrolls", async () => {
  const matrix = (columns: number) =>
    String.raw`\begin{bmatrix} ${Array(columns).fill("-10").join(" & ")} \quad \end{bmatrix}`;
  const [three, seven, twenty] = [matrix(3), matrix(7), matrix(20)];
  const text = String.raw`$$T(v + w) = T(v) + T(w) \quad \text{and} \quad T(cv) = c T(v)$$
    $$A = ${three} ${three} = ${three} + ${three}$$ $$${seven}$$ $${seven}$ $$${twenty}$$`;
  site.host.tamper = (path, body) =>
    path === "glossary.html"
      ? Buffer.from(String(body).replace("<h1>", () => `${prose(text).text}<h1>`))
      : body;
  const page = await site.open("glossary.html", PHONE);
  assert.equal(await page.locator(".katex-error").count(), 0);
  const columns = (await page.evaluate(cutOff)).map((cut) => cut.match(/10/g)?.length);
  assert.deepEqual(columns, [20]);
  assert.equal(await page.locator(".display[tabindex]").count(), 1);
  const lastClause = page.locator(".display").first().locator(".katex").last();
  const tops = await lastClause
    .locator(".katex-base")
    .evaluateAll((bases) => bases.map((base) => base.getBoundingClientRect().top));
  assert.equal(new Set(tops.map(Math.round)).size, 1);
});

test("a display breaks before arrows and equals signs, but not inside brackets", () => {
  const steps = (latex: string) =>
    prose(`$$${latex}$$`)
      .text.match(/<math.*?<\/math>/gs)
      ?.map((math) => math.replace(/<.*?>/g, ""));
  assert.deepEqual(steps("a = b + c + d = e + f + g ≈ h"), ["a=b+c+d", "=e+f+g", "≈h"]);
  assert.deepEqual(steps(String.raw`A + B + C + D \xrightarrow[k = 2]{R} B \qquad x = 1`), [
    "A+B+C+D",
    "→k=2RB",
    "x=1",
  ]);
  assert.deepEqual(steps(String.raw`s = 1 + \sum_{i = 1} P(x = i)`), ["s=1+∑i=1P(x=i)"]);
  assert.deepEqual(steps("a = b + c + d) = e"), ["a=b+c+d)=e"]);
});

test("a printed chapter has no buttons, and is dark on light in either theme", async () => {
  const page = await site.open(CHAPTER, { colorScheme: "light" });
  const ink = () => page.evaluate(() => getComputedStyle(document.body).color);
  const light = await ink();
  await page.getByRole("button", { name: "Dark theme" }).click();
  await page.emulateMedia({ media: "print" });
  assert.equal(await ink(), light);
  assert.equal(await page.locator(":is(button, .in-dark):visible").count(), 0);
  assert.ok(await page.locator(".in-light:visible").count());
});

test("every list with dots says what they mean", () => {
  for (const path of ["index.html", "chapters.html", "exercises.html"]) {
    assert.match(text(path), /Each dot is an exercise:.*not started.*not passed yet.*passed/s);
  }
});

test("a chapter shows its outputs and figures with no script at all", async () => {
  const page = await (await site.visitor({ javaScriptEnabled: false })).newPage();
  await page.goto(site.host.url(CHAPTER));
  assert.match((await page.locator(".output").allInnerTexts()).join(), /The first order, reduced/);
  assert.match(
    (await page.locator(".panels img").first().getAttribute("alt")) ?? "",
    /span the plane/,
  );
});

test("a library name leads to its definition", async () => {
  const page = await site.open(CHAPTER);
  await page
    .locator(".cell a:visible", { hasText: /^rref$/ })
    .first()
    .click();
  assert.match(await page.locator(".listing :target").innerText(), /^def rref\(/);
});

test("the front page offers the tracks, and the way back to where the reader was", async () => {
  const page = await site.open("");
  assert.deepEqual(await page.locator(".track h3").allInnerTexts(), [
    "Linear algebra",
    "Towards machine learning",
  ]);
  await site.go(page, "chapters/10_valley.html#what-to-remember");
  await page.locator(".contents [aria-current]").waitFor({ state: "attached" });
  await site.go(page, "");
  await page.getByRole("link", { name: "Continue: The narrow valley" }).click();
  await page.waitForURL(/10_valley\.html#./);
});

test("a chosen theme lasts", async () => {
  const page = await site.open("chapters.html", { colorScheme: "light" });
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await paper();
  await page.getByRole("button", { name: "Dark theme" }).click();
  await site.go(page, "exercises.html");
  assert.notEqual(await paper(), light);
});

test("the licences name all that is bundled", () => {
  const parts =
    "fromscratch Pyodide Python katex @codemirror/view fflate minisearch mypy hypothesis librt";
  for (const part of [...parts.split(" "), "@fontsource/jetbrains-mono"]) {
    assert.match(text("licences.txt"), new RegExp(`=\n${part}\\b.*\n=+\n\n[^=]`));
  }
});
