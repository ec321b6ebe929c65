/** A learner's main path, in Firefox and in WebKit. */

import assert from "node:assert/strict";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PAGE, RIGHT } from "./answers";
import { CHAPTER, python, useSite } from "./harness";
import { Learner } from "./learner";
import { firefox, webkit } from "./webdriver";

const site = useSite();
const CELL = '.cell[aria-label="Cell 2"]';
const DRAWS =
  'from fromscratch.display.figures import figure\nfor (ax,) in figure("f"): ax.plot([0, 1])';
const ANSWER = "from fromscratch.practice import problem; print(problem('det', 1).values[0][0])";

/** How many pixels in a part of a screenshot are dark, and how many light. A colour is neither. */
async function countPixels(png: string, { x, y, width, height }: DOMRect) {
  const screenshot = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await screenshot.decode();
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas?.drawImage(screenshot, -x, -y);
  const bytes = canvas?.getImageData(0, 0, width, height).data ?? [];
  const counts = { dark: 0, light: 0 };
  for (let i = 0; i < bytes.length; i += 4) {
    const colour = [...bytes.slice(i, i + 3)];
    if (Math.max(...colour) < 128) counts.dark++;
    if (Math.min(...colour) >= 128) counts.light++;
  }
  return counts;
}

/** Look at a part of the page in the light theme and in the dark. A plot must stand out in both. */
async function inBothThemes(learner: Learner, name: string, part: string): Promise<void> {
  for (const [theme, ink] of [
    ["light", "dark"],
    ["dark", "light"],
  ] as const) {
    const isPlot = part.endsWith(".panels");
    const box = await learner.find(isPlot ? `${part} .in-${theme}` : part);
    const png = await learner.look(`${name}-${theme}`);
    const counts = await learner.evaluate(countPixels, png, box);
    assert.ok(
      counts[ink] > 50 && counts[theme] > counts[ink],
      `${name}: ${JSON.stringify(counts)}`,
    );
    await learner.click("#theme");
  }
}

for (const [name, start] of Object.entries({ firefox, webkit })) {
  test(`${name}: a chapter, a cell, a figure, a question, a check, practice and a reload`, async (context) => {
    const send = await start(mkdtempSync(join(site.scratch, name)), context.signal);
    await send("SetWindowRect", { width: 1200, height: 900 });
    const learner = new Learner(send, name);

    await learner.open(site.host.url(CHAPTER));
    await inBothThemes(learner, "formula", ".display");
    await inBothThemes(learner, "plot", ".panels");

    const before = await learner.read(".readout");
    await learner.drag(".handle", 60, -60);
    assert.notEqual(await learner.read(".readout"), before);
    await inBothThemes(learner, "figure", ".explorable");

    await learner.click("#term-span");
    await learner.read(".meaning", /Suomi/);
    await learner.click('#question-1 [value="line"]');
    await learner.click("#question-1 .actions button");
    assert.equal(await learner.read("#question-1 .verdict"), "Right");
    await learner.click("#question-2 .actions button:nth-child(3)");
    await inBothThemes(learner, "solution", "#question-2 .solution .display");

    await learner.click(`${CELL} .tools button:nth-child(2)`);
    await learner.type(`${CELL} .cm-content`, `print(6 * 7)\n${DRAWS}`);
    await learner.click(`${CELL} .run`);
    assert.equal(await learner.read(`${CELL} .status`, /^(Done|Error)/), "Done.");
    assert.match(await learner.read(`${CELL} .output`), /^42/);
    await inBothThemes(learner, "cell", `${CELL} .panels`);

    await learner.open(site.host.url(PAGE));
    await learner.type(".cm-content", RIGHT.replace(":\n    ", ": ").replace(/ *#.*\n/, ""));
    await learner.click("#check");
    assert.match(await learner.read("#result .verdict"), /^Passed/);
    await inBothThemes(learner, "check", "#result");

    const answer = (await python(["-c", ANSWER], site.scratch)).trim();
    await learner.open(site.host.url("practice.html#det-1"));
    await learner.type(".entry-grid input", `${answer}\n`);
    assert.equal(await learner.read(".verdict h2"), "Right");
    await inBothThemes(learner, "practice", ".question");

    await learner.reload();
    assert.equal(await learner.read(".entry-grid input"), answer);
    await learner.open(site.host.url("desk.html"));
    await learner.read("#steps li");
    await learner.click("#operation .primary");
    await inBothThemes(learner, "desk", "#steps li:nth-child(2)");
    await learner.open(site.host.url("exercises.html"));
    await learner.read('[data-exercise="dot_product"][data-status="passed"]');
    await inBothThemes(learner, "list", "h1");
    await learner.open(site.host.url(CHAPTER));
    await learner.read(`${CELL} .cm-content`, /6 \* 7/);
  });
}
