/** What every figure has: a question, a picture, controls, a readout and the answer. */

import { type Child, element, fill } from "../dom";
import { type Point, range, shown } from "./maths";
import { type Frame, type Grip, type Handle, Plane } from "./plane";

export interface Words {
  question: string;
  answer: string;
}

/** It gets what a chapter gave to `explore`, after display/exploring.py has checked it. */
export type Figure<Given> = (host: HTMLElement, given: Given & Words) => void;

/** A labelled value, or a sentence about what is seen. */
export type Reading = readonly [label: string, value: string | Node, colour?: string] | string;

/** For things that come in a list. */
export const COLOURS = ["one", "two", "three", "four", "five", "ink"];

export class Card {
  readonly plane: Plane;
  private readonly controls = element("div", { class: "controls" });
  private readonly readout = element("div", { class: "readout", role: "status" });
  private draw: () => Reading[] = () => [];

  constructor(host: HTMLElement, words: Words, frame: Frame) {
    this.plane = new Plane(frame);
    const side = element("div", { class: "side" }, this.controls, this.readout);
    fill(
      host,
      element(
        "figure",
        { class: "card" },
        element("figcaption", {}, element("b", {}, "Try it. "), words.question),
        element("div", { class: "stage" }, this.plane.element, side),
        words.answer !== "" &&
          element("details", {}, element("summary", {}, "Answer"), element("p", {}, words.answer)),
      ),
    );
  }

  /** Draw now, and again whenever something is moved. */
  show(draw: () => Reading[]): void {
    this.draw = draw;
    this.redraw();
  }

  readonly redraw = (): void => {
    this.plane.clear();
    fill(this.readout, ...this.draw().map(reading));
  };

  handle(start: Point, grip: Grip): Handle {
    return this.plane.handle(start, grip, this.redraw);
  }

  /** A slider over the given values. It returns a function that gives the chosen one. */
  slider(label: string, values: number[], start: number, format: (value: number) => string) {
    const input = element("input", { type: "range", min: "0", max: String(values.length - 1) });
    const shown = element("span", { class: "value", "aria-hidden": "true" });
    const value = () => values[input.valueAsNumber] ?? start;
    const tell = () => {
      shown.textContent = format(value());
      input.setAttribute("aria-valuetext", format(value()));
    };
    input.valueAsNumber = values.indexOf(start);
    input.addEventListener("input", tell);
    input.addEventListener("input", this.redraw);
    tell();
    this.controls.append(element("label", {}, element("span", {}, label), shown, input));
    return value;
  }

  steps(start: number): () => number {
    return this.slider("steps", range(31), start, shown);
  }

  /** A menu. `chosen` is called before the figure is drawn again. */
  menu<Value>(label: string, options: Record<string, Value>, chosen: (value: Value) => void): void {
    const select = element(
      "select",
      {},
      ...Object.keys(options).map((k) => element("option", {}, k)),
    );
    select.addEventListener("change", () => {
      chosen(options[select.value] as Value);
      this.redraw();
    });
    this.controls.append(element("label", {}, element("span", {}, label), select));
  }
}

function reading(each: Reading): Child {
  if (typeof each === "string") return each !== "" && element("p", { class: "remark" }, each);
  const [label, value, colour = ""] = each;
  const name = element("span", { class: colour }, label);
  return element("p", {}, name, " ", element("span", { class: "value" }, value));
}
