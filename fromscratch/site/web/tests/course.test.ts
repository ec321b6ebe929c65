/** docs/example-course, from the command that builds its site to a student's marks. */

import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { before, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { readFolder } from "../builder/files";
import { earns, testTheAssignment } from "./assignment";
import { figuresMounted, press, python, saved, useSite, write } from "./harness";
import { download, load } from "./work";

const site = useSite();
const [course, built] = [join(site.scratch, "course"), join(site.scratch, "site")];
const fromscratch = (words: string, folder = course) =>
  python(["-m", "fromscratch", ...words.split(" ")], folder);

const TITLE = "Linear algebra for surveyors";
const SOLUTION = "first[0] * second[1]";
const ANSWER = `from fromscratch import Vector


def field_area(p: Vector, q: Vector, r: Vector) -> float:
    (a, c), (b, d) = q - p, r - p
    return abs(a * d - b * c) / 2
`;
/** A student who types the right answer to each problem but the first. */
const DO_THE_HOMEWORK = `
import subprocess, sys
from pathlib import Path
from fromscratch.course.content.assignment import Assignment
from fromscratch.course.workspace.files import catalog_of
from fromscratch.practice.homework import Homework
from fromscratch.practice.sheet import Sheet

command = [sys.executable, "-m", "fromscratch", "practice", "--assignment", "homework1"]
subprocess.run(command, input="", text=True, check=True)
problems = Assignment.read(Path("homework/homework1.toml"), catalog_of(Path.cwd())).problems
items = Homework(problems, Sheet.read(Path("homework/homework1.json").read_text())).items
typed = ["skip", *(item.posed.answer for item in items[1:])]
subprocess.run(command, input="\\n".join(typed) + "\\n", text=True, check=True)
`;

before(async () => {
  cpSync("../../../docs/example-course", course, { recursive: true });
  await fromscratch("site ../site --course course.toml");
});

test("the site has just the course's chapters, no dead link, and no solution of the pack", () => {
  const files = readFolder(built);
  assert.deepEqual(
    Object.keys(files)
      .filter((path) => /^(chapters|books)\//.test(path))
      .sort(),
    ["books/course", "chapters/01_vectors", "chapters/02_matrices", "chapters/areas"].map(
      (name) => `${name}.html`,
    ),
  );
  const found: { path: string }[] = [];
  for (const [path, bytes] of Object.entries(files)) {
    const zip = /\.(bin|packed)$/.test(path) ? gunzipSync(bytes) : bytes;
    for (const file of /\.(bin|zip)$/.test(path) ? Object.values(unzipSync(zip)) : [zip]) {
      assert.ok(!Buffer.from(file).includes(SOLUTION), path);
    }
    const text = Buffer.from(zip).toString();
    if (/^assets\/search-.*json$/.test(path)) found.push(...JSON.parse(text));
    if (!/\.(html|packed)$/.test(path)) continue;
    for (const [, target = ""] of text.matchAll(/ href=\\?"([\w./-]+)[#"\\]/g)) {
      assert.ok(existsSync(join(built, dirname(path), target)), `${path} links to ${target}`);
    }
  }
  assert.ok(found.some(({ path }) => path === "chapters/areas.html#example-the-field"));
  for (const { path } of found) assert.ok((path.split("#")[0] ?? "") in files, path);
  const book = readFileSync(join(built, "books/course.html"), "utf8");
  assert.match(book, /Areas from corners.*which is in Determinants\..*its sign changes/s);
});

test("a student works on the site and in a terminal, and gets marks for both", async () => {
  site.host.folder = built;
  const page = await site.open("");
  assert.equal(await page.title(), TITLE);
  await page.getByRole("link", { name: /Areas from corners\s*week 2/ }).click();
  await page.locator(".explorable svg").first().waitFor();
  await figuresMounted(page);
  assert.equal(await page.title(), `Areas from corners · ${TITLE}`);
  const question = page.locator("#question-1");
  await question.getByRole("textbox").fill("5.5");
  await question.getByRole("button", { name: "Check" }).click();
  assert.equal(await question.locator(".verdict").innerText(), "Right");

  await site.go(page, "exercises/field_area.html");
  await write(page, ANSWER);
  assert.match(await press(page, "#check"), /^Passed/);
  await saved(page);
  writeFileSync(join(site.scratch, "work.zip"), await download(site, page));
  await python(["-m", "zipfile", "--extract", "work.zip", "ada"], site.scratch);
  await python(["-c", DO_THE_HOMEWORK], join(site.scratch, "ada", "fromscratch-course"));

  await fromscratch(
    "grade ../ada --course course.toml --assignment homework1.toml --csv marks.csv",
  );
  assert.deepEqual(readFileSync(join(course, "marks.csv"), "utf8").trim().split(/\r?\n/), [
    "submission,score,max_score,dot_product,field_area,product#1,triangle#1,triangle#2,problem",
    "ada,4,6,0,2,0,1,1,",
  ]);

  await python(["-m", "zipfile", "--create", "back.zip", "ada"], site.scratch);
  await load(site, page, readFileSync(join(site.scratch, "back.zip")));
  await site.go(page, "exercises/field_area.html");
  await page.getByRole("link", { name: "Homework 1" }).click();
  await earns(page, 4);
});

testTheAssignment(site, built);

test("a formula that cannot be set stops the build, which names its place", async () => {
  const chapter = join(course, "areas.py");
  writeFileSync(chapter, readFileSync(chapter, "utf8").replace("$\\det A = ", "$\\dett A = "));
  await assert.rejects(
    fromscratch("site ../broken --course course.toml"),
    /error: areas\.py, the paragraph at line 12: the formula \$\\dett A = ad - bc\$ cannot be set/,
  );
  assert.equal(existsSync(join(site.scratch, "broken")), false);
});
