/** A piece of the plane to draw on, with points that a mouse, a finger or the arrow keys move. */

import { element } from "../dom";
import {
  add,
  around,
  combine,
  degreesOf,
  dot,
  evenly,
  heading,
  length,
  minus,
  type Point,
  quarterTurn,
  range,
  roundUp,
  shown,
  times,
  turnFrom,
} from "./maths";
import { about } from "./numerals";

const WIDTH = 400;

export interface Frame {
  label: string;
  x: Point;
  y: Point;
  /** In the units in which the width is 400. By default both axes have the same scale. */
  height?: number;
  /** The names of the axes. Null leaves out the upright axis, or both. */
  axes?: readonly [across: string, up: string | null] | null;
}

/** A point that the learner can move. */
export interface Handle {
  at: Point;
}

interface Look {
  label: string;
  colour: string;
}

interface Behaviour {
  state: () => [at: Point, value: number, words: string];
  drag: (to: Point) => void;
  press: (way: Point) => void;
}

export interface Grip extends Look {
  /** It lands on multiples of this. A step of 0 holds that coordinate still. */
  step: Point;
  describe?: (at: Point) => string;
  /** Where it goes instead, if it is kept on a curve. */
  onto?: (at: Point) => Point;
}

export const tip = (name: string, colour: string, step: number): Grip => ({
  label: `The tip of ${name}`,
  colour,
  step: [step, step],
});

/** A handle's step on an axis. It reaches whole numbers, unless the axis is very long. */
export function stepOn(axis: Point): number {
  const width = span(axis);
  if (width < 1 || width > 400) return roundUp(width / 200);
  return [0.05, 0.25, 0.5].find((step) => width / step <= 66) ?? 1;
}

/** A frame about the points, with the same scale on both axes. */
export function boxing(label: string, points: readonly Point[], margin: number): Frame {
  const along = (i: 0 | 1) =>
    around(
      points.map((point) => point[i]),
      margin,
    );
  const [x, y] = [along(0), along(1)];
  const width = Math.max(span(x), span(y) / 0.9);
  const widened = ([low, high]: Point, to: number): Point => [
    (low + high - to) / 2,
    (low + high + to) / 2,
  ];
  return { label, x: widened(x, width), y: widened(y, Math.max(span(y), 0.7 * width)) };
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
  /** The handles and labels so far, in pixels. A new label keeps clear of them. */
  private taken: { middle: Point; half: Point }[] = [];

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
    this.taken = [];
    if (this.frame.axes !== null) this.drawAxes(this.frame.axes ?? ["", ""]);
    for (const place of this.placers) place();
  }

  has([across, up]: Point): boolean {
    const { x, y } = this.frame;
    return x[0] <= across && across <= x[1] && y[0] <= up && up <= y[1];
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
    const start = this.pixel(through);
    const way: Point = [direction[0], -direction[1] * this.aspect];
    const reach = times((length(start) + 3 * WIDTH) / length(way), way);
    const points = [minus(start, reach), add(start, reach)].join(" ");
    this.svg.append(shape("polyline", { class: style, points }));
  }

  arrow(from: Point, to: Point, style: string, label = "", headSize = 12): void {
    const [start, tip] = [this.pixel(from), this.pixel(to)];
    const size = length(minus(tip, start));
    const along = size ? times(1 / size, minus(tip, start)) : ([0, -1] as const);
    const neck = add(tip, times(-Math.min(size, headSize), along));
    const side = times(0.375 * headSize, quarterTurn(along));
    const head = [tip, add(neck, side), minus(neck, side)];
    this.svg.append(shape("polyline", { class: style, points: [start, neck].join(" ") }));
    if (size)
      this.svg.append(shape("polygon", { class: `${style} solid`, points: head.join(" ") }));
    const way = minus(to, from);
    const shaft = evenly([1, 0], 40).map((share) => add(from, times(share, way)));
    if (label) this.label(shaft.find((at) => this.has(at)) ?? to, label, `${style} name`, way);
  }

  /** The mark of the angle between two vectors from the origin. */
  angle(v: Point, w: Point, style: string): void {
    if (length(v) * length(w) === 0) return;
    const radius = Math.min(span(this.frame.x) / 16, length(v) / 2, length(w) / 2);
    const turn = turnFrom(v, w);
    const at = (share: number, far: number) =>
      times(far * radius, heading(degreesOf(v) + share * turn));
    const square = [at(0, 0.6), at(0.5, 0.6 * Math.SQRT2), at(1, 0.6)];
    this.path(Math.abs(turn) === 90 ? square : evenly([0, 1], 24).map((k) => at(k, 1)), style);
  }

  /** Words beside a point: on the wanted side, or on the nearest side that has room. */
  label(at: Point, words: string, style: string, side: Point = [1, 1]): void {
    if (!words || !this.has(at)) return;
    const half: Point = [2 + (style.includes("name") ? 4.4 : 4) * words.length, 8];
    const places = [9, 15, 28, 42].flatMap((gap) =>
      [0, 45, -45, 90, -90, 135, -135, 180].map((turn): Point => {
        const [x, y] = heading(degreesOf(side) + turn);
        const out = Math.max(Math.abs(x), Math.abs(y));
        return [gap * x + (half[0] * x) / out, -gap * y - (half[1] * y) / out];
      }),
    );
    const hasRoom = (nudge: Point) => {
      const [x, y] = add(this.pixel(at), nudge);
      const isClear = this.taken.every(
        (other) =>
          Math.abs(x - other.middle[0]) >= half[0] + other.half[0] ||
          Math.abs(y - other.middle[1]) >= half[1] + other.half[1],
      );
      return isClear && x > half[0] + 18 && x < WIDTH - half[0] && y > 9 && y < this.height - 22;
    };
    const nudge = places.find(hasRoom) ?? [0, -18];
    this.taken.push({ middle: add(this.pixel(at), nudge), half });
    this.text(at, words, style, nudge);
  }

  /** A dot with 3, 4 or many corners, so that classes differ by more than their colours. */
  marker(at: Point, style: string, corners: number): void {
    const middle = this.pixel(at);
    const points = range(corners).map((i) =>
      combine([1, 3.8 + 8 / corners], middle, heading(90 + (180 + 360 * i) / corners)),
    );
    this.taken.push({ middle, half: [5, 5] });
    this.svg.append(shape("polygon", { class: style, points: points.join(" ") }));
  }

  dot(at: Point, style: string, radius = 4): void {
    const [cx, cy] = this.pixel(at);
    this.svg.append(shape("circle", { class: style, cx, cy, r: radius }));
  }

  text(at: Point, words: string, style: string, nudge: Point = [0, 0]): void {
    const [x, y] = add(this.pixel(at), nudge);
    this.svg.appendChild(shape("text", { class: style, x, y })).append(words);
  }

  handle(start: Point, grip: Grip, moved: () => void): Handle {
    const handle = { at: start };
    const moveTo = ([x, y]: Point, step: Point) => {
      const at: Point = [
        step[0] ? snap(x, step[0], this.frame.x) : handle.at[0],
        step[1] ? snap(y, step[1], this.frame.y) : handle.at[1],
      ];
      handle.at = grip.onto?.(at) ?? at;
      moved();
    };
    this.knob(grip, {
      state: () => [handle.at, handle.at[0], (grip.describe ?? about)(handle.at)],
      drag: (to) => moveTo(to, grip.step),
      press: ([right, up]) => {
        const [x, y] = grip.step;
        moveTo(add(handle.at, [right * x, up * y]), [right && x, up && y]);
      },
    });
    return handle;
  }

  /** A handle that goes round a circle in whole degrees. It returns a function that gives them. */
  dial(middle: Point, radius: number, look: Look, moved: () => void): () => number {
    let degrees = 0;
    const turnTo = (wanted: number) => {
      degrees = (Math.round(wanted) + 360) % 360;
      moved();
    };
    this.knob(look, {
      state: () => [add(middle, times(radius, heading(degrees))), degrees, `${degrees}°`],
      drag: (to) => turnTo(degreesOf(minus(to, middle))),
      press: (way) => turnTo(degrees + dot(way, [1, 1])),
    });
    return () => degrees;
  }

  /** The handles are HTML above the picture, since only there can a finger drag without scrolling. */
  private knob({ label, colour }: Look, { state, drag, press }: Behaviour): void {
    const knob = element("div", {
      class: `handle ${colour}`,
      role: "slider",
      tabindex: "0",
      "aria-label": `${label}. Move it with the arrow keys`,
    });
    this.placers.push(() => {
      const [at, value, words] = state();
      const middle = this.pixel(at);
      this.taken.push({ middle, half: [10, 10] });
      knob.style.left = `${(100 * middle[0]) / WIDTH}%`;
      knob.style.top = `${(100 * middle[1]) / this.height}%`;
      knob.setAttribute("aria-valuenow", String(value));
      knob.setAttribute("aria-valuetext", words);
    });
    knob.addEventListener("pointerdown", (event) => this.grabNearest(event));
    knob.addEventListener("pointermove", (event) => {
      if (knob.hasPointerCapture(event.pointerId)) drag(this.pointAt(event));
    });
    knob.addEventListener("keydown", (event) => {
      const way = ARROWS[event.key];
      if (!way) return;
      event.preventDefault();
      press(times(event.shiftKey ? 5 : 1, way));
    });
    this.element.append(knob);
    this.knobs.push(knob);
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

  private drawAxes([across, up]: readonly [string, string | null]): void {
    const { x, y } = this.frame;
    const digits = Math.max(...ticks(x, WIDTH, 30).map((value) => shown(value, 6).length));
    for (const value of ticks(x, WIDTH, Math.max(30, 7 * digits + 6))) {
      this.line([value, y[0]], [0, 1], value ? "grid" : "axis");
      this.text([value, y[0]], shown(value, 6), "tick", [0, -9]);
    }
    for (const value of up === null ? [] : ticks(y, this.height, 30)) {
      this.line([x[0], value], [1, 0], value ? "grid" : "axis");
      if (value) this.text([x[0], value], shown(value, 6), "tick start", [4, 0]);
    }
    this.text([x[1], y[0]], across, "caption end", [-6, -26]);
    const indent = Math.max(
      32,
      ...ticks(y, this.height, 30).map((value) => 7 * shown(value, 6).length + 8),
    );
    this.text([x[0], y[1]], up ?? "", "caption start", [indent, 12]);
    for (const [words, x, y] of [
      [across, WIDTH - 3.4 * across.length, this.height - 26],
      [up, indent + 3.4 * (up?.length ?? 0), 12],
    ] as const) {
      if (words) this.taken.push({ middle: [x, y], half: [3.4 * words.length + 4, 8] });
    }
  }
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export const span = ([low, high]: Point): number => high - low;

function snap(value: number, step: number, [low, high]: Point): number {
  const margin = (high - low) / 40;
  const [least, most] = [Math.ceil((low + margin) / step), Math.floor((high - margin) / step)];
  return Number((step * Math.min(most, Math.max(least, Math.round(value / step)))).toFixed(9));
}

/** Round numbers at least so many pixels apart, and clear of the corners. */
function ticks([low, high]: Point, pixels: number, apart: number): number[] {
  const least = (apart * (high - low)) / pixels;
  const step = roundUp(least);
  const first = Math.ceil((low + 0.6 * least) / step);
  return range(Math.floor((high - 0.3 * least) / step) - first + 1).map((i) => (first + i) * step);
}

function shape(tag: string, attributes: Record<string, string | number>): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}
