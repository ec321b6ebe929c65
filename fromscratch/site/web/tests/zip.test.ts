import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import type { Page } from "playwright-core";
import { PAGE, RIGHT, WRONG } from "./answers";
import version1 from "./fixtures/work-1.json";
import { editorShows, inView, PHONE, python, saved, tapAtTheEdge, useSite, write } from "./harness";
import { download, load, plant, workOf } from "./work";

const site = useSite();
const PASSED = '[data-exercise="dot_product"][data-status="passed"]';
const FILE = "exercises/01_vectors/dot_product.py";

async function pageWith(answer: string): Promise<Page> {
  const page = await site.open(PAGE);
  await write(page, answer);
  await saved(page);
  return page;
}

test("the download is a workspace for check and grade, and loads in another browser", async () => {
  const page = await pageWith(RIGHT);
  mkdirSync(join(site.scratch, "class"));
  writeFileSync(join(site.scratch, "class", "ada.zip"), await download(site, page));

  await python(["-m", "zipfile", "-e", "class/ada.zip", "."], site.scratch);
  const workspace = join(site.scratch, "fromscratch-course");
  await python(["-m", "fromscratch", "check", "dot_product"], workspace);
  const options = ["--only", "dot_product", "--csv", "marks.csv"];
  await python(["-m", "fromscratch", "grade", "class/ada.zip", ...options], site.scratch);
  assert.match(readFileSync(join(site.scratch, "marks.csv"), "utf8"), /^ada\.zip,1,1\b/m);

  const elsewhere = await pageWith(WRONG);
  const outcome = await load(site, elsewhere, readFileSync(join(site.scratch, "class", "ada.zip")));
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
    "week 1/exercises/01_vectors/scratch.py": strToU8("x = 1"),
    "week 1/exercises/02_matrices/scratch.py": new Uint8Array([0xe5, 0x20]),
    "week 1/exercises/old/dot_product.py": strToU8(WRONG),
    "week 1/.fromscratch/site.json": strToU8(JSON.stringify(version1)),
  });
  assert.match(await load(site, page, zip), /^Loaded 1 answer, .*no such exercise: scratch\.$/);
  await site.go(page, PAGE);
  await editorShows(page, "på svenska");
  assert.match((await page.locator(".cm-content").textContent()) ?? "", /^from/);
  assert.equal(await page.locator("#hints li:visible").count(), 1);
});

test("for every kind of work the zip wins, and the old text can be had back", async () => {
  const keys = [
    "answer/mean",
    "cell/01_vectors/0",
    "desk",
    "draft/det/7",
    "practice/det",
    "new/kind",
  ];
  const work = (text: string) => Object.fromEntries(keys.map((key) => [key, text]));
  const zip = await download(site, await plant(site, 1, work("zipped")));
  const page = await plant(site, 1, { ...work("here"), "answer/median": "only here" });
  const stored = async () => {
    const all = await workOf(site, page);
    return [...keys, "answer/median"].map((key) => all[key]);
  };
  for (let i = 0; i < 2; i++) await load(site, page, zip);
  assert.deepEqual(await stored(), [...keys.map(() => "zipped"), "only here"]);

  assert.deepEqual(
    await page.locator("#versions pre").allTextContents(),
    keys.map(() => "here"),
  );
  for (const versions of await page.locator(".versions").all()) {
    await versions.locator("summary").click();
    await versions.getByRole("button").click();
    assert.deepEqual(await versions.locator("pre").allTextContents(), ["zipped"]);
  }
  assert.deepEqual(await stored(), [...keys.map(() => "here"), "only here"]);
});

test("a pass in each of two browsers is kept", async () => {
  const passed = (text: string) => ({ "answer/dot_product": text, "passed/dot_product": text });
  const zip = await download(site, await plant(site, 1, passed("there")));
  const page = await plant(site, 1, passed("here"));
  await load(site, page, zip);
  await site.go(page, PAGE);
  await editorShows(page, "there");
  await page.locator(PASSED).waitFor();
  await page.getByText("Earlier versions").click();
  await page.getByRole("button", { name: "Restore this version" }).click();
  assert.equal(await page.locator(".cm-content").innerText(), "here");
  await page.locator(PASSED).waitFor();
});

test("passes cross from the site to `list`, and from `check` to the site", async () => {
  const mean =
    "from fromscratch import Vector\n\n\ndef mean(x: Vector) -> float:\n    return sum(x) / len(x)\n";
  const page = await plant(site, 1, { "answer/mean": mean, "passed/mean": mean });
  const run = (...words: string[]) => python(["-m", ...words], join(site.scratch, "crossing"));
  const folder = join(site.scratch, "crossing", "fromscratch-course");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "../out.zip"), await download(site, page));
  await run("zipfile", "-e", "out.zip", ".");
  assert.match(
    await python(["-m", "fromscratch", "list"], folder),
    /passed +mean\b|\bmean +passed/,
  );

  writeFileSync(join(folder, FILE), RIGHT.replaceAll("\n", "\r\n"));
  await python(["-m", "fromscratch", "check", "dot_product"], folder);
  await run("zipfile", "-c", "back.zip", "fromscratch-course");
  const elsewhere = await site.open("");
  await load(site, elsewhere, readFileSync(join(folder, "../back.zip")));
  assert.match(await elsewhere.locator(".tally").innerText(), /^2 of/);
});

test("the stub of an older release replaces no work", async () => {
  const page = await pageWith(RIGHT);
  const stub = "raise NotImplementedError  # as it once was\n";
  const files = { [FILE]: createHash("sha256").update(stub).digest("hex") };
  const manifest = strToU8(JSON.stringify({ format: 1, files }));
  const zip = zipSync({ [FILE]: strToU8(stub), ".fromscratch/workspace.json": manifest });
  assert.equal(await load(site, page, zip), "Loaded 0 answers.");
});

test("on a phone, a download and a failed load answer in view", async () => {
  const page = await site.open("work.html", PHONE);
  await tapAtTheEdge(page.locator("#download"));
  await inView(page.getByText("is saving fromscratch-course.zip"));
  const chooser = page.waitForEvent("filechooser");
  await tapAtTheEdge(page.locator("#load"));
  await (await chooser).setFiles({
    name: "a.zip",
    mimeType: "application/zip",
    buffer: Buffer.from("?"),
  });
  await inView(page.getByText("a.zip is not a zip file"));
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
  for (const [zip, message] of cases) assert.match(await load(site, page, zip), message);
  await site.go(page, PAGE);
  await editorShows(page, "på svenska");
});
