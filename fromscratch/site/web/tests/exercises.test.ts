import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { answer, PAGE, RIGHT, WRONG } from "./answers";
import { editorShows, inView, PHONE, press, tapAtTheEdge, useSite, write } from "./harness";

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
    [answer("return sum(dot_product(v, w) for _ in v)"), /only 300 deep/],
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

test("a pass shows its tips, and warns of what an older Python lacks", async () => {
  const page = await site.open(PAGE);
  const body = ["import math", "def total(pairs):", "    return math.sumprod(*pairs)"];
  await write(page, answer(...body, 'print(f"{"a"}")', "return total((v, w))"));
  const feedback = await press(page, "#check");
  assert.match(feedback, /^Passed/);
  assert.match(feedback, /Warning: math.sumprod needs Python 3.12/);
  assert.match(feedback, /Warning: an f-string/);
  assert.match(feedback, /def total\(pairs: tuple\[Vector, Vector\]\) -> float:/);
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

test("a result is marked as old while the code differs, and a pass can be had back", async () => {
  const page = await site.open(PAGE);
  const warning = () => page.locator("#old").innerText();
  const other = RIGHT.replace("på svenska", "suomeksi");
  for (const button of ["#run", "#check"] as const) {
    await write(page, RIGHT);
    await press(page, button);
    assert.equal(await warning(), "");
    await write(page, other);
    assert.match(await warning(), /^Old result/);
  }
  await press(page, "#check");
  await write(page, WRONG);
  await page.reload();
  await page.getByText("Earlier versions").click();
  assert.equal(await page.getByText("This version passed.").count(), 2);
  await page.getByRole("button", { name: "Restore this version" }).first().click();
  await editorShows(page, "på svenska");
  await page.locator('[data-exercise="dot_product"][data-status="passed"]').waitFor();
  assert.deepEqual(await page.locator("#backups pre").allTextContents(), [WRONG, other]);
});

test("leaving an exercise, or resetting it, ends its run", async () => {
  const page = await site.open(PAGE);
  const startLoop = async () => {
    await write(page, "print('lap')\nwhile True: pass");
    await page.locator("#run").click();
    await page.locator("#result").getByText("lap").waitFor();
  };
  await startLoop();
  await page.locator("#reset").click();
  await page.getByText("Your code is kept").waitFor();
  assert.equal(await page.locator("#result").innerText(), "");

  await write(page, RIGHT);
  await page.getByRole("link", { name: "vector_length" }).click();
  await editorShows(page, "def vector_length");
  await startLoop();
  const [worker] = page.workers();
  await Promise.all([worker?.waitForEvent("close"), page.goBack()]);
  await editorShows(page, "på svenska");
  assert.match(await press(page, "#check"), /^Passed/);
});

test("on a phone, every button of an exercise answers in view", async () => {
  const page = await site.open(PAGE, PHONE);
  await tapAtTheEdge(page.locator("#reset"));
  await inView(page.getByText("This is the stub already."));
  await write(page, WRONG);
  await tapAtTheEdge(page.locator("#check"));
  await inView(page.locator('#result[aria-busy="false"] .verdict'));
  await tapAtTheEdge(page.locator("#run"));
  await inView(page.getByText("It printed nothing"));
  await tapAtTheEdge(page.locator("#reset"));
  await inView(page.getByText("Your code is kept"));
  await tapAtTheEdge(page.locator("#hint"));
  await inView(page.locator("#hints li").first());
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
