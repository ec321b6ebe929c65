import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { unarchive } from "../builder/files";
import { useSite } from "./harness";

const site = useSite();
const text = (path: string) => readFileSync(join(site.folder, path), "utf8");

/** For each place that a link leads to, the page on which Chromium has printed it. */
function printedPages(pdf: string): Map<string, number> {
  const kidsOf = (object: string): string[] => {
    const body = new RegExp(`\\n${object} 0 obj\\n(.*?)endobj`, "s").exec(pdf)?.[1] ?? "";
    const kids = /\/Kids \[(.*?)\]/s.exec(body)?.[1]?.match(/\d+(?= 0 R)/g);
    return kids ? kids.flatMap(kidsOf) : [object];
  };
  const pages = kidsOf(/\/Pages (\d+) 0 R/.exec(pdf)?.[1] ?? "");
  const places = [...pdf.matchAll(/\/([\w-]+) \[(\d+) 0 R \/XYZ/g)];
  return new Map(places.map(([, id = "", page = ""]) => [id, pages.indexOf(page) + 1]));
}

/** What sticks out of the text's width, or is hidden in something that scrolls. */
function offThePaper(): string[] {
  const edges = document.querySelector("#book")?.getBoundingClientRect();
  return [...document.querySelectorAll("#book :is(.katex-base, .entries, table, pre, img, .card)")]
    .filter((each) => {
      const { left, right, width } = each.getBoundingClientRect();
      return edges && width && (left < edges.left - 1 || right > edges.right + 1);
    })
    .map((each) => `${each.closest("article")?.id}: ${each.textContent.slice(0, 60)}`);
}

test("a book has each question's hint and solution, no imports, and links that stay inside", () => {
  for (const path of site.pagesIn("books")) {
    const book = text(path);
    const questions = [...book.matchAll(/ id="(chapter-\d+-question-\d+)"/g)].map(([, id]) => id);
    const helped = [...book.matchAll(/"numbered"><a href="#([^"]+)"/g)].map(([, id]) => id);
    assert.ok(questions.length > 50);
    assert.deepEqual(helped, [...questions, ...questions]);
    assert.doesNotMatch(book, /<details|katex-error|href="\.\.\/chapters\/0[126]_/);
    assert.doesNotMatch(book.replace(/<[^>]*>/g, ""), /^(from fromscratch\S* import|explore\()/m);
  }
  assert.match(text("books/linear-algebra.html"), /"#chapter-3" data-chapter="3">Linear systems</);
  const copy = readdirSync(join(site.folder, "archives")).find((name) => name.startsWith("pages"));
  const kept = Object.keys(unarchive(readFileSync(join(site.folder, "archives", String(copy)))));
  assert.deepEqual(
    kept.filter((path) => /^(books|index)/.test(path)),
    ["index.html"],
  );
});

async function openBook(title: string): Promise<Page> {
  const page = await site.open("chapters.html", { colorScheme: "dark" });
  await page.getByRole("link", { name: `Print “${title}” as a book` }).click();
  await page.locator("body[data-ready] #print:enabled").waitFor();
  return page;
}

async function assertFitsThePaper(page: Page): Promise<void> {
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await page.evaluate(offThePaper), []);
  assert.equal(await page.locator(":is(button, .button, input, select):visible").count(), 0);
}

test("the longer book fits the paper, and has nothing to press", async () => {
  await assertFitsThePaper(await openBook("Linear algebra"));
});

test("the shorter book does too, and its contents give the pages that are printed", async () => {
  const page = await openBook("Towards machine learning");
  const printed = printedPages((await page.pdf({ preferCSSPageSize: true })).toString("latin1"));
  const listed = await page
    .locator(".book-contents a")
    .evaluateAll((links: HTMLAnchorElement[]) =>
      links.map((link) => [link.hash.slice(1), Number(link.lastChild?.textContent)] as const),
    );
  assert.ok(listed.length > 100);
  assert.deepEqual(
    listed.filter(([id, number]) => printed.get(id) !== number),
    [],
  );
  await assertFitsThePaper(page);
});
