/** The direction from which space is seen: a good one at first, and then the learner's. */

import { element } from "../../dom";
import { det, dot, length, minus, type Point, range, shown, sum } from "../maths";
import { type Cube, norm, pairsOf, type Triple, UNITS, unit } from "./triples";

/** Degrees around the vertical axis, and degrees above the floor. */
export type View = Point;

/** The directions to the right, upwards and towards the eye. */
export function camera([around, above]: View): Cube {
  const [a, b] = [(around * Math.PI) / 180, (above * Math.PI) / 180];
  const [cos, sin] = [Math.cos(a), Math.sin(a)];
  return [
    [-sin, cos, 0],
    [-cos * Math.sin(b), -sin * Math.sin(b), Math.cos(b)],
    [cos * Math.cos(b), sin * Math.cos(b), Math.sin(b)],
  ];
}

/** Planes are seen at a slant, and arrows look long and apart. A figure may add its own `wish`. */
export function bestView(normals: Triple[], arrows: readonly Triple[], wish = (_eye: Triple) => 0) {
  const directions = arrows.filter(norm).map(unit);
  const merit = (view: View) => {
    const [right, up, eye] = camera(view);
    const flat = (v: Triple): Point => [dot(v, right), dot(v, up)];
    const upTo = (enough: number, value: number) => Math.log(0.02 + Math.min(enough, value));
    const apart = (v: Point, w: Point) => (dot(v, w) > 0 ? Math.abs(det(v, w)) : 1);
    const facing = normals.map((normal) => Math.abs(dot(unit(normal), eye)));
    const [seen, axes] = [directions.map(flat), UNITS.map(flat)];
    return sum([
      ...facing.map((share) => 2 * upTo(0.5, share) + upTo(0.3, 1 - share)),
      ...seen.map((v) => upTo(0.8, length(v))),
      ...pairsOf(seen).map(([v, w]) => 0.5 * upTo(0.5, apart(v, w))),
      ...seen.flatMap((v) => axes.map((axis) => 0.15 * upTo(0.2, apart(v, axis)))),
      ...pairsOf(axes).map(([v, w]) => 0.5 * upTo(0.3, Math.abs(det(v, w)))),
      wish(eye),
      -length(minus(view, [30, 25])) / 250 - Math.abs(view[1] - 25) / 45,
    ]);
  };
  const heights = [15, 25, 35, 45, 55, 65];
  const views = range(36).flatMap((i) => heights.map((up): View => [10 * i - 150, up]));
  const merits = views.map(merit);
  return views[merits.indexOf(Math.max(...merits))] ?? ([30, 25] as const);
}

const KEYS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The whole picture can be dragged. Its knob takes the keys, and a finger that moves upwards. */
export function makeTurnable(picture: HTMLElement, first: View, turned: (view: View) => void) {
  const knob = element("div", {
    class: "handle turn",
    role: "slider",
    tabindex: "0",
    "aria-label": "The view. Turn it with the arrow keys. Home brings back the first view",
    "aria-valuemax": "360",
  });
  let [view, before] = [first, first];
  let held: Point = [0, 0];
  const tell = () => {
    const [around, above] = [Math.round(((view[0] % 360) + 360) % 360), view[1]];
    knob.setAttribute("aria-valuenow", String(around));
    knob.setAttribute("aria-valuetext", `${around}° around, ${shown(above, 0)}° above the floor`);
  };
  const turn = (degrees: number, [right, down]: Point, [around, above] = view) => {
    view = [around - degrees * right, Math.max(-90, Math.min(90, above + degrees * down))];
    tell();
    turned(view);
  };
  picture.addEventListener("pointerdown", (event) => {
    if (event.button || !event.isPrimary) return;
    [held, before] = [[event.clientX, event.clientY], view];
    picture.setPointerCapture(event.pointerId);
  });
  picture.addEventListener("pointermove", (event) => {
    if (!event.isPrimary || !picture.hasPointerCapture(event.pointerId)) return;
    const at: Point = [event.clientX, event.clientY];
    turn(200 / picture.clientWidth, minus(at, held));
    held = at;
  });
  // The browser took the finger for scrolling, so its first move was not meant as a turn.
  picture.addEventListener("pointercancel", () => turn(0, [0, 0], before));
  picture.addEventListener("click", () => knob.focus({ preventScroll: true }));
  knob.addEventListener("keydown", (event) => {
    const way = KEYS[event.key];
    if (way) turn(event.shiftKey ? 25 : 5, way);
    else if (event.key === "Home") turn(0, [0, 0], first);
    else return;
    event.preventDefault();
  });
  picture.append(knob);
  tell();
}
