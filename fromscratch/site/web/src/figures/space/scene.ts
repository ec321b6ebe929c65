/** A ball of space, drawn on a Plane without perspective, so that parallel lines look parallel. */

import "./space.css";
import { dot, length, minus, type Point, range, roundUp, shown } from "../maths";
import type { Frame, Plane } from "../plane";
import { farToNear, type Piece } from "./depth";
import { type Label, type Stroke, writeLabels } from "./labels";
import {
  basisOf,
  type Cube,
  complement,
  distance,
  EACH,
  norm,
  plus,
  projected,
  scaled,
  TINY,
  type Triple,
  three,
  UNITS,
  unit,
  ZERO,
} from "./triples";
import { camera, makeTurnable, type View } from "./view";

export interface Ball {
  centre: Triple;
  radius: number;
}

export const frame = (label: string, height = 370): Frame => ({
  label,
  x: [-200, 200],
  y: [-height / 2, height / 2],
  axes: null,
});

/** A ball that holds the origin and the points, with some room around them. */
export function ballAround(points: readonly Triple[]): Ball {
  const all = [ZERO, ...points];
  const centre = three((i) => {
    const values = all.map((point) => point[i]);
    return (Math.min(...values) + Math.max(...values)) / 2;
  });
  return { centre, radius: 1.25 * Math.max(...all.map((point) => distance(point, centre))) || 2 };
}

/** It grows only when a point would leave it, so that the picture stays still until then. */
export const grown = ({ centre, radius }: Ball, points: readonly Triple[]): Ball => ({
  centre,
  radius: Math.max(radius, ...points.map((point) => 1.1 * distance(point, centre))),
});

export const circle = (middle: Triple, [u = ZERO, v = ZERO]: readonly Triple[], radius: number) =>
  range(48).map((i) => {
    const angle = (i * Math.PI) / 24;
    return plus(plus(middle, u, radius * Math.cos(angle)), v, radius * Math.sin(angle));
  });

/** A style is a list of classes from figures.css and space.css. Its first class is the colour. */
export class Scene {
  private camera: Cube;
  private ball: Ball = { centre: ZERO, radius: 1 };
  private compose = () => {};
  private pieces: Piece[] = [];
  private labels: Label[] = [];
  private strokes: Stroke[] = [];

  constructor(
    private readonly plane: Plane,
    first: View,
  ) {
    this.camera = camera(first);
    plane.element.classList.add("space");
    makeTurnable(plane.element, first, (view) => {
      this.camera = camera(view);
      this.show(this.ball, this.compose);
    });
  }

  get eye(): Triple {
    return this.camera[2];
  }

  /** The length in space of one unit of the picture. */
  get pixel(): number {
    return this.ball.radius / (this.plane.frame.y[1] - 16);
  }

  /** Draw now, and again whenever the picture is turned. */
  show(ball: Ball, compose: () => void): void {
    [this.ball, this.compose] = [ball, compose];
    [this.pieces, this.labels, this.strokes] = [[], [], []];
    this.plane.clear();
    compose();
    for (const { corners, paint } of farToNear(this.pieces, this.eye, this.pixel / 1e5)) {
      paint(corners);
    }
    const rank = ({ style }: Label) => Number(!style.includes("name"));
    writeLabels(
      this.plane,
      this.labels.sort((a, b) => rank(a) - rank(b)),
      this.strokes,
    );
    this.plane.text([-158, this.plane.frame.y[0] + 12], "Drag to turn", "caption start");
  }

  /** The floor with its grid, and the three axes. */
  floor(names: readonly string[] = ["x", "y", "z"], style = "floor"): void {
    const { centre, radius } = this.ball;
    const disc: Ball = { centre: [centre[0], centre[1], 0], radius };
    const step = roundUp(radius / 5.5);
    this.face(circle(disc.centre, UNITS, radius), style);
    for (const i of [0, 1] as const) {
      for (const k of range(13)) {
        const through = scaled(step * (Math.round(centre[i] / step) + k - 6), UNITS[i]);
        this.line(through, UNITS[i ? 0 : 1], "floor-line", 0, disc);
      }
    }
    for (const i of EACH) {
      const end = this.line(ZERO, UNITS[i], "axis", 1, i < 2 ? disc : this.ball)[1];
      if (end) this.label([end], names[i] ?? "", "muted letter");
    }
    const words = `The grid's step is ${shown(step, 6)}`;
    this.plane.text([192, this.plane.frame.y[0] + 12], words, "caption end");
  }

  /** A flat convex polygon. One that does not cut the others is painted in the order given. */
  face(corners: Triple[], style: string | ((part: Triple[]) => string), cuts = true): void {
    const [first = ZERO] = corners;
    const sides = basisOf(
      corners.map((point) => plus(point, first, -1)).filter((v) => norm(v) > TINY),
    );
    const paint = (part: Triple[]) =>
      this.plane.area(part.map(this.flat), typeof style === "string" ? style : style(part));
    if (sides.length < 2) return;
    this.pieces.push({ corners, paint, normal: cuts ? complement(sides)[0] : undefined });
  }

  /** Labels keep clear of it, the more so the greater its weight. */
  path(points: Triple[], style: string, weight = 2): void {
    const paint = (part: Triple[]) => this.plane.path(part.map(this.flat), style);
    points.slice(1).forEach((to, i) => {
      const from = points[i] ?? to;
      this.pieces.push({ corners: [from, to].map(this.lifted), paint });
      if (weight) this.strokes.push([this.flat(from), this.flat(to), weight]);
    });
  }

  /** The part of a line that is in the ball. Returns its ends. */
  line(through: Triple, direction: Triple, style: string, weight = 2, ball = this.ball): Triple[] {
    const along = unit(direction);
    const [middle, half] = this.section(through, [along], ball);
    const ends = half ? [plus(middle, along, -half), plus(middle, along, half)] : [];
    this.path(ends, style, weight);
    return ends;
  }

  /** A piece of a plane, with its rim. */
  sheet(rim: Triple[], colour: string): void {
    this.face(rim, `${colour} sheet`);
    this.path([...rim, ...rim.slice(0, 1)], `${colour} thin`, 1);
  }

  /** The rim of the part of a plane that is in the ball. */
  disc(through: Triple, basis: Triple[], ball = this.ball): Triple[] {
    const [middle, radius] = this.section(through, basis, ball);
    return circle(middle, basis, radius);
  }

  /** A subspace of any dimension, with its name. */
  subspace(vectors: readonly Triple[], colour: string, name: string): void {
    const basis = basisOf(vectors);
    const [first = ZERO] = basis;
    let places = [ZERO];
    if (basis.length === 0) this.dot(ZERO, `${colour} solid`, 5);
    if (basis.length === 1) places = this.line(ZERO, first, `${colour} wide`);
    if (basis.length === 2) {
      const rim = this.disc(ZERO, basis);
      const [onFloor, other] = complement([...complement(basis), UNITS[2]]);
      this.sheet(rim, colour);
      if (onFloor && !other) this.line(ZERO, onFloor, `${colour} faint`, 0);
      places = rim.filter((_, i) => i % 4 === 0);
    }
    if (basis.length === 3) {
      const rim = circle(this.ball.centre, this.camera, this.ball.radius);
      this.plane.area(rim.map(this.flat), `${colour} everything`);
      places = rim.filter((_, i) => i % 12 === 6);
    }
    this.label(places, name, `${colour} words`);
  }

  /** An arrow from the origin, with a line from its tip to the floor. */
  arrow(tip: Triple, style: string, name = ""): void {
    const size = length(minus(this.flat(tip), this.flat(ZERO)));
    const neck = scaled(Math.max(0, 1 - 12 / size), tip);
    const [colour = ""] = style.split(" ");
    const paint = () => this.plane.arrow(this.flat(neck), this.flat(tip), style);
    this.drop(tip, colour);
    this.path([ZERO, neck], style, 4);
    if (size < 1) this.dot(tip, `${colour} solid`);
    else this.pieces.push({ corners: [this.lifted(tip)], paint });
    this.strokes.push([this.flat(neck), this.flat(tip), 6]);
    if (name) this.label([tip], name, `${colour} name`);
  }

  dot(at: Triple, style: string, radius = 4): void {
    const paint = () => this.plane.dot(this.flat(at), style, radius);
    this.pieces.push({ corners: [this.lifted(at)], paint });
    this.strokes.push([this.flat(at), this.flat(at), 2 * radius]);
  }

  drop(from: Triple, colour: string): void {
    const foot: Triple = [from[0], from[1], 0];
    if (Math.abs(from[2]) < TINY) return;
    this.path([foot, from], `${colour} drop`, 0.5);
    this.face(circle(foot, UNITS, 3.5 * this.pixel).map(this.lifted), `${colour} foot`, false);
  }

  /** The mark of a right angle between two directions. */
  corner(at: Triple, first: Triple, second: Triple): void {
    const [u, v] = [scaled(13 * this.pixel, unit(first)), scaled(13 * this.pixel, unit(second))];
    this.path([plus(at, u), plus(at, plus(u, v)), plus(at, v)], "ink thin", 1);
  }

  label(places: Triple[], words: string, style: string): void {
    this.labels.push({ places: places.map(this.flat), words, style });
  }

  /** The middle and the radius of the part of a line or a plane that is in a ball. */
  private section(through: Triple, basis: Triple[], { centre, radius }: Ball): [Triple, number] {
    const middle = plus(through, projected(plus(centre, through, -1), basis));
    return [middle, Math.sqrt(Math.max(0, radius ** 2 - distance(middle, centre) ** 2))];
  }

  /** A little nearer to the eye, so that what lies in a plane is painted on top of it. */
  private readonly lifted = (point: Triple): Triple => plus(point, this.eye, this.pixel / 50);

  private readonly flat = (point: Triple): Point => {
    const seen = scaled(1 / this.pixel, plus(point, this.ball.centre, -1));
    return [dot(seen, this.camera[0]), dot(seen, this.camera[1]) + 6];
  };
}
