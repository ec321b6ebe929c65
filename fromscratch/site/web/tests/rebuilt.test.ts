import assert from "node:assert/strict";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { readFolder } from "../builder/files";
import { PAGE, RIGHT } from "./answers";
import { editorShows, press, python, saved, useSite, write } from "./harness";

const site = useSite();
const rebuilt = join(site.scratch, "site");
const SECRET = "sum([x, x, x])";
const START = "def treble(x: float) -> float:\n";
const EXERCISE = `"""Treble a <b>number</b>."""


${START}    # BEGIN SOLUTION
    return ${SECRET}
    # END SOLUTION


# HINT: Is </script> three times x?
`;
const CHECKS = `from fromscratch.course import Check, Mistake

CHECKS = [Check("treble(x)", lambda x: 3 * x, examples=[(1.0,), (2.5,), (-4.0,)])]
MISTAKES = [Mistake("that only doubles it.", {"${SECRET}": "x + x"})]
`;

before(async () => {
  const pack = join(site.scratch, "week_2");
  mkdirSync(pack);
  writeFileSync(join(pack, "treble.py"), EXERCISE);
  writeFileSync(join(pack, "treble_checks.py"), CHECKS);
  cpSync(site.folder, rebuilt, { recursive: true });
  await python(["-m", "fromscratch", "site", rebuilt, "--pack", pack], site.scratch);
});

test("no file of the site holds a pack's solution", () => {
  let stubs = 0;
  for (const [path, bytes] of Object.entries(readFolder(rebuilt))) {
    const zip = path.endsWith(".bin") ? gunzipSync(bytes) : path.endsWith(".zip") && bytes;
    for (const [name, file] of Object.entries(zip ? unzipSync(zip) : { [path]: bytes })) {
      assert.ok(!Buffer.from(file).includes(SECRET), `${path}: ${name}`);
      if (Buffer.from(file).includes(START)) stubs++;
    }
  }
  assert.ok(stubs > 1, "the search reaches into the archives");
});

test("a site rebuilt with a pack shows at once, keeps the work, and checks the pack", async () => {
  const page = await site.open(PAGE, { serviceWorkers: "allow" });
  await write(page, RIGHT);
  await saved(page);
  await page.getByText("Works offline.").waitFor();

  site.host.folder = rebuilt;
  await site.go(page, "exercises/treble.html");
  assert.equal(await page.locator("h1").innerText(), "Treble a <b>number</b>");
  assert.equal(await page.locator("#solution").count(), 0);
  await write(page, `${START}    return 2 * x\n`);
  assert.match(await press(page, "#check"), /Likely cause: that only doubles it/);
  await write(page, `${START}    return x * 3\n`);
  assert.match(await press(page, "#check"), /^Passed/);
  await site.go(page, PAGE);
  await editorShows(page, "på svenska");
});
