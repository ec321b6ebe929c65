/** A piece of the plane to draw on, with points that a mouse, a finger or the arrow keys move. */

import { element } from "../dom";
import { add, length, minus, type Point, pair, range, roundUp, shown, times } from "./maths";

const WIDTH = 400;

export interface Frame {
  label: string;
  x: Point;
  y: Point;
  /** In the units in which the width is 400. By default both axes have the same scale. */
  height?: number;
  /** The names of the axes. With null, there are no axes. */
  axes?: readonly [string, string] | null;
}

/** A point that the learner can move. */
export interface Handle {
  at: Point;
}

export interface Grip {
  label: string;
  colour: string;
  /** It lands on multiples of this. A step of 0 holds that coordinate still. */
  step: Point;
  describe?: (at: Point) => string;
}

/** A frame about the origin that holds the points, and a step for handles that suits its size. */
export function holding(label: string, points: Point[], half: number, step: number) {
  const needed = Math.max(...points.map(([x, y]) => Math.max(Math.abs(x), Math.abs(y) / 0.82)));
  const zoom = Math.max(1, needed / (0.88 * half));
  const [x, y] = [zoom * half, 0.82 * zoom * half];
  const frame: Frame = { label, x: [-x, x], y: [-y, y] };
  return { frame, step: step * roundUp(Math.max(1, zoom / 2)) };
}

/** A style is a list of classes from figures.css, such as "one dashed". */
export class Plane {
  readonly element = element("div", { class: "plane" });
  private readonly svg = shape("svg", { role: "img" });
  private readonly placers: (() => void)[] = [];
  private readonly knobs: HTMLElement[] = [];

  constructor(public frame: Frame) {
    this.element.append(this.svg);
  }

  get height(): number {
    return this.frame.height ?? (WIDTH * span(this.frame.y)) / span(this.frame.x);
  }

  /** How far across looks as long as 1 up. */
  get aspect(): number {
    return (this.height / span(this.frame.y)) * (span(this.frame.x) / WIDTH);
  }

  clear(): void {
    this.svg.setAttribute("viewBox", `0 0 ${WIDTH} ${this.height}`);
    this.svg.setAttribute("aria-label", this.frame.label);
    this.svg.replaceChildren();
    if (this.frame.axes !== null) this.drawAxes(this.frame.axes ?? ["", ""]);
    for (const place of this.placers) place();
  }

  path(points: readonly Point[], style: string): void {
    this.svg.append(shape("polyline", { class: style, points: this.listed(points) }));
  }

  area(corners: readonly Point[], style: string): void {
    this.svg.append(shape("polygon", { class: style, points: this.listed(corners) }));
  }

  /** The whole line through a point. */
  line(through: Point, direction: Point, style: string): void {
    if (length(direction) === 0) return;
    const reach =
      (2 * (span(this.frame.x) + span(this.frame.y)) + length(through)) / length(direction);
    this.path(
      [add(through, times(-reach, direction)), add(through, times(reach, direction))],
      style,
    );
  }

  arrow(from: Point, to: Point, style: string, label = ""): void {
    const [start, tip] = [this.pixel(from), this.pixel(to)];
    const size = length(minus(tip, start));
    const along = size ? times(1 / size, minus(tip, start)) : ([0, -1] as const);
    const neck = add(tip, times(-Math.min(size, 12), along));
    const side: Point = [-4.5 * along[1], 4.5 * along[0]];
    const head = [tip, add(neck, side), minus(neck, side)];
    this.svg.append(shape("polyline", { class: style, points: [start, neck].join(" ") }));
    if (size)
      this.svg.append(shape("polygon", { class: `${style} solid`, points: head.join(" ") }));
    if (label) this.text(to, label, `${style} name`, times(22, along));
  }

  dot(at: Point, style: string, radius = 4): void {
    const [cx, cy] = this.pixel(at);
    this.svg.append(shape("circle", { class: style, cx, cy, r: radius }));
  }

  text(at: Point, words: string, style: string, nudge: Point = [0, 0]): void {
    const [x, y] = add(this.pixel(at), nudge);
    this.svg.appendChild(shape("text", { class: style, x, y })).append(words);
  }

  /** The handles are HTML above the picture, since only there can a finger drag without scrolling. */
  handle(start: Point, grip: Grip, moved: () => void): Handle {
    const handle = { at: start };
    const knob = element("div", {
      class: `handle ${grip.colour}`,
      role: "slider",
      tabindex: "0",
      "aria-label": `${grip.label}. Move it with the arrow keys`,
    });
    this.placers.push(() => {
      const [x, y] = this.pixel(handle.at);
      knob.style.left = `${(100 * x) / WIDTH}%`;
      knob.style.top = `${(100 * y) / this.height}%`;
      knob.setAttribute("aria-valuenow", String(handle.at[0]));
      knob.setAttribute("aria-valuetext", (grip.describe ?? pair)(handle.at));
    });
    const moveTo = ([x, y]: Point) => {
      const { step } = grip;
      handle.at = [
        step[0] ? snap(x, step[0], this.frame.x) : handle.at[0],
        step[1] ? snap(y, step[1], this.frame.y) : handle.at[1],
      ];
      moved();
    };
    knob.addEventListener("pointerdown", (event) => this.grabNearest(event));
    knob.addEventListener("pointermove", (event) => {
      if (knob.hasPointerCapture(event.pointerId)) moveTo(this.pointAt(event));
    });
    knob.addEventListener("keydown", (event) => {
      const way = ARROWS[event.key];
      if (!way) return;
      event.preventDefault();
      const stride = times(event.shiftKey ? 5 : 1, grip.step);
      moveTo(add(handle.at, [way[0] * stride[0], way[1] * stride[1]]));
    });
    this.element.append(knob);
    this.knobs.push(knob);
    return handle;
  }

  /** Handles are as large as a finger, so the one on top need not be the one that was meant. */
  private grabNearest(event: PointerEvent): void {
    const distance = (knob: HTMLElement) => {
      const { x, y, width, height } = knob.getBoundingClientRect();
      return Math.hypot(x + width / 2 - event.clientX, y + height / 2 - event.clientY);
    };
    const nearest = this.knobs.reduce((a, b) => (distance(a) < distance(b) ? a : b));
    event.preventDefault(); // The focus would go to the one on top.
    nearest.focus({ preventScroll: true });
    nearest.setPointerCapture(event.pointerId);
  }

  /** Far points are pulled in, or a diverging path would be more than a browser can draw. */
  private pixel([x, y]: Point): Point {
    const across = (WIDTH * (x - this.frame.x[0])) / span(this.frame.x);
    const down = (this.height * (this.frame.y[1] - y)) / span(this.frame.y);
    return times(Math.min(1, 1e6 / length([across, down])), [across, down]);
  }

  private pointAt({ clientX, clientY }: PointerEvent): Point {
    const box = this.svg.getBoundingClientRect();
    return [
      this.frame.x[0] + (span(this.frame.x) * (clientX - box.left)) / box.width,
      this.frame.y[1] - (span(this.frame.y) * (clientY - box.top)) / box.height,
    ];
  }

  private listed(points: readonly Point[]): string {
    return points.map((point) => this.pixel(point).map((value) => value.toFixed(1))).join(" ");
  }

  private drawAxes([across, up]: readonly [string, string]): void {
    const { x, y } = this.frame;
    for (const value of ticks(x, WIDTH)) {
      this.line([value, y[0]], [0, 1], value ? "grid" : "axis");
      this.text([value, y[0]], shown(value, 6), "tick", [0, -9]);
    }
    for (const value of ticks(y, this.height)) {
      this.line([x[0], value], [1, 0], value ? "grid" : "axis");
      if (value) this.text([x[0], value], shown(value, 6), "tick start", [4, 0]);
    }
    this.text([x[1], y[0]], across, "caption end", [-6, -26]);
    this.text([x[0], y[1]], up, "caption start", [32, 12]);
  }
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

const span = ([low, high]: Point): number => high - low;

function snap(value: number, step: number, [low, high]: Point): number {
  const margin = (high - low) / 40;
  const [least, most] = [Math.ceil((low + margin) / step), Math.floor((high - margin) / step)];
  return Number((step * Math.min(most, Math.max(least, Math.round(value / step)))).toFixed(9));
}

/** Round numbers at least 30 pixels apart, and clear of the corners. */
function ticks([low, high]: Point, pixels: number): number[] {
  const least = (30 * (high - low)) / pixels;
  const step = roundUp(least);
  const first = Math.ceil((low + 0.6 * least) / step);
  return range(Math.floor((high - 0.3 * least) / step) - first + 1).map((i) => (first + i) * step);
}

function shape(tag: string, attributes: Record<string, string | number>): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}
