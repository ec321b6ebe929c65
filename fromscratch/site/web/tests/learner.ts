/** What a learner does with a mouse, keys and eyes, in WebDriver's commands. */

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Send, until } from "./webdriver";

const [CONTROL, ENTER] = ["\uE009", "\uE007"];

export class Learner {
  constructor(
    private readonly send: Send,
    private readonly browser: string,
  ) {}

  /** Run a function in the page. It can use nothing from here but its parameters. */
  evaluate<Given extends unknown[], Result>(script: (...given: Given) => Result, ...args: Given) {
    const details = { script: `return (${script})(...arguments)`, args };
    return this.send("ExecuteScript", details) as Promise<Awaited<Result>>;
  }

  async open(url: string): Promise<void> {
    await this.send("Navigate", { url });
    await this.read("body[data-ready]");
  }

  async reload(): Promise<void> {
    await this.send("Refresh");
    await this.read("body[data-ready]");
  }

  /** Wait until there is such an element, with such a text, and return its text or its value. */
  async read(selector: string, expected = /(?:)/): Promise<string> {
    const look = (each: string) => {
      const found = document.querySelector<HTMLElement>(each);
      return found && { text: found instanceof HTMLInputElement ? found.value : found.textContent };
    };
    const { text } = await until(`${expected} in ${selector}`, async () => {
      const seen = await this.evaluate(look, selector);
      return seen && expected.test(seen.text) && seen;
    });
    return text;
  }

  /** Scroll to an element, and say where it then is. */
  async find(selector: string): Promise<DOMRect> {
    const scrollTo = async (each: string) => {
      const found = document.querySelector(each);
      found?.scrollIntoView({ block: "center" });
      if (found instanceof HTMLImageElement && !found.naturalWidth) return undefined;
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      return found?.getBoundingClientRect().toJSON();
    };
    return until(selector, () => this.evaluate(scrollTo, selector));
  }

  async drag(selector: string, right: number, down: number): Promise<void> {
    const box = await this.find(selector);
    const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    await this.act("pointer", [
      { type: "pointerMove", x, y },
      { type: "pointerDown", button: 0 },
      { type: "pointerMove", x: x + right, y: y + down },
      { type: "pointerUp", button: 0 },
    ]);
  }

  click(selector: string): Promise<void> {
    return this.drag(selector, 0, 0);
  }

  /** Type over all that a box or an editor holds. */
  async type(selector: string, text: string): Promise<void> {
    const press = (value: string) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ];
    await this.click(selector);
    await this.act("key", [
      { type: "keyDown", value: CONTROL },
      ...press("a"),
      { type: "keyUp", value: CONTROL },
      ...[...text.replaceAll("\n", ENTER)].flatMap(press),
    ]);
  }

  /** A PNG of the window, in base64. It is also kept, if $SCREENSHOTS names a folder. */
  async look(name: string): Promise<string> {
    const png = String(await this.send("TakeScreenshot", { full: false }));
    const folder = process.env.SCREENSHOTS;
    if (folder) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `${this.browser}-${name}.png`), png, "base64");
    }
    return png;
  }

  private async act(type: "pointer" | "key", actions: object[]): Promise<void> {
    await this.send("PerformActions", { actions: [{ type, id: type, actions }] });
  }
}
