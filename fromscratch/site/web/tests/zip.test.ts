import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import type { Page } from "playwright-core";
import { PAGE, RIGHT, WRONG } from "./answers";
import version1 from "./fixtures/work-1.json";
import { editorShows, python, saved, useSite, write } from "./harness";

const site = useSite();
const FILE = "exercises/01_vectors/dot_product.py";

async function load(page: Page, zip: Uint8Array): Promise<string> {
  await site.go(page, "work.html");
  const file = { name: "work.zip", mimeType: "application/zip", buffer: Buffer.from(zip) };
  await page.locator("#zip").setInputFiles(file);
  return page.locator("#loaded p").innerText();
}

async function pageWith(answer: string): Promise<Page> {
  const page = await site.open(PAGE);
  await write(page, answer);
  await saved(page);
  return page;
}

test("the download is a workspace for check and grade, and loads in another browser", async () => {
  const page = await pageWith(RIGHT);
  await site.go(page, "work.html");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download my work" }).click();
  mkdirSync(join(site.scratch, "class"));
  await (await download).saveAs(join(site.scratch, "class", "ada.zip"));

  await python(["-m", "zipfile", "-e", "class/ada.zip", "."], site.scratch);
  const workspace = join(site.scratch, "fromscratch-course");
  await python(["-m", "fromscratch", "check", "dot_product"], workspace);
  const options = ["--only", "dot_product", "--csv", "marks.csv"];
  await python(["-m", "fromscratch", "grade", "class/ada.zip", ...options], site.scratch);
  assert.match(readFileSync(join(site.scratch, "marks.csv"), "utf8"), /^ada\.zip,1,1\b/m);

  const elsewhere = await pageWith(WRONG);
  const outcome = await load(elsewhere, readFileSync(join(site.scratch, "class", "ada.zip")));
  assert.match(outcome, /^Loaded 1 answer\..*Earlier versions.*dot_product/);
  await site.go(elsewhere, PAGE);
  await editorShows(elsewhere, "på svenska");
  assert.match((await elsewhere.locator("#backups").textContent()) ?? "", /a \+ b/);
});

test("a workspace loads as Windows and macOS zip it, with the notes of version 1", async () => {
  const page = await site.open("");
  const zip = zipSync({
    [`week 1\\${FILE.replaceAll("/", "\\")}`]: strToU8(`\uFEFF${RIGHT.replaceAll("\n", "\r\n")}`),
    "__MACOSX/week 1/exercises/01_vectors/._dot_product.py": new Uint8Array([0, 5, 22, 7, 255]),
    [`week 1/.venv/lib/${FILE}`]: strToU8(WRONG),
    "week 1/exercises/99_other/unheard_of.py": strToU8("x = 1"),
    "week 1/.fromscratch/site.json": strToU8(JSON.stringify(version1)),
  });
  assert.match(await load(page, zip), /^Loaded 1 answer\..*no such exercise: unheard_of\.$/);
  await site.go(page, PAGE);
  await editorShows(page, "på svenska");
  assert.match((await page.locator(".cm-content").textContent()) ?? "", /^from/);
  assert.equal(await page.locator("#hints li:visible").count(), 1);
});

test("a zip that cannot be used says why, and changes nothing", async () => {
  const page = await pageWith(RIGHT);
  const wrong = strToU8(WRONG);
  const notes = (text: string) =>
    zipSync({ [FILE]: wrong, ".fromscratch/site.json": strToU8(text) });
  const cases: [Uint8Array, RegExp][] = [
    [wrong, /not a zip/],
    [zipSync({ [FILE]: wrong }).slice(0, 60), /damaged/],
    [zipSync({ "essay.txt": wrong }), /no exercises of this course/],
    [zipSync({ [`a/${FILE}`]: wrong, [`b/${FILE}`]: wrong }), /twice/],
    [zipSync({ [FILE]: new Uint8Array([0xe5, 0x20]) }), /not UTF-8/],
    [zipSync({ [FILE]: new Uint8Array(2e6) }), /larger than a megabyte/],
    [zipSync({ [FILE]: new Uint8Array(3e7) }), /larger than 20 MB/],
    [notes('{"format": 2, "work": {}}'), /newer version/],
    [notes("{"), /site.json is damaged/],
  ];
  for (const [zip, message] of cases) assert.match(await load(page, zip), message);
  await site.go(page, PAGE);
  await editorShows(page, "på svenska");
});
