import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { answer, PAGE, RIGHT, WRONG } from "./answers";
import { editorShows, press, useSite, write } from "./harness";

const site = useSite();

test("an exercise is worked from its stub to the next one", async () => {
  const page = await site.open(PAGE);
  assert.match(await press(page, "#check"), /^Still to write/);
  const sizes = site.host.sent.map(({ body }) => Math.min(body.length, gzipSync(body).length));
  assert.ok(sizes.reduce((a, b) => a + b) <= 15e6, "the first verdict needs at most 15 MB");

  await write(page, WRONG);
  assert.match(await press(page, "#check"), /^Not yet.*Likely cause: each pair/s);
  await write(page, `${RIGHT}\nlabel: int = "one"\n`);
  assert.match(await press(page, "#check"), /^Not yet.*values are right.*line 7/is);
  await write(page, `${RIGHT}\nprint("<b>", dot_product(Vector(2), Vector(4)))\n`);
  assert.equal((await press(page, "#run")).trim(), "<b> 8");
  await page.locator(".cm-content").press("ControlOrMeta+Enter");
  await page.locator('.verdict[data-status="passed"]').waitFor();
  await page.locator('[data-exercise="dot_product"][data-status="passed"]').waitFor();

  await page.getByRole("link", { name: "Next: vector_length" }).click();
  await editorShows(page, "def vector_length");
  assert.equal(page.workers().length, 1, "Python is still running");
  assert.match(await press(page, "#check"), /^Still to write/);
  await page.goBack();
  await editorShows(page, "på svenska");
});

test("a runaway answer is stopped, and does not harm the next", async () => {
  const page = await site.open(PAGE);
  const cases: [string, RegExp][] = [
    [answer("while True:", "    print('again')"), /line [56]/],
    [answer("return sum(dot_product(v, w) for _ in v)"), /recursion|calls itself/i],
    [answer("kept = []", "while True:", "    kept.append(bytearray(10**7))"), /out of memory/],
    [answer("setattr(Vector, '__iter__', lambda v: iter([]))", "return 0"), /./],
  ];
  for (const [source, message] of cases) {
    await write(page, source);
    const feedback = await press(page, "#check");
    assert.match(feedback, /^Not yet/);
    assert.match(feedback, message);
  }
  await write(page, RIGHT);
  assert.match(await press(page, "#check"), /^Passed/);
});

test("hints come one at a time, and a reset can be taken back", async () => {
  const page = await site.open(PAGE);
  await page.getByRole("button", { name: "Show a hint" }).click();
  await page.reload();
  await page.getByRole("button", { name: "A stronger hint" }).waitFor();
  assert.equal(await page.locator("#hints li:visible").count(), 1);
  await page.getByText("A solution").click();
  assert.match(await page.locator("#solution").innerText(), /zip\(v, w\)/);

  await write(page, WRONG);
  await page.getByRole("button", { name: "Reset" }).click();
  await editorShows(page, "NotImplementedError");
  await page.locator("#backups summary").click();
  await page.getByRole("button", { name: "Restore this version" }).click();
  await editorShows(page, "a + b");
});

test("an exercise that needs another package says how to do it locally", async () => {
  const page = await site.open("exercises/sklearn_pipeline.html");
  const note = await page.locator(".task .note").innerText();
  assert.match(note, /scikit-learn.*fromscratch check sklearn_pipeline/s);
  assert.ok(await page.locator("#check").isDisabled());
});

test("Tab passes through the editor, indents in it, and leaves it after Escape", async () => {
  const page = await site.open(PAGE);
  const focused = () => page.evaluate(() => document.activeElement?.id);
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Tab");
  assert.equal(await focused(), "check");
  assert.equal(await page.locator("#saved").innerText(), "", "nothing was typed");

  await write(page, "x");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator(".cm-content").textContent(), "    x");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.equal(await focused(), "check");
});
