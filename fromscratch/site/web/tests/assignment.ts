/** The tests of an assignment's page. course.test.ts builds the example course, and runs them. */

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { Locator, Page } from "playwright-core";
import type { Sheet } from "../src/python/protocol";
import { inView, PHONE, python, type Site, tapAtTheEdge } from "./harness";
import { BOXES, give, type Key } from "./practising";
import { download, load, workOf } from "./work";

const EXAMPLE = resolve("../../../docs/example-course");
const COURSE = join(EXAMPLE, "course.toml");
const PAGE = "assignments/homework1.html";
const FILE = "fromscratch-course/homework/homework1.json";
const KEYS = `
import json, runpy, sys
from pathlib import Path
from fromscratch.course.content.assignment import Assignment
from fromscratch.course.content.catalog import Catalog
from fromscratch.practice.homework import Homework
from fromscratch.practice.sheet import Sheet
in_boxes = runpy.run_path(sys.argv[1])["in_boxes"]
catalog = Catalog.load(course=Path(sys.argv[2]))
assignment = Assignment.read(catalog.course.assignments[0], catalog)
items = Homework(assignment.problems, Sheet.read(sys.argv[3])).items
print(json.dumps([{"id": i.id, "text": i.posed.answer, "answer": in_boxes(i.posed)} for i in items]))
`;

type Right = Pick<Key, "answer"> & { id: string; text: string };

/** From the terminal's Python, which must draw the same problems as the browser's. */
async function keysFor(site: Site, sheet: Sheet): Promise<[Right, Right, Right]> {
  const parameters = ["-c", KEYS, resolve("tests/keys.py"), COURSE, JSON.stringify(sheet)];
  return JSON.parse(await python(parameters, site.scratch));
}

async function handIn(page: Page): Promise<Buffer> {
  const arrival = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download my work" }).click();
  await inView(page.locator("#downloaded p", { hasText: "fromscratch-course.zip" }));
  return readFileSync(await (await arrival).path());
}

function sheetIn(zip: Uint8Array, path = FILE): Sheet {
  return JSON.parse(strFromU8(unzipSync(zip)[path] ?? assert.fail(`The zip has no ${path}.`)));
}

/** A terminal's workspace, of which only the homework matters. */
function zipOf(sheet: object): Uint8Array {
  return zipSync({ "mine/homework/homework1.json": strToU8(JSON.stringify(sheet)) });
}

async function check(problem: Locator, heading: RegExp): Promise<void> {
  await tapAtTheEdge(problem.getByRole("button", { name: "Check" }));
  await inView(problem.locator(".verdict", { hasText: heading }));
}

export function earns(page: Page, points: number): Promise<void> {
  return page.locator("#earned", { hasText: `earns ${points} of 6 points` }).waitFor();
}

export function testTheAssignment(site: Site, built: string): void {
  test("on a phone, an assignment goes from the front page to its marks", async () => {
    site.host.folder = built;
    const page = await site.open("index.html", PHONE);
    await page.locator(".track a", { hasText: /Homework 1\s*week 2\s*6 points/ }).tap();
    await earns(page, 0);
    const reading = await page.locator(".reading a").allInnerTexts();
    assert.deepEqual(
      reading.map((title) => title[0]),
      ["1", "2", "3"],
    );
    const keys = await keysFor(site, sheetIn(await handIn(page)));
    const [first, second] = [page.locator("#problem-1"), page.locator("#problem-2")];

    await check(second, /did not count as a try/);
    await second.locator(BOXES).fill("-77");
    await check(second, /Not yet.*Your last try: -77/);
    await give(second.locator(".answer"), keys[1].answer);
    await check(second, /^Right/);
    await give(first.locator(".answer"), keys[0].answer);

    const tab = await site.open(PAGE, page.context());
    await earns(tab, 1);
    await check(tab.locator("#problem-1"), /^Right/); // What was typed in the first tab.
    await earns(page, 2);
    await tab.close();

    await page.reload();
    await earns(page, 2);
    assert.match(
      await page.locator("#left").innerText(),
      /Left to do: dot_product, field_area, problem\s3\.$/,
    );

    const zip = await handIn(page);
    const [a, b, c] = keys.map(({ id }) => sheetIn(zip).answers[id]);
    assert.deepEqual([a?.length, b, c], [1, ["-77", keys[1].text], []]);
    writeFileSync(join(site.scratch, "bea.zip"), zip);
    const options = [
      "--course",
      COURSE,
      "--assignment",
      join(EXAMPLE, "homework1.toml"),
      "--csv",
      "marks.csv",
    ];
    await python(["-m", "fromscratch", "grade", "bea.zip", ...options], site.scratch);
    const marks = readFileSync(join(site.scratch, "marks.csv"), "utf8");
    assert.match(marks, /^bea\.zip,2,6,0,0,1,1,0,/m);

    const elsewhere = await site.open("work.html");
    assert.match(
      await load(site, elsewhere, zip),
      /Loaded your tries at the problems of homework1/,
    );
    assert.deepEqual(sheetIn(await download(site, elsewhere)), sheetIn(zip));
  });

  test("loading loses no try, and keeps the tries at other numbers", async () => {
    site.host.folder = built;
    const sheet = (seed: number, answers: object) => ({
      format: 1,
      assignment: "homework1",
      seed,
      answers,
    });
    const [, { id, text }] = await keysFor(site, sheet(7, {}) as Sheet);
    const page = await site.open("work.html");
    const stored = async () => sheetIn(await download(site, page));

    await load(site, page, zipOf(sheet(7, { [id]: ["-1", text] })));
    for (const older of [sheet(7, { [id]: ["-1"] }), sheet(8, { a: [] })]) {
      assert.doesNotMatch(await load(site, page, zipOf(older)), /Earlier|other numbers/);
      assert.deepEqual(await stored(), sheet(7, { [id]: ["-1", text] }));
    }
    const other = { ...sheet(7, { [id]: ["-1", "-2"] }), assignment: "Homework1" };
    assert.match(await load(site, page, zipOf(other)), /“Earlier versions”: your tries/);
    const both = sheet(7, { [id]: ["-1", "-2", text] });
    assert.deepEqual(await stored(), both);

    const work = await workOf(site, page);
    for (const bad of [sheet(-1, {}), sheet(7, { [id]: [1] }), { ...both, assignment: "../x" }]) {
      assert.match(await load(site, page, zipOf(bad)), /is damaged.*Nothing was changed/);
    }
    assert.match(await load(site, page, zipOf({ ...both, format: 2 })), /newer/);
    assert.deepEqual(await workOf(site, page), work);

    assert.match(await load(site, page, zipOf(sheet(9, { a: ["1"] }))), /other numbers/);
    const zip = await download(site, page);
    assert.deepEqual(sheetIn(zip), sheet(9, { a: ["1"] }));
    assert.deepEqual(sheetIn(zip, FILE.replace(".json", "-7.json")), both);
    await site.go(page, PAGE);
    await earns(page, 0);
    await page.getByRole("button", { name: "Show the other numbers" }).click();
    await inView(page.getByText("The page now shows the other numbers."));
    await earns(page, 1);
  });
}
